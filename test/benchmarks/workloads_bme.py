"""BME maps against kriging programs. The fields are synthetic."""

from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from entropia.test.benchmarks.harness import SHARED, Comparison, time_algorithm, time_peer, write_points
from entropia.test.benchmarks.release import time_beside_release

PM10_MODEL = "exponential(106.64, 1674000) * time_exponential(16.8) + nugget(17.36) * time_exponential(16.8)"


def waves(generator, points, reach):
    """A field with about the benchmark's covariance at points (count, dimensions), from random waves."""
    frequencies = generator.normal(size=(points.shape[1], 500)) / np.abs(generator.normal(size=500)) * 3 / reach
    smooth = np.cos(points @ frequencies + generator.uniform(0, 2 * np.pi, 500)).sum(axis=1) / np.sqrt(250)
    return smooth + generator.normal(0, 0.05**0.5, len(points))


def field(count, reach, seed=2):
    """Uniform points in a 100 x 100 square, and the field there."""
    generator = np.random.default_rng(seed)
    points = generator.uniform(0, 100, (count, 2))
    return *points.T, waves(generator, points, reach)


def square_map(folder, x, y, columns, **more):
    """The parameters that map the square in 500 x 500 cells. Each column is named after its parameter."""
    return {
        "INPUT": write_points(folder / "points.gpkg", x, y, columns),
        **{name: name for name in columns},
        "EXTENT": "0,100,0,100 [EPSG:32632]",
        "CELL_SIZE": 0.2,
        "OUTPUT": str(folder / "mean.tif"),
        **more,
    }


def time_map(folder, x, y, columns, repeats=5, **more):
    parameters = square_map(folder, x, y, columns, OUTPUT_SD=str(folder / "sd.tif"), **more)
    return time_algorithm("bmegrid", parameters, repeats)


def covariance(reach):
    return f"nugget(0.05) + exponential(1, {reach})"


def time_peer_on(script, columns):
    """A peer's seconds on a CSV of these columns."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "points.csv"
        np.savetxt(path, np.column_stack(columns), delimiter=",", header="columns", comments="")
        return time_peer(script, path)


@cache
def plain_kriging():
    """KrigeKit on K1. No program that handles soft data runs here, so B1 to B4 are set against this too."""
    return time_peer_on("krigekit_map.py", field(2000, 30))


def censored(values, share):
    """The columns of values of which the lowest `share` are non-detects, and the limit."""
    limit = float(np.quantile(values, share))
    return {"VALUE": np.where(values < limit, np.nan, values), "UPPER": np.where(values < limit, limit, np.nan)}, limit


def risk_outputs(folder, threshold):
    names = "OUTPUT_EXCEEDANCE", "OUTPUT_UPPER"
    return {"THRESHOLD": threshold} | {name: str(folder / f"{name}.tif") for name in names}


def k1(folder):
    x, y, z = field(2000, 30)
    ours = time_map(folder, x, y, {"VALUE": z}, COVARIANCE=covariance(30), MAX_HARD=32)
    return Comparison(ours, plain_kriging(), "KrigeKit", 16)


def k2(folder):
    x, y, z = field(100_000, 5)
    ours = time_map(folder, x, y, {"VALUE": z}, COVARIANCE=covariance(5), MAX_HARD=32)
    return Comparison(ours, time_peer_on("boitata_map.py", (x, y, z)), "boitata", 6)


def f1(folder):
    x, y, z = field(2000, 30)
    return Comparison(time_map(folder, x, y, {"VALUE": z}, 3), time_peer_on("gpboost_map.py", (x, y, z)), "GPBoost", 6)


def g1(folder):
    x, y, z = field(1000, 30)
    parameters = square_map(folder, x, y, {"VALUE": z}, COVARIANCE=covariance(30), CELL_SIZE=0.5, REALISATIONS=100)
    theirs = time_peer_on("boitata_simulation.py", (x, y, z))
    return Comparison(time_algorithm("simulate", parameters, 3), theirs, "boitata, sequential", 3)


def b1(folder):
    x, y, z = field(1000, 30)
    soft, (below, above) = np.arange(1000) >= 500, np.random.default_rng(3).uniform(0.1, 1.3, (2, 1000))
    columns = {
        "VALUE": np.where(soft, np.nan, z),
        "LOWER": np.where(soft, z - below, np.nan),
        "UPPER": np.where(soft, z + above, np.nan),
    }
    ours = time_map(folder, x, y, columns, COVARIANCE=covariance(30), MAX_HARD=16, MAX_SOFT=8)
    return Comparison(ours, plain_kriging(), "KrigeKit on K1", 8)


def b2(folder):
    x, y, z = field(1000, 30)
    ours = time_map(folder, x, y, censored(z, 2 / 3)[0], 3, COVARIANCE=covariance(30), MAX_HARD=16, MAX_SOFT=16)
    return Comparison(ours, plain_kriging(), "KrigeKit on K1", 1)


def b3(folder):
    x, y, z = field(1000, 30)
    columns, limit = censored(np.exp(z), 2 / 3)
    ours = time_map(folder, x, y, columns, 3, **risk_outputs(folder, 2 * limit))
    return Comparison(ours, plain_kriging(), "KrigeKit on K1", 1.5)


def wells(count=500, places=40, times=60, seed=4):
    """Wells that are each sampled at some of the times: x, y, time, and a field that changes over about 30 times."""
    generator = np.random.default_rng(seed)
    well, time = np.divmod(generator.choice(places * times, count, replace=False), times)
    points = np.column_stack([generator.uniform(0, 100, (places, 2))[well], time])
    return *points.T, waves(generator, points, 30)


def b4(folder):
    x, y, time, z = wells()
    columns, limit = censored(np.exp(z), 1 / 2)
    more = {"CELL_SIZE": 0.25, "TIMES": ", ".join(map(str, range(2, 60, 5))), **risk_outputs(folder, 2 * limit)}
    ours = time_map(folder, x, y, columns | {"TIME": time}, 2, **more)
    return Comparison(ours, plain_kriging(), "KrigeKit on K1", 0.4)


def map_call(parameters, outputs, folder):
    return [("bmegrid", parameters | {name: folder / f"{name}.tif" for name in ["OUTPUT", *outputs]})]


def b5(folder):
    """The default map of New Jersey's 369 rows, with exceedance, against release 0.1.0 out of git."""
    import processing

    source = {"INPUT": str(SHARED / "data" / "nj_water_quality" / "nj_samples.csv"), "CRS": "EPSG:4326"}
    rows = processing.run("entropia:importbmegui", source | {"OUTPUT": str(folder / "rows.gpkg")})["OUTPUT"]
    parameters = {"INPUT": rows, "THRESHOLD": 1} | {name: name.lower() for name in ("VALUE", "LOWER", "UPPER", "TIME")}
    times = time_beside_release(folder, partial(map_call, parameters, ["OUTPUT_SD", "OUTPUT_EXCEEDANCE"]), repeats=2)
    return Comparison(times.ours, times.released, "Entropia 0.1.0", 8)


def s1(folder):
    """A map of 140 x 170 cells on ten days; gstat's rate is measured on 300 cells."""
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
    }
    times = time_beside_release(folder, partial(map_call, parameters, ["OUTPUT_SD"]))
    return times.against(140 * 170 * 10 * time_peer("gstat_space_time.R", source) / 300, "gstat krigeST", 2000)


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


def c2(folder):
    """5,000 rows scattered in a box of 100 x 100 x 25, to as many cells."""
    generator = np.random.default_rng(2)
    points = generator.uniform(0, [100, 100, 25], (5000, 3))
    (x, y, depth), z = points.T, waves(generator, points, 30)
    settings = {"COVARIANCE": "nugget(0.05) + exponential(1, 30, vertical=30)", "MAX_HARD": 32}
    ours = time_map(folder, x, y, {"VALUE": z, "DEPTH": depth}, 3, CELL_SIZE=1, DEPTHS="0.5..24.5", **settings)
    return Comparison(ours, time_peer_on("boitata_depth.py", (x, y, depth, z)), "boitata", 6)


WORKLOADS = {
    "K1": k1,
    "K2": k2,
    "F1": f1,
    "G1": g1,
    "B1": b1,
    "B2": b2,
    "B3": b3,
    "B4": b4,
    "B5": b5,
    "S1": s1,
    "C1": c1,
    "C2": c2,
}
