"""`crossvalidate` through Processing: gstat's leave-one-out, censored zinc, soft data from rasters, and rivers."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from qgis.core import QgsVectorLayer
from scipy.ndimage import gaussian_filter
from scipy.stats import norm

SAMPLES = Path(__file__).resolve().parents[3] / "resources" / "samples"
MEUSE = {"INPUT": SAMPLES / "meuse.gpkg", "VALUE": "zinc"}
TABLES = {"OUTPUT": "memory:", "OUTPUT_SCORES": "memory:"}


@pytest.mark.parametrize(("name", "limits"), [("ok", {}), ("ok20", {"MAX_HARD": 20})])
def test_leave_one_out_is_gstats(run, make_layer, shared, name, limits):
    expected = pd.read_csv(shared / "reference/bme/meuse_loo.csv")
    layer = make_layer({"z": expected["observed"]}, expected["x"], expected["y"], crs="EPSG:28992")
    result = run(
        "crossvalidate", INPUT=layer, VALUE="z", COVARIANCE="nugget(0.05) + spherical(0.59, 900)", **limits, **TABLES
    )
    found = result.table()
    assert found["cv_mean"].to_numpy() == pytest.approx(expected[f"{name}_mean"], abs=1e-6)
    assert found["cv_sd"].to_numpy() ** 2 == pytest.approx(expected[f"{name}_var"], abs=1e-6)
    assert result["RMSE"] == pytest.approx({"ok": 0.391977, "ok20": 0.388299}[name], abs=1e-6)
    assert "covariance is not refitted" in result.log and result["KRIGING_RMSE"] is None


@pytest.fixture(scope="module")
def censored(run, make_layer, tmp_path_factory):
    """Zinc with its lowest 40% as non-detects, and as half the limit. Each table gains the truth."""
    features = list(QgsVectorLayer(str(MEUSE["INPUT"])).getFeatures())
    x, y, zinc = np.array([(*f.geometry().asPoint(), f["zinc"]) for f in features]).T
    limit, report = np.quantile(zinc, 0.4), tmp_path_factory.mktemp("zinc") / "r.html"

    def validate(stand_in, **more):
        columns = {"zinc": np.where(zinc < limit, stand_in, zinc.astype(str)), "truth": zinc, "hidden": zinc < limit}
        layer = make_layer(columns, x, y, crs="EPSG:28992")
        return run("crossvalidate", INPUT=layer, VALUE="zinc", TRANSFORM="log", **TABLES, **more)

    return validate(f"<{limit}", REPORT=report), validate(str(limit / 2))


def test_censored_zinc_has_honest_intervals_and_its_limits_are_scored_as_limits(censored):
    table, scores = censored[0].table(), censored[0].table("OUTPUT_SCORES").set_index(["method", "rows"])
    assert 0.85 <= table.eval("cv_lower <= truth <= cv_upper").mean() <= 0.95
    assert scores["count"].tolist() == [93, 62, 155] * 2
    assert "The soft data helped" in censored[0].log
    assert scores.loc[("BME", "limits"), "log_score"] > scores.loc[("kriging", "limits"), "log_score"]
    assert table["cv_error"].isna().equals(table["hidden"]) and table["cv_chance"].notna().equals(table["hidden"])
    assert "Kriging, hard rows alone" in censored[0].report()


def test_stations_are_harder_than_single_days(run, tmp_path):
    layer = QgsVectorLayer(str(SAMPLES / "pm10.gpkg"))
    layer.setSubsetString("date < '2005-01-21'")
    common = {"INPUT": layer, "VALUE": "pm10", "TIME": "date", "STATION": "station"}
    common |= {"MODEL": run("fitcovariance", **common, OUTPUT_MODEL=tmp_path / "m.json")["OUTPUT_MODEL"], **TABLES}
    stations, days = (
        run("crossvalidate", **common, REPORT=tmp_path / "r.html"),
        run("crossvalidate", **common, METHOD="leave one out"),
    )
    blocks = run("crossvalidate", **common, BLOCK_SIZE=300_000)
    assert stations.table().groupby("station")["cv_fold"].nunique().max() == 1
    assert days["RMSE"] < stations["RMSE"] < blocks["RMSE"]
    assert "by whole stations" in stations.report() and "squares of 300,000 m" in blocks.log


def test_soft_data_from_a_good_raster_help_and_are_made_again(run, make_layer, make_raster, tmp_path):
    generator = np.random.default_rng(0)
    truth = gaussian_filter(generator.standard_normal((60, 60)), 2.5)
    truth, (rows, columns) = truth / truth.std(), np.divmod(generator.permutation(3600)[:90], 60)
    layer = make_layer(
        {"z": truth[rows, columns] + 0.2 * generator.standard_normal(90)},
        500_050 + 100 * columns,
        4_999_950 - 100 * rows,
    )
    raster = make_raster("satellite", truth + 0.4 * generator.standard_normal((60, 60)))
    soft = run(
        "softdata", INPUT=layer, VALUE="z", COVARIATES=[raster], METHOD="calibration", OUTPUT=tmp_path / "s.gpkg"
    )
    result = run("crossvalidate", INPUT=soft["OUTPUT"], VALUE="value", SD="sd", PDF="pdf", FOLDS=5, **TABLES)
    assert result["RMSE"] < 0.8 * result["KRIGING_RMSE"] and "The soft data helped" in result.log
    assert "made again without the held-out rows" in result.log
    assert result.table().query("source == 'raster'")["cv_mean"].isna().all()


def test_distance_runs_along_the_network(run, make_layer):
    along = np.arange(50.0, 2000, 100)
    x, y = 500_000 + np.tile(along, 2), 5_000_000 + np.repeat([0, 30], 20)
    hairpin = "LineString(500000 5000000, 502000 5000000, 502000 5000030, 500000 5000030)"
    layer = make_layer({"z": np.sin(np.r_[along, 4030 - along] / 900)}, x, y)
    common = {"INPUT": layer, "VALUE": "z", "COVARIANCE": "exponential(1, 5000)"}
    river = run("crossvalidate", **common, NETWORK=make_layer({}, wkt=[hairpin]), REFIT="always")
    assert river["RMSE"] < 0.1 * run("crossvalidate", **common)["RMSE"]


def test_skipped_rows_stay_and_bad_designs_are_refused(run, make_layer, refused):
    layer = make_layer({"z": [1, np.nan, 2, 4.0]}, 500_000 + np.arange(4.0), np.full(4, 5e6))
    common = {"INPUT": layer, "VALUE": "z", "COVARIANCE": "nugget(1)"}
    found = run("crossvalidate", **common, **TABLES).table()
    assert found["cv_mean"].to_numpy(float) == pytest.approx([3, np.nan, 2.5, 1.5], nan_ok=True)
    assert found["cv_upper"][0] == pytest.approx(3 + norm.ppf(0.95) * 1.5**0.5)
    with refused("one fold"):
        run("crossvalidate", **common, BLOCK_SIZE=100)
    with refused("Choose 'blocks'"):
        run("crossvalidate", **common, METHOD="stations", BLOCK_SIZE=1)
    with refused("Too little is left"):
        run("crossvalidate", **common, REFIT="always")
