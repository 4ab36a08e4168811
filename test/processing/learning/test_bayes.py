"""The Bayes update and the change point, through Processing."""

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.bayes.changepoint import find_change

TEMPORARY = "TEMPORARY_OUTPUT"


@pytest.mark.parametrize(
    ("priors", "likelihoods", "posterior"),
    [
        ("", "0.7, 0.1", 0.875),
        ("50%, 50%", "0,7; 0,1", 0.875),
        ("0,5 0,5", "test: 0.7 0.1", 0.875),
        ("", "ill=0.7; well=0.1", 0.875),
        ("1/21", "1, 0.5", 1 / 11),
        ("H2=20/21; H1=1/21", "1,0.5", 1 / 11),
        ("", "0.7, 0.1; 0.2, 0.6", 0.7),
        ("", "a: 0.7, 0.1\r\n\r\nb: 0.2, 0.6\n", 0.7),
        ("", "0,7; 0,1 | 0,2; 0,6", 0.7),
    ],
)
def test_numbers_as_people_type_them(run, priors, likelihoods, posterior):
    outcome = run("bayesupdate", PRIORS=priors, LIKELIHOODS=likelihoods, OUTPUT=TEMPORARY)
    assert outcome["POSTERIOR"] == pytest.approx(posterior, abs=1e-12)
    np.testing.assert_allclose(outcome.table().posterior, [posterior, 1 - posterior])


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"PRIORS": "0.5, 0.6"}, "sum to 1.1, not to one"),
        ({"PRIORS": "1.5"}, "sum to 1.5, not to one"),
        ({"PRIORS": "-0.5, 1.5"}, "not negative"),
        ({"PRIORS": "1/0"}, "must be finite"),
        ({"PRIORS": "1, 0", "LIKELIHOODS": "0, 1"}, "impossible under every hypothesis"),
        ({"HYPOTHESES": "a, b, c"}, "needs 3 values"),
        ({"HYPOTHESES": "a, A"}, "its own name"),
        ({"LIKELIHOODS": "0.7, wet"}, "'wet' is not a number"),
        ({"LIKELIHOODS": ""}, "Type the likelihoods"),
    ],
)
def test_a_wrong_update_gets_a_clear_message(run, refused, parameters, words):
    with refused(words):
        run("bayesupdate", **{"LIKELIHOODS": "0.7, 0.1"} | parameters)


def test_numbers_fields_and_rasters_mix(run, make_layer, make_raster, tmp_path):
    prior, seismic = np.array([0.5, 0.2, 0.2, np.nan]), np.array([0.7, 0.3, np.nan, 0.5])
    rasters = [make_raster("prior", [prior]), make_raster("seismic", [seismic])]
    typed = {"HYPOTHESES": "oil, dry", "PRIORS": "prior", "LIKELIHOODS": "seismic, 0.1 | seep: 0.4, 0.2"}
    expected = [14 / 15, 0.6, 1 / 3, np.nan]
    outputs = {"OUTPUT_PROBABILITY": TEMPORARY, "OUTPUT_CLASS": TEMPORARY, "REPORT": tmp_path / "report.html"}
    mapped = run("bayesupdate", RASTERS=rasters, **typed, **outputs)
    np.testing.assert_allclose(mapped.raster("OUTPUT_PROBABILITY")[0, 0], expected, rtol=1e-6)
    np.testing.assert_array_equal(mapped.raster("OUTPUT_CLASS"), [[1, 1, 2, np.nan]])
    assert "is missing in 1 case" in mapped.log
    assert "seep" in mapped.report()
    points = make_layer({"Prior": prior}, 500_050 + 100 * np.arange(4), [4_999_950] * 4)
    rows = run("bayesupdate", INPUT=points, RASTERS=rasters[1:], OUTPUT=TEMPORARY, **typed).table()
    np.testing.assert_allclose(rows.p_oil.astype(float), expected)


def test_text_messages(run, shared, tmp_path):
    inputs = {"INPUT": shared / "data/text-messages/text_messages.csv", "VALUE": "count", "TIME": "day"}
    reference = pd.read_csv(shared / "reference/dependence/changepoint_text_messages.csv")
    poisson = run("changepoint", DISTRIBUTION="poisson", OUTPUT=TEMPORARY, **inputs)
    np.testing.assert_allclose(poisson.table()[["time", "probability"]], reference[["day", "p_tau"]], rtol=0, atol=1e-9)
    assert poisson["CHANGE_TIME"] == "45"
    assert "false alarm" in poisson.log
    default = run("changepoint", REPORT=tmp_path / "report.html", **inputs)
    assert default["BAYES_FACTOR"] == pytest.approx(0.2407, abs=1e-4)
    assert "no evidence of a change" in default.report()


def test_each_station_gets_its_own_dated_change(run, make_layer, tmp_path):
    random, days = np.random.default_rng(0), np.datetime64("2020-01-01") + np.arange(40)
    values = np.concatenate([random.normal(np.repeat([0, 9], [25, 15])), random.normal(size=40), np.ones(40)])
    order = random.permutation(120)[:-1]
    columns = {"site": np.repeat(["moved", "steady", "flat"], 40), "day": np.tile(days, 3), "z": values}
    layer = make_layer({name: column[order] for name, column in columns.items()}, order // 40, order // 40)
    outputs = {"OUTPUT": TEMPORARY, "OUTPUT_STATIONS": tmp_path / "changes.gpkg", "REPORT": tmp_path / "report.html"}
    outcome = run("changepoint", load=True, INPUT=layer, VALUE="z", TIME="day", STATION="site", **outputs)
    stations = outcome.table("OUTPUT_STATIONS").set_index("station")
    assert stations.evidence.to_dict() == {"moved": "strong", "steady": "none", "flat": "untested"}
    assert stations.time["moved"].toString("yyyy-MM-dd") == "2020-01-26"
    assert stations.after_lo["moved"] < 9 < stations.after_hi["moved"]
    places = {row["station"]: row.geometry().asPoint().x() for row in outcome.layer("OUTPUT_STATIONS").getFeatures()}
    assert places == {"moved": 0, "steady": 1, "flat": 2}
    assert outcome.table().groupby("station").probability.sum()["steady"] == pytest.approx(1)


def test_repeated_times_and_exposures(run, make_layer):
    people = np.repeat([1000, 4000], 20)
    layer = make_layer(
        {"t": np.arange(40) // 2, "people": people, "cases": np.random.default_rng(1).poisson(people / 100)}
    )
    inputs = {"INPUT": layer, "VALUE": "cases", "TIME": "t", "OUTPUT": TEMPORARY, "OUTPUT_STATIONS": TEMPORARY}
    plain, exposed = run("changepoint", **inputs), run("changepoint", EXPOSURE="people", **inputs)
    assert (plain["CHANGE_TIME"], len(plain.table()), plain.table().probability.sum()) == ("10", 20, pytest.approx(1))
    assert exposed["BAYES_FACTOR"] < 1
    assert exposed.table().level.median() == pytest.approx(0.01, rel=0.1)


@pytest.mark.parametrize(
    ("values", "more", "words"),
    [
        ([3, 1, -2, 5], {"DISTRIBUTION": "poisson"}, r"first id: 3.*-2 is not a count"),
        ([3, 3, 3, 3], {}, "constant or too short"),
        ([np.nan] * 4, {}, "no row with a value"),
        ([3, 1, 2, 0], {"EXPOSURE": "z"}, "must be above zero"),
    ],
)
def test_a_wrong_series_gets_a_clear_message(run, refused, make_layer, values, more, words):
    with refused(words):
        run("changepoint", INPUT=make_layer({"z": values}), VALUE="z", **more)


def test_a_trend_and_a_steady_series_get_no_date(run, make_layer, tmp_path):
    years, noise = np.r_[1981:1996, 2006:2021], np.random.default_rng(0).normal(size=(3, 30))
    values = noise + np.array([0.3 * (years - 1981), 6 * (years >= 1990), 0 * years])
    layer = make_layer({"site": np.repeat(["trend", "step", "level"], 30), "t": np.tile(years, 3), "z": values.ravel()})
    found = run("changepoint", INPUT=layer, VALUE="z", TIME="t", STATION="site", OUTPUT_STATIONS=TEMPORARY)
    stations = found.table("OUTPUT_STATIONS")
    assert stations.evidence.tolist() == ["trend", "strong", "none"]
    np.testing.assert_array_equal(stations.time.astype(float), [np.nan, 1990, np.nan])
    alone = run(
        "changepoint", INPUT=make_layer({"t": years, "z": values[0]}), VALUE="z", TIME="t", REPORT=tmp_path / "r.html"
    )
    assert (alone["CHANGE_TIME"], alone["BAYES_FACTOR"] < 1) == ("", True)
    assert "a steady trend rather than a change" in alone.report()


def test_an_index_in_whole_numbers_gives_the_maps_of_its_fractions(run, make_raster):
    index = np.random.default_rng(0).normal(5000, 500, (20, 3, 40))
    index[10:, 0] -= 3000
    index[:, 1] += 200 * np.arange(20)[:, None]
    outputs = dict.fromkeys(["OUTPUT_TIME", "OUTPUT_EVIDENCE", "OUTPUT_TREND"], TEMPORARY)
    whole = run("changepoint", RASTERS=[make_raster("whole", index.astype(np.int16))], **outputs)
    fractions = run("changepoint", RASTERS=[make_raster("fractions", index.astype(np.int16) / 10_000)], **outputs)
    for name in outputs:
        np.testing.assert_allclose(whole.raster(name), fractions.raster(name), atol=1e-5)
    times = whole.raster("OUTPUT_TIME")[0]
    assert (times[0] == 11).all()
    assert np.isnan(times[1:]).mean() > 0.95
    assert (whole.raster("OUTPUT_TREND")[1] > 0).all()


@pytest.fixture
def cube():
    values = np.random.default_rng(2).normal(size=(12, 3, 4))
    values[7:, 0] += 30
    values[:, 2, 2], values[:, 2, 3], values[3, 0, 0] = 1, np.nan, np.nan
    return values


def test_every_cell_is_a_series(run, make_raster, cube, tmp_path):
    layers = [make_raster(f"ndvi_{2001 + band}", cube[band]) for band in np.random.default_rng(0).permutation(12)]
    names = ["OUTPUT", "OUTPUT_TIME", "OUTPUT_EVIDENCE", "OUTPUT_LEVELS", "OUTPUT_INTERVALS"]
    outcome = run(
        "changepoint", load=True, RASTERS=layers, REPORT=tmp_path / "report.html", **dict.fromkeys(names, TEMPORARY)
    )
    alone = find_change(cube[:, 0, 0])
    np.testing.assert_array_equal(outcome.raster("OUTPUT_TIME")[0, 0], 2008)
    assert outcome.raster("OUTPUT_EVIDENCE")[0, 0] == pytest.approx(np.log10(alone.bayes_factor))
    np.testing.assert_allclose(outcome.raster("OUTPUT_LEVELS")[1:, 0, 0], [alone.before[0], alone.after[0]], 1e-6)
    np.testing.assert_allclose(outcome.raster("OUTPUT_INTERVALS")[:, 0, 0], [*alone.before[1:], *alone.after[1:]], 1e-6)
    assert np.isnan(outcome.raster("OUTPUT_TIME")[:, 2, 2:]).all()
    assert outcome.table().set_index("time").cells[2008] == 4
    assert "4 of 10 cells" in outcome.report()


@pytest.mark.parametrize(
    ("bands", "times", "start"),
    [
        ([""] * 12, "", 8),
        ([""] * 12, "1990..2001", 1997),
        ([""] * 12, "12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1", 6),
        ([""] * 12, "2001-01-01..2012-01-01 step 1 year", 2008),
        ([f"S2_2021{month:02}01_B4" for month in range(1, 13)], "", 2021 + 212 / 365),
    ],
)
def test_the_times_of_bands(run, make_raster, cube, bands, times, start):
    outcome = run("changepoint", RASTERS=[make_raster("stack", cube, bands=bands)], TIMES=times, OUTPUT_TIME=TEMPORARY)
    assert outcome.raster("OUTPUT_TIME")[0, 0, 1] == pytest.approx(start, abs=1e-9)


def test_too_few_times_are_refused(run, refused, make_raster, cube):
    with refused("12 bands and 3 different times"):
        run("changepoint", RASTERS=[make_raster("stack", cube)], TIMES="1..3")


def test_qgis_process(qgis_process):
    printed = qgis_process("run", "entropia:bayesupdate", "--", "PRIORS=1/21", "LIKELIHOODS=1, 0.5")
    assert "POSTERIOR:\t0.0909090909" in printed


def test_the_interleaving_of_a_file_changes_nothing(run, make_raster, cube, tmp_path):
    from osgeo import gdal

    source, maps = make_raster("stack", np.nan_to_num(cube, nan=-9999).astype(np.float32)), []
    backwards = ", ".join(map(str, range(12, 0, -1)))
    for layout in ("PIXEL", "BAND"):
        gdal.Translate(str(tmp_path / f"{layout}.tif"), source, creationOptions=[f"INTERLEAVE={layout}"])
        outcome = run("changepoint", RASTERS=[tmp_path / f"{layout}.tif"], TIMES=backwards, OUTPUT_LEVELS=TEMPORARY)
        maps.append(outcome.raster("OUTPUT_LEVELS"))
    np.testing.assert_array_equal(*maps)
    assert maps[0][0, 0, 0] == pytest.approx(find_change(cube[::-1, 0, 0]).after[0] - maps[0][1, 0, 0], rel=1e-5)
