"""Replicates that travel with the model, areas in masks and zones, response curves, and many climates."""

import shutil
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from entropia.algorithms.maxent.lambdas import open_model
from entropia.algorithms.maxent.synthetic import CRS

TEMPORARY = "TEMPORARY_OUTPUT"
NAMES = ["temperature", "rain", "noise", "soil"]
QUICK = {"FEATURES": "LQ", "BACKGROUND_COUNT": 1000}


def read(path):
    dataset = gdal.Open(str(path))
    values = dataset.ReadAsArray().astype(float)
    return np.where(values == dataset.GetRasterBand(1).GetNoDataValue(), np.nan, values)


def threshold_of(path, rule="max_sss"):
    return np.float32(gdal.Open(str(path)).GetMetadataItem(f"MAXENT_THRESHOLD_{rule}"))


@pytest.fixture
def boxes(make_layer):
    """Polygons over (rows, columns) slices of the island's cells of 1 km²."""

    def make(**parts):
        corners = [
            [f"{2_800_000 + 1000 * x} {2_700_000 - 1000 * y}" for x, y in ((a, c), (b, c), (b, d), (a, d), (a, c))]
            for a, b, c, d in ((x.start, x.stop, y.start, y.stop) for y, x in parts.values())
        ]
        return make_layer({"name": [*parts]}, wkt=[f"POLYGON(({', '.join(ring)}))" for ring in corners], crs=CRS)

    return make


@pytest.fixture
def present(files):
    return [files[name] for name in NAMES]


@pytest.mark.parametrize("kind", ["crossvalidate", "bootstrap", "subsample", "block"])
def test_an_unchanged_climate_gives_no_gain_or_loss(run, refused, data, present, tmp_path, kind):
    maps = dict.fromkeys(["OUTPUT", "OUTPUT_MEAN", "OUTPUT_SD"], TEMPORARY)
    now = run("maxent", **data, **QUICK, REPLICATES=3, REPLICATE_TYPE=kind, OUTPUT_MODEL=TEMPORARY, **maps)
    later = run("maxentgrid", MODEL=now["OUTPUT_MODEL"], PREDICTORS=present, **maps)
    np.testing.assert_array_equal(later.raster("OUTPUT_SD"), now.raster("OUTPUT_SD"))
    sites = run("maxentpoints", MODEL=now["OUTPUT_MODEL"], INPUT=data["INPUT"], PREDICTORS=present, OUTPUT=TEMPORARY)
    assert np.float32(sites.table()["pred_mean"].min()) == threshold_of(now["OUTPUT_MEAN"], "minimum")
    assert threshold_of(now["OUTPUT_MEAN"]) != threshold_of(now["OUTPUT"])
    change = run("rangechange", BEFORE=now["OUTPUT_MEAN"], AFTER=later["OUTPUT_MEAN"], MODEL=now["OUTPUT_MODEL"])
    assert (change["GAIN_KM2"], change["LOSS_KM2"]) == (0, 0)
    suitable = np.sum(now.raster("OUTPUT_MEAN") >= threshold_of(now["OUTPUT_MEAN"]))
    assert change["STABLE_KM2"] == pytest.approx(suitable, rel=1e-4)
    with refused("mean of replicates and the other a single fit"):
        run("rangechange", BEFORE=now["OUTPUT_MEAN"], AFTER=later["OUTPUT"])
    (tmp_path / "future").mkdir()
    for gcm in "ABC":
        for name, file in zip(NAMES[:2], present, strict=False):
            shutil.copy(file, tmp_path / "future" / f"{name}_{gcm}_ssp126_2050.tif")
    table = run(
        "maxentscenarios", MODEL=now["OUTPUT_MODEL"], PREDICTORS=present, FOLDER=tmp_path / "future", OUTPUT=TEMPORARY
    ).table()
    assert table["gcm"].tolist()[1:] == ["A", "B", "C", "ensemble"]
    assert not table[["gain_km2", "loss_km2", "shift_km"]].to_numpy().any()
    np.testing.assert_allclose(table["suit_km2"], change["STABLE_KM2"], rtol=1e-9)


def test_what_cannot_be_compared_or_averaged_is_refused(run, refused, data, fitted, present, island, points):
    other = points(island.x, island.y, species=["Other species"] * len(island.x))
    with refused("different species, 'Synthetic species' and 'Other species'"):
        theirs = run("maxent", **data | {"INPUT": other}, **QUICK, OUTPUT=TEMPORARY)
        run("rangechange", BEFORE=fitted["OUTPUT"], AFTER=theirs["OUTPUT"])
    with refused("has no replicates"):
        run("maxentgrid", MODEL=fitted["OUTPUT_MODEL"], PREDICTORS=present, OUTPUT_MEAN=TEMPORARY)


def test_a_mask_cuts_maps_and_zones_get_their_own_areas(run, refused, fitted, files, present, boxes):
    window, parts = np.s_[30:200, 50:230], {"west": np.s_[0:240, 0:120], "middle": np.s_[90:150, 100:140]}
    regions = {"MASK": boxes(all=window), "ZONES": boxes(**parts, sea=np.s_[0:5, 0:5]), "OUTPUT_ZONES": TEMPORARY}
    model = {"MODEL": fitted["OUTPUT_MODEL"], "OUTPUT": TEMPORARY}
    cut = run("maxentgrid", **model, PREDICTORS=present, **regions)
    np.testing.assert_array_equal(cut.raster(), fitted.raster()[window])
    assert "(first: 'sea')" in cut.log
    later = run("maxentgrid", **model, PREDICTORS=[files[f"warmer/{name}"] for name in NAMES])
    inside = np.zeros((240, 240), bool)
    inside[window] = True
    before, after = ((one.raster() >= threshold_of(fitted["OUTPUT"])) & inside for one in (fitted, later))
    classes = run("suitabilityclasses", INPUT=fitted["OUTPUT"], **regions, REPORT=TEMPORARY)
    change = run("rangechange", BEFORE=fitted["OUTPUT"], AFTER=later["OUTPUT"], **regions, REPORT=TEMPORARY)
    for outcome, field, cells in [
        (cut, "suit_km2", before),
        (classes, "class2_km2", before),
        (change, "loss_km2", before & ~after),
        (change, "gain_km2", after & ~before),
    ]:
        expected = [*(cells[part].sum() for part in parts.values()), 0]
        np.testing.assert_allclose(outcome.table("OUTPUT_ZONES")[field], expected, rtol=1e-4)
    assert change["LOSS_KM2"] == pytest.approx(np.sum(before & ~after), rel=1e-4)
    assert "middle" in classes.report() and "middle" in change.report()
    with refused("No polygon of 'samples' lies on the rasters"):
        run("maxentgrid", **model, PREDICTORS=present, MASK=boxes(far=np.s_[300:400, 0:10]))


def test_the_headline_is_the_area_inside_the_study_area(run, data, boxes):
    area = boxes(one=np.s_[0:240, 0:90], overlapping=np.s_[0:240, 60:120])
    outcome = run("maxent", **data, **QUICK, STUDY_AREA=area, OUTPUT=TEMPORARY, REPORT=TEMPORARY)
    suitable = outcome.raster() >= threshold_of(outcome["OUTPUT"])
    assert f"In the study area, {suitable[:, :120].sum():,} km² are suitable" in outcome.report()


def test_response_curves_find_the_planted_optimum_and_range(run, make_layer):
    rng = np.random.default_rng(0)
    warmth = rng.normal(10, 2, 2000)
    presences = make_layer({"warmth": warmth, "echo": warmth + rng.normal(0, 2, 2000)})
    warmth = rng.uniform(0, 20, 5000)
    background = make_layer({"warmth": warmth, "echo": warmth + rng.normal(0, 2, 5000)})
    given = {"INPUT": presences, "BACKGROUND": background, "FIELDS": ["warmth", "echo"], "FEATURES": "LQ"}
    outcome = run("maxent", **given, REPLICATES=3, THRESHOLD=0.5, OUTPUT_CURVES=TEMPORARY, OUTPUT_MODEL=TEMPORARY)
    curves, model = outcome.table("OUTPUT_CURVES").groupby(["variable", "kind"]), open_model(outcome["OUTPUT_MODEL"])
    curve = curves.get_group(("warmth", "marginal"))
    first, typical = curve.iloc[0], model.variables[1].typical
    assert first["optimum"] == pytest.approx(10, abs=0.3)
    ends = np.array([[first["range_from"], typical], [first["range_to"], typical]])
    np.testing.assert_allclose(model.predict(ends), 0.5, atol=0.005)
    points = np.column_stack([curve["value"], np.full(len(curve), typical)])
    np.testing.assert_allclose(curve["response"], model.predict(points))
    assert np.all((curve["lower"] <= curve["mean"]) & (curve["mean"] <= curve["upper"])) and curve["sd"].max() > 0
    echo = {kind: np.ptp(curves.get_group(("echo", kind))["response"].to_numpy()) for kind in ("marginal", "single")}
    assert echo["marginal"] < echo["single"] > 0.5


def test_tuning_goes_on_to_replicates_and_jackknife(run, data):
    search = {"FEATURE_SETS": "L, LQ", "MULTIPLIERS": "2", "BACKGROUND_COUNT": 1000}
    more = {"REPLICATES": 3, "JACKKNIFE": True, "OUTPUT_MEAN": TEMPORARY}
    tuned = run("maxenttune", **data, **search, **more, REPORT=TEMPORARY)
    typed = run("maxent", **data, **QUICK, REGULARIZATION=2, **more)
    np.testing.assert_array_equal(tuned.raster("OUTPUT_MEAN"), typed.raster("OUTPUT_MEAN"))
    assert (tuned["TEST_AUC_SD"], tuned["TEST_TSS"]) == (typed["TEST_AUC_SD"], typed["TEST_TSS"])
    assert 0 < tuned["TEST_AUC_SD"] < 0.1 and 0.3 < tuned["TEST_TSS"] < 0.9
    assert all(words in tuned.report() for words in ("This setting was tuned", "A jackknife refitted", "greatest TSS"))


def test_no_setting_is_ignored_in_silence(run, data):
    assert "in 1 runs of repeated random" in run("maxent", **data, **QUICK, REPLICATE_TYPE="subsample").log
    log = run("maxent", **data, **QUICK, TEST_PERCENT=25, JACKKNIFE=True).log
    assert "'Percent held out (subsample)' has no effect" in log and "'Jackknife' has no effect" in log


@pytest.fixture(scope="module")
def climate(run, tmp_path_factory):
    """The folder of a climate-change study, with a model, and the parameters that project it."""
    from entropia.processing.maxent.sample import write_climate_study

    folder = tmp_path_factory.mktemp("climate")
    write_climate_study(folder)
    rasters = [folder / "present" / f"wc2.1_2.5m_bio_{number}.tif" for number in (1, 12, 15)]
    fit = run("maxent", INPUT=folder / "gbif.csv", PREDICTORS=rasters, **QUICK, OUTPUT_MODEL=folder / "model.json")
    return folder, {"MODEL": fit["OUTPUT_MODEL"], "PREDICTORS": rasters, "OUTPUT": TEMPORARY}


def test_scenarios_agree_with_the_single_steps(run, climate, tmp_path):
    folder, given = climate
    outputs = {"OUTPUT_FOLDER": tmp_path, "OUTPUT_TRACK": TEMPORARY, "REPORT": TEMPORARY}
    outcome = run("maxentscenarios", load=True, **given, FOLDER=folder, ZONES=folder / "provinces.geojson", **outputs)
    table = outcome.table()
    whole = table[table["zone"].isna()].set_index(["gcm", "pathway", "period"])
    assert (outcome["SCENARIO_COUNT"], len(whole), len(table)) == (12, 17, 68)
    files = sorted((folder / "future").glob("*ssp585_2081-2100.tif"))
    single = [run("maxentgrid", **given | {"PREDICTORS": [file]}, OUTPUT_MESS=TEMPORARY) for file in files]
    maps, threshold = np.array([one.raster() for one in single]), threshold_of(tmp_path / "current.tif")
    made = {kind: tmp_path / f"ssp585_2081-2100_{kind}.tif" for kind in ("mean", "sd", "agreement", "novel", "change")}
    np.testing.assert_array_equal(read(tmp_path / "maps" / "Synthetic-A_ssp585_2081-2100.tif"), maps[0])
    np.testing.assert_allclose([read(made["mean"]), read(made["sd"])], [maps.mean(0), maps.std(0)], atol=1e-6)
    np.testing.assert_array_equal(read(made["agreement"]), (maps >= threshold).sum(0) + 0 * maps[0])
    novel = sum(one.raster("OUTPUT_MESS") < 0 for one in single)
    np.testing.assert_array_equal(read(made["novel"]), novel + 0 * maps[0])

    row = whole.loc["ensemble", "ssp585", "2081-2100"]
    change = run("rangechange", BEFORE=tmp_path / "current.tif", AFTER=made["mean"], OUTPUT=TEMPORARY)
    np.testing.assert_array_equal(read(made["change"]), change.raster())
    for field in ("loss_km2", "gain_km2", "stable_km2", "shift_km", "bearing"):
        assert row[field] == pytest.approx(change[field.upper()])
    classes = run("suitabilityclasses", INPUT=made["mean"], CLASSES=4, OUTPUT_TABLE=TEMPORARY).table("OUTPUT_TABLE")
    np.testing.assert_allclose(row.filter(like="class").astype(float), classes["area_km2"])
    zoned = table.dropna(subset="zone").groupby(["gcm", "pathway", "period"]).sum(numeric_only=True)
    assert zoned.loc["ensemble", "ssp585", "2081-2100"]["loss_km2"] == pytest.approx(row["loss_km2"])
    legs = outcome.table("OUTPUT_TRACK")
    assert (legs["lon_before"][3], legs["lon_after"][3]) == (legs["lon_after"][2], row["longitude"])
    assert legs["lat_before"][2] == pytest.approx(whole["latitude"].iloc[0])
    assert "South-west" in outcome.report()
    assert outcome.layer("OUTPUT_TRACK").renderer().categories()[0].symbol().symbolLayer(0).layerType() == "ArrowLine"


def test_chelsa_files_on_another_grid_in_a_mask(run, refused, climate, tmp_path, make_layer):
    folder, given = climate
    source = folder / "future" / "wc2.1_2.5m_bioc_Synthetic-B_ssp585_2041-2060.tif"
    for period in ("2041-2070", "2071-2100"):
        for number in (1, 4, 12, 15):
            file = tmp_path / f"CHELSA_bio{number}_{period}_gfdl-esm4_ssp585_V.2.1.tif"
            gdal.Translate(str(file), str(source), bandList=[number], srcWin=(-7, -3, 120, 110))
    mask = make_layer({"id": [1]}, wkt=["POLYGON((-39 41, -37 41.5, -38 43.5, -39 41))"], crs="EPSG:4326")
    given = given | {"MASK": mask, "METHOD": "natural"}
    ours, theirs = run("maxentscenarios", **given, FOLDER=tmp_path), run("maxentscenarios", **given, SCENARIOS=[source])
    assert ours.table()["gcm"][1] == "gfdl-esm4"
    areas = [one.table().filter(like="km2")[:2] for one in (ours, theirs)]
    np.testing.assert_allclose(*areas)
    assert areas[0]["area_km2"][1] == pytest.approx(2.25 * 111.1 * 82.8, rel=0.02)
    assert not list(tmp_path.glob("*.aux.xml"))
    file.write_bytes(b"cut short")
    with refused("CHELSA_bio15_2071-2100.* could not be read"):
        run("maxentscenarios", **given, FOLDER=tmp_path)
    file.unlink()
    with refused("'gfdl-esm4 ssp585 2071-2100' has no raster of 'wc2.1_2.5m_bio_15'"):
        run("maxentscenarios", **given, FOLDER=tmp_path)


def test_joint_and_jar_models_are_projected_too(run, refused, data, files, fitted, present, island, points, tmp_path):
    records = points(island.x, island.y, species=["one", "two"] * (len(island.x) // 2))
    run("maxentbatch", **data | {"INPUT": records}, METHOD="joint", OUTPUT_FOLDER=tmp_path)
    given = {"PREDICTORS": present, "SCENARIOS": [files["warmer/rain"]], "OUTPUT": TEMPORARY}
    joint = run("maxentscenarios", **given, MODEL=tmp_path / "one.json").table()
    suitable = read(tmp_path / "current" / "one.tif") >= threshold_of(tmp_path / "current" / "one.tif")
    assert joint["suit_km2"][0] == pytest.approx(suitable.sum(), rel=1e-3)
    with refused("One map uses coordinates"):
        run("rangechange", BEFORE=tmp_path / "located" / "one.tif", AFTER=tmp_path / "current" / "one.tif")
    jar = run("maxentscenarios", **given, MODEL=fitted["OUTPUT_LAMBDAS"], THRESHOLD=0.5, REPORT=TEMPORARY).table()
    assert jar["suit_km2"][0] == pytest.approx(np.sum(fitted.raster() >= 0.5), rel=1e-3)
    nowhere = run(
        "maxentscenarios", **given, MODEL=fitted["OUTPUT_MODEL"], THRESHOLD=2, REPORT=TEMPORARY, OUTPUT_TRACK=TEMPORARY
    )
    assert nowhere.table("OUTPUT_TRACK").empty


def test_a_variable_is_held_only_where_that_is_plainly_meant(run, refused, fitted, files, present, tmp_path):
    given = {"MODEL": fitted["OUTPUT_MODEL"], "PREDICTORS": present, "FOLDER": tmp_path / "hot", "OUTPUT": TEMPORARY}
    Path(given["FOLDER"]).mkdir()
    shutil.copy(files["warmer/rain"], tmp_path / "hot" / "rain.tif")
    assert "keeps the present temperature, noise, soil" in run("maxentscenarios", **given).log
    shutil.copy(files["warmer/temperature"], tmp_path / "hot" / "tmean.tif")
    with refused("No scenario has a raster called 'temperature', but there are others, such as 'tmean'"):
        run("maxentscenarios", **given)
    row = run("maxentscenarios", **given, NAMES="temperature=tmean").table().iloc[1]
    assert (row["pathway"], row["loss_km2"] > row["gain_km2"]) == ("hot", True)
