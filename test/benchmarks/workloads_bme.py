"""BME maps against kriging programs. The fields are synthetic."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from entropia.test.benchmarks.harness import SHARED, Comparison, time_algorithm, time_peer, write_points

PM10_MODEL = "exponential(106.64, 1674000) * time_exponential(16.8) + nugget(17.36) * time_exponential(16.8)"


def field(count, reach, seed=2):
    """Uniform points in a 100 x 100 square, and a field with about the benchmark's covariance, from random waves."""
    generator = np.random.default_rng(seed)
    points = generator.uniform(0, 100, (count, 2))
    waves = generator.normal(size=(2, 500)) / np.abs(generator.normal(size=500)) * 3 / reach
    smooth = np.cos(points @ waves + generator.uniform(0, 2 * np.pi, 500)).sum(axis=1) / np.sqrt(250)
    return *points.T, smooth + generator.normal(0, 0.05**0.5, count)


def time_map(folder, x, y, columns, reach, hard, soft=None, repeats=5):
    parameters = {
        "INPUT": write_points(folder / "points.gpkg", x, y, columns),
        **{name: name for name in columns},
        "COVARIANCE": f"nugget(0.05) + exponential(1, {reach})",
        "MAX_HARD": hard,
        "MAX_SOFT": soft,
        "EXTENT": "0,100,0,100 [EPSG:32632]",
        "CELL_SIZE": 0.2,
        "OUTPUT": str(folder / "mean.tif"),
        "OUTPUT_SD": str(folder / "sd.tif"),
    }
    return time_algorithm("bmegrid", parameters, repeats)


@cache
def peer_map(script, count, reach):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "points.csv"
        np.savetxt(path, np.column_stack(field(count, reach)), delimiter=",", header="x,y,z", comments="")
        return time_peer(script, path, 32, reach)


def k1(folder):
    x, y, z = field(2000, 30)
    return Comparison(
        time_map(folder, x, y, {"VALUE": z}, 30, 32), peer_map("pykrige_grid.py", 2000, 30), "PyKrige, C backend", 10
    )


def k2(folder):
    x, y, z = field(100_000, 5)
    return Comparison(time_map(folder, x, y, {"VALUE": z}, 5, 32), peer_map("gstat_grid.R", 100_000, 5), "gstat", 8)


def b1(folder):
    x, y, z = field(1000, 30)
    soft, (below, above) = np.arange(1000) >= 500, np.random.default_rng(3).uniform(0.1, 1.3, (2, 1000))
    columns = {
        "VALUE": np.where(soft, np.nan, z),
        "LOWER": np.where(soft, z - below, np.nan),
        "UPPER": np.where(soft, z + above, np.nan),
    }
    return Comparison(
        time_map(folder, x, y, columns, 30, 16, 8, 3), peer_map("pykrige_grid.py", 2000, 30), "PyKrige on K1", 1
    )


def b2(folder):
    x, y, z = field(1000, 30)
    limit = np.quantile(z, 2 / 3)
    columns = {"VALUE": np.where(z < limit, np.nan, z), "UPPER": np.where(z < limit, limit, np.nan)}
    return Comparison(
        time_map(folder, x, y, columns, 30, 16, 16, 1), peer_map("pykrige_grid.py", 2000, 30), "PyKrige on K1", 0.1
    )


def s1(folder):
    """Seconds for 100,000 cells. Ours maps 140 x 170 cells on ten days; gstat's rate is measured on 300 cells."""
    source = SHARED / "data" / "de_pm10_2005" / "pm10.csv"
    x, y, day, pm10 = np.loadtxt(source, delimiter=",", skiprows=1, usecols=(1, 2, 4, 5)).T
    parameters = {
        "INPUT": write_points(folder / "pm10.gpkg", x, y, {"day": day, "pm10": pm10}),
        "VALUE": "pm10",
        "TIME": "day",
        "TIMES": "101..110",
        "COVARIANCE": PM10_MODEL,
        "MAX_HARD": 50,
        "SPACE_TIME_METRIC": 120_000,
        "EXTENT": "250000,950000,5250000,6100000 [EPSG:32632]",
        "CELL_SIZE": 5000,
        "OUTPUT": str(folder / "mean.tif"),
        "OUTPUT_SD": str(folder / "sd.tif"),
    }
    ours = time_algorithm("bmegrid", parameters) / (140 * 170 * 10)
    return Comparison(
        1e5 * ours, 1e5 * time_peer("gstat_space_time.R", source) / 300, "gstat krigeST, for 100,000 cells", 2000
    )


def c1(folder):
    """Three variables at 1,000 sites, with correlations of 0.7. Ours fits its model; the peer is given the true one."""
    x, y, _ = field(1000, 30)
    apart = np.hypot(x[:, None] - x, y[:, None] - y)
    generator, mixing = np.random.default_rng(4), np.linalg.cholesky(0.7 + 0.3 * np.eye(3))
    values = np.linalg.cholesky(np.exp(-apart / 10)) @ generator.normal(size=(1000, 3)) @ mixing.T
    values += generator.normal(0, 0.05**0.5, values.shape)
    np.savetxt(folder / "points.csv", np.column_stack([x, y, values]), delimiter=",", header="x,y,a,b,c", comments="")
    parameters = {
        "INPUT": write_points(folder / "points.gpkg", x, y, dict(zip("abc", values.T, strict=True))),
        "VALUE": "a",
        "SECONDARY_FIELDS": ["b", "c"],
        "EXTENT": "0,100,0,100 [EPSG:32632]",
        "CELL_SIZE": 0.2,
        "OUTPUT": str(folder / "mean.tif"),
        "OUTPUT_SD": str(folder / "sd.tif"),
    }
    peer = time_peer("krigekit_cokriging.py", folder / "points.csv")
    return Comparison(time_algorithm("bmegrid", parameters, 3), peer, "KrigeKit, given the model", 6)


WORKLOADS = {"K1": k1, "K2": k2, "B1": b1, "B2": b2, "S1": s1, "C1": c1}
