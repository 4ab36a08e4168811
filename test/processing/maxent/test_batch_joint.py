"""`maxentbatch` with the joint method, and with targets."""

import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import shapely

from entropia.algorithms.maxent import synthetic
from entropia.test.benchmarks import nceas

JOINT = 1


@pytest.fixture
def community(island, points):
    """Five synthetic species along the island's temperatures, and one with a single record."""
    rng, (x, y), warmth = np.random.default_rng(0), island.grid.centres(), island.layers["temperature"]
    chances = [np.nan_to_num(np.exp(-((warmth - best) ** 2.0) / 4), posinf=0).ravel() for best in range(10, 20, 2)]
    cells = np.concatenate([rng.choice(warmth.size, 60, p=chance / chance.sum()) for chance in chances])
    rows, columns = np.divmod(cells, len(x))
    return points(x[columns], y[rows], species=["Rare", *np.repeat([f"At {n}" for n in range(10, 20, 2)], 60)[1:]])


def test_an_unchanged_climate_changes_nothing_and_saved_models_agree(
    run, data, files, community, island, points, tmp_path
):
    (tmp_path / "same").mkdir()
    same = [shutil.copy(files[name], tmp_path / "same") for name in ("temperature", "rain")]
    targets = points([*island.x[:20], 0], [*island.y[:20], 0])
    outputs = {"OUTPUT": "summary.gpkg", "OUTPUT_POINTS": "at.gpkg", "OUTPUT_FOLDER": "out", "REPORT": "report.html"}
    outcome = run(
        "maxentbatch",
        **data | {"INPUT": community},
        METHOD=JOINT,
        SCENARIOS=same,
        STATIC="noise, soil",
        TARGETS=targets,
        FOLDS=2,
        **{name: tmp_path / file for name, file in outputs.items()},
    )
    assert (outcome["FITTED"], outcome["FAILED"]) == (5, 1)
    table = outcome.table().query("status == 'fitted'")
    assert (table["change_pct"].tolist(), set(table["scenario"])) == ([0] * 10, {"current", "same"})
    assert (table["helped"] == "yes").tolist() == (table["test_auc"] > table["separate_auc"]).tolist()
    assert table["test_auc"].min() > 0.6
    assert "fitted together" in Path(outcome["REPORT"]).read_text(encoding="utf-8")

    outcome.results |= {name: str(tmp_path / "out" / name / "At_12.tif") for name in ("current", "located")}
    rasters = [*data["PREDICTORS"], *data["CATEGORICAL"]]
    again = run("maxentgrid", MODEL=tmp_path / "out" / "At_12.json", PREDICTORS=rasters, OUTPUT=tmp_path / "again.tif")
    np.testing.assert_array_equal(again.raster(), outcome.raster("current"))
    at, grid = outcome.table("OUTPUT_POINTS"), island.grid
    cells = ((grid.north - island.y[:20]) // grid.cell_height, (island.x[:20] - grid.west) // grid.cell_width)
    mapped = outcome.raster("located").squeeze()[tuple(np.array(cells, np.int64))]
    np.testing.assert_allclose(at["At 12"].astype(float), [*mapped, np.nan], atol=0.02)
    assert at["Rare"].isna().all()


@pytest.mark.parametrize("settings", [{"TARGET_GROUP": True}, {"METHOD": JOINT, "COORDINATES": False}])
def test_targets_get_what_the_saved_models_give(run, refused, tmp_path, settings):
    rng = np.random.default_rng(0)
    warmth, cover = np.sort(rng.normal(size=90)), rng.choice(["wood", "field"], 90)
    records = pd.DataFrame({"species": np.repeat(["Cold", "Mild", "Warm"], 30), "warmth": warmth, "cover": cover})
    records.to_csv(tmp_path / "records.csv", index=False)
    (tmp_path / "targets.csv").write_text("cover,warmth,Cold\nwood,-2,seen\nfield,,\nheath,2,\n")
    given = {"INPUT": tmp_path / "records.csv", "FIELDS": ["warmth"], "CATEGORICAL_FIELDS": ["cover"], **settings}
    given["TARGETS"] = tmp_path / "targets.csv"
    with refused("Targets were given"):
        run("maxentbatch", **given)
    at = run("maxentbatch", **given, OUTPUT_POINTS=tmp_path / "at.csv", OUTPUT_FOLDER=tmp_path / "out")
    at = pd.read_csv(at["OUTPUT_POINTS"])
    assert list(at) == ["cover", "warmth", "old_Cold", "Cold", "Mild", "Warm"]
    assert at["Cold"][0] > at["Cold"][2]
    saved = run("maxentpoints", MODEL=tmp_path / "out" / "Cold.json", INPUT=given["TARGETS"], OUTPUT=tmp_path / "p.csv")
    np.testing.assert_allclose(at["Cold"], pd.read_csv(saved["OUTPUT"])["predicted"], rtol=1e-9)


def test_joint_beats_a_target_group_background_on_independent_surveys(run, shared, tmp_path):
    parameters, found = nceas.prepare(shared, tmp_path, "AWT")
    theirs = pd.read_csv(shared / "reference" / "maxent" / "nceas_target_group_background.csv").query("region == 'AWT'")
    run("maxentbatch", **parameters, METHOD=JOINT)
    assert nceas.mean_auc(pd.read_csv(parameters["OUTPUT_POINTS"]), found) > theirs["auc"].mean() + 0.01


def test_a_mask_cuts_the_maps_and_zones_share_their_areas(run, data, community, island, make_layer):
    west, south, east, north = island.grid.bounds
    middle, across = (south + north) / 2, (west + east) / 2

    def boxes(*corners, **columns):
        return make_layer(columns, wkt=[shapely.box(*box).wkt for box in corners], crs=synthetic.CRS)

    zones = boxes((west, south, across, north), (across, south, east, north), name=["West", "East"])
    outputs = dict.fromkeys(["OUTPUT", "OUTPUT_ZONES", "OUTPUT_RICHNESS"], "TEMPORARY_OUTPUT")
    mask = boxes((west, middle, east, north), name=["North"])
    outcome = run("maxentbatch", **data | {"INPUT": community}, MASK=mask, ZONES=zones, **outputs)
    richness, table = outcome.raster("OUTPUT_RICHNESS").squeeze(), outcome.table("OUTPUT_ZONES")
    assert richness.shape == (120, 240)
    suitable = table.groupby("zone")["suit_km2"].sum()[["West", "East"]]
    np.testing.assert_allclose(suitable, [np.nansum(half) for half in np.hsplit(richness, 2)], rtol=1e-4)
    whole = outcome.table().query("status == 'fitted'")["area_km2"].astype(float)
    np.testing.assert_allclose(table.groupby("species")["suit_km2"].sum(), whole)


def test_species_named_like_the_columns_of_a_geopackage(run, tmp_path):
    warmth = np.sort(np.random.default_rng(0).normal(size=60))
    pd.DataFrame({"species": np.repeat(["fid", "geom"], 30), "warmth": warmth}).to_csv(tmp_path / "r.csv", index=False)
    (tmp_path / "targets.csv").write_text("warmth\n-1\n1\n")
    given = {
        "INPUT": tmp_path / "r.csv",
        "FIELDS": ["warmth"],
        "TARGET_GROUP": True,
        "TARGETS": tmp_path / "targets.csv",
    }
    outcome = run("maxentbatch", **given, OUTPUT_POINTS=tmp_path / "at.gpkg", REPORT=tmp_path / "r.html")
    at = outcome.table("OUTPUT_POINTS")
    assert at["fid_"][0] > at["fid_"][1] and at["geom_"][0] < at["geom_"][1]
    assert "2 of 2 species got a model" in outcome.report()
