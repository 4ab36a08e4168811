"""NETWORK in the BME algorithms, and `bmerivers`."""

import numpy as np
import pandas as pd
import pytest
from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer

OUT = {"OUTPUT": "TEMPORARY_OUTPUT"}
EAST, NORTH = 500_000, 5_000_000
SIMPLE = {"VALUE": "z", "COVARIANCE": "exponential(1, 3000)", "LOCAL_MEAN": "zero"}


@pytest.fixture(scope="module")
def points(make_layer):
    return lambda x, y, **columns: make_layer(columns, np.add(x, EAST), np.add(y, NORTH))


@pytest.fixture(scope="module")
def hairpin(make_layer):
    """A river whose ends are 100 m apart by land and 2,100 m by water, and a separate brook."""
    lines = [[(0, 0), (1000, 0), (1000, 100), (0, 100)], [(0, 800), (500, 800)]]
    wkt = ["LineString(" + ", ".join(f"{x + EAST} {y + NORTH}" for x, y in line) + ")" for line in lines]
    return make_layer({"name": ["Bend", "=Brook"]}, wkt=wkt, name="streams")


@pytest.fixture(scope="module")
def middle_fork(shared, make_layer):
    sites = pd.read_csv(shared / "data/middle_fork/sites.csv")
    layer = make_layer({"Temp": sites.Temp}, sites.X, sites.Y, crs="ESRI:102003")
    return {"INPUT": layer, "VALUE": "Temp", "NETWORK": shared / "data/middle_fork/reaches.geojson"}


def test_estimates_follow_the_water(run, points, hairpin):
    data, targets = points([0, 500], [-3, 2000], z=[2.0, 9.0]), points([0, 400, 100, 0], [100, 5, 800, 450])
    outcome = run(
        "bmepoints", INPUT=data, TARGETS=targets, NETWORK=hairpin, **SIMPLE, **OUT, OUTPUT_SKIPPED="TEMPORARY_OUTPUT"
    )
    np.testing.assert_allclose(outcome.table().bme_mean, [2 * np.exp(-2.1), 2 * np.exp(-0.4), 0, np.nan], atol=1e-9)
    assert outcome.table("OUTPUT_SKIPPED").reason.tolist() == ["skipped: 1,200 m from the network"]
    for words in (
        "3.0 m at most",
        "1 observation(s) at 1 place(s)",
        "1 target(s) are more than 250 m",
        "1 separate part",
    ):
        assert words in outcome.log


def test_stations_that_snap_to_one_point_are_one_place(run, points, hairpin):
    data = points([300, 300, -5, -9], [-4, 7, 0, 3], z=[1.0, 3.0, 5.0, 6.0])
    outcome = run("bmepoints", INPUT=data, TARGETS=points([300, 0], [0, 0]), NETWORK=hairpin, **SIMPLE, **OUT)
    assert outcome.table().bme_mean.tolist() == pytest.approx([2, 5.5]) and "2 place(s) snap to the same" in outcome.log


@pytest.mark.parametrize("neighbours", [None, 6])
def test_middle_fork_is_kriging_with_ssn2s_distances(run, shared, make_layer, middle_fork, neighbours):
    sites = pd.read_csv(shared / "data/middle_fork/sites.csv").set_index("ID")
    pairs = pd.read_csv(shared / "reference/bme/middle_fork_distances.csv")
    distances = np.where(np.eye(len(sites)), 0, np.inf)
    a, b = sites.index.get_indexer(pairs.id_a), sites.index.get_indexer(pairs.id_b)
    distances[a, b] = distances[b, a] = pairs.distance
    held, values, matrix = np.arange(len(sites)) % 5 == 0, sites.Temp.values - 12, np.exp(-distances / 5000)
    expected = []
    for target in np.flatnonzero(held):
        near = np.flatnonzero(~held)[np.argsort(distances[target, ~held])[:neighbours]]
        expected.append(matrix[target, near] @ np.linalg.solve(matrix[np.ix_(near, near)], values[near]))
    data, targets = (
        make_layer({"z": values[rows]}, sites.X[rows], sites.Y[rows], crs="ESRI:102003") for rows in (~held, held)
    )
    settings = SIMPLE | {
        "COVARIANCE": "exponential(1, 15000)",
        "NETWORK": middle_fork["NETWORK"],
        "MAX_HARD": neighbours,
    }
    np.testing.assert_allclose(
        run("bmepoints", INPUT=data, TARGETS=targets, **settings, **OUT).table().bme_mean, expected, atol=1e-4
    )


def test_the_variogram_counts_pairs_by_water(run, shared, middle_fork):
    table = run("fitcovariance", **middle_fork, METHOD="none", CUTOFF=20000, LAG_WIDTH=2000, **OUT).table()
    distances = pd.read_csv(shared / "reference/bme/middle_fork_distances.csv").distance
    assert table.pairs[1:].tolist() == np.histogram(distances, np.arange(0, 20001, 2000))[0].tolist()


def test_a_model_fitted_along_a_network_needs_it(run, refused, middle_fork, tmp_path):
    fitted = run("fitcovariance", **middle_fork, OUTPUT_MODEL=tmp_path / "m.json")
    assert fitted["FORMULA"] in run("bmepoints", **middle_fork, MODEL=tmp_path / "m.json", **OUT).log
    with refused("NETWORK"):
        run("bmepoints", INPUT=middle_fork["INPUT"], VALUE="Temp", MODEL=tmp_path / "m.json", **OUT)


def test_stretches_are_styled_and_their_lengths_add_up(run, points, hairpin, tmp_path):
    data = points([0, 1000, 250], [0, 50, 800], z=[2.0, -1.0, 3.0])
    outputs = {"OUTPUT": tmp_path / "lines.gpkg", "OUTPUT_LENGTHS": "TEMPORARY_OUTPUT", "REPORT": tmp_path / "r.html"}
    outcome = run(
        "bmerivers", load=True, INPUT=data, NETWORK=hairpin, **SIMPLE, SPACING=100, THRESHOLD=1, RIVER="name", **outputs
    )
    lines, lengths = outcome.table(), outcome.table("OUTPUT_LENGTHS")
    assert [feature.geometry().length() for feature in outcome.layer().getFeatures()] == pytest.approx([100] * 26)
    assert outcome.layer().renderer().classAttribute() == "bme_mean"
    assert lines.bme_mean[20] == pytest.approx(-np.exp(-1.0)) and lines.bme_mean[23] == pytest.approx(3)
    assert lengths.river.fillna("").tolist() == ["", "=Brook", "Bend"] and lengths.km_total.tolist() == pytest.approx(
        [2.6, 0.5, 2.1]
    )
    assert lengths.km_expect[0] == pytest.approx(0.1 * lines.bme_exceed.sum()) and lengths.km_above[1] == pytest.approx(
        0.5
    )
    np.testing.assert_allclose(lengths.km_above + lengths.km_unsure + lengths.km_below, lengths.km_total)
    assert "Length of river above 1" in outcome.report()


def test_dated_stretches_follow_the_clock(run, points, hairpin):
    data = points([50, 50], [0, 0], z=[2.0, 4.0], day=["2020-05-01", "2020-05-08"])
    settings = SIMPLE | {"COVARIANCE": "exponential(1, 3000) * time_exponential(5)", "SPACING": 100}
    outcome = run("bmerivers", load=True, INPUT=data, TIME="day", NETWORK=hairpin, **settings, **OUT)
    assert outcome.table().bme_mean[[0, 26]].tolist() == pytest.approx([2, 4])
    assert outcome.layer().temporalProperties().isActive()


def test_a_grid_covers_only_the_river(run, points, hairpin, tmp_path):
    extent = f"{EAST - 25},{EAST + 1025},{NORTH - 25},{NORTH + 125}"
    data = points([0], [0], z=[2.0])
    cells = run(
        "bmegrid", INPUT=data, NETWORK=hairpin, **SIMPLE, EXTENT=extent, CELL_SIZE=50, OUTPUT=tmp_path / "m.tif"
    ).raster()
    np.testing.assert_allclose(cells[:, 0], [2 * np.exp(-2.1), np.nan, 2], rtol=1e-6)
    assert np.isfinite(cells).sum() == 43


def test_the_untidy_raritan_runs_from_bmeguis_files(run, shared, make_layer, tmp_path):
    rows = pd.read_csv(shared / "data/raritan_river/samples.csv")
    soft = rows.Type == 1
    columns = {"z": rows.Val1.mask(soft), "below": rows.Val2.where(soft), "t": rows["T"]}
    vertices = pd.read_csv(shared / "data/raritan_river/network.csv", header=None)[:-1]
    runs = [part.dropna().values for _, part in vertices.groupby(vertices[0].isna().cumsum())]
    wkt = ["LineString(" + ", ".join(f"{x} {y}" for x, y in line) + ")" for line in runs if len(line)]
    data = {"INPUT": make_layer(columns, rows.X, rows.Y, crs="EPSG:4326"), "VALUE": "z", "UPPER": "below", "TIME": "t"}
    outcome = run(
        "bmerivers",
        **data,
        NETWORK=make_layer({}, wkt=wkt, crs="EPSG:4326"),
        TIMES="900",
        REPORT=tmp_path / "r.html",
        **OUT,
    )
    lines = outcome.table()
    assert "Read 52 observations" in outcome.log and "resistance distance" in outcome.log
    assert (lines.bme_lower >= 0).all() and (lines.bme_lower < lines.bme_upper).all() and (lines.bme_sd > 0).all()


def test_curves_parts_heights_and_empty_features_are_read(run, points):
    layer = QgsVectorLayer("MultiCurveZ?crs=EPSG:32632", "arcs", "memory")
    features = [QgsFeature(), QgsFeature()]
    arc = f"CircularStringZ({EAST} {NORTH} 9, {EAST + 100} {NORTH + 100} 5, {EAST + 200} {NORTH} 1)"
    features[1].setGeometry(
        QgsGeometry.fromWkt(f"MultiCurveZ({arc}, ({EAST + 200} {NORTH} 1, {EAST + 300} {NORTH} 0))")
    )
    layer.dataProvider().addFeatures(features)
    outcome = run("bmerivers", INPUT=points([0], [0], z=[1.0]), NETWORK=layer, **SIMPLE, SPACING=50, **OUT)
    assert outcome.table().length_m.sum() == pytest.approx(100 * np.pi + 100, rel=1e-4)
    assert set(outcome.table().line_id) == {2} and "Skipped 1 feature(s)" in outcome.log


@pytest.mark.parametrize(
    ("name", "settings", "words"),
    [
        ("bmepoints", {"COVARIANCE": "spherical(1, 900)"}, "'spherical' is not a valid covariance along a network"),
        ("fitcovariance", {"FAMILY": "gaussian"}, "Along a network"),
        ("bmepoints", {"SNAP_DISTANCE": 1}, "the nearest is 5 m away"),
        ("bmerivers", {"SPACING": 1e-4}, "over the limit"),
        ("bmerivers", {"OUTPUT_LENGTHS": "TEMPORARY_OUTPUT"}, "needs a .*THRESHOLD"),
    ],
)
def test_bad_settings_are_refused(run, refused, points, hairpin, name, settings, words):
    with refused(words):
        run(
            name,
            INPUT=points([0, 300, 600, 900], [5] * 4, z=[1.0, 2, 4, 3]),
            VALUE="z",
            NETWORK=hairpin,
            **settings,
            **OUT,
        )


@pytest.mark.parametrize(("crs", "words"), [("EPSG:32632", "'rivers': The network has no line"), ("", "has no CRS")])
def test_an_unusable_network_is_refused(run, refused, points, make_layer, crs, words):
    network = make_layer({}, wkt=["LineString(1 1, 1 1)"], crs=crs, name="rivers")
    with refused(words):
        run("bmepoints", INPUT=points([0], [0], z=[1.0]), NETWORK=network, **SIMPLE, **OUT)


def test_the_command_line_fits_along_a_network_and_passes_the_model_on(qgis_process, shared, middle_fork, tmp_path):
    sites = f"delimitedtext://file://{shared}/data/middle_fork/sites.csv?xField=X&yField=Y&crs=ESRI:102003"
    data = f"INPUT={sites}", "VALUE=Temp", f"NETWORK={middle_fork['NETWORK']}"
    qgis_process("run", "entropia:fitcovariance", "--", *data, f"OUTPUT_MODEL={tmp_path}/m.json")
    outputs = "THRESHOLD=13", f"OUTPUT_LENGTHS={tmp_path}/km.csv"
    qgis_process("run", "entropia:bmerivers", "--", *data, f"MODEL={tmp_path}/m.json", *outputs)
    assert pd.read_csv(tmp_path / "km.csv").km_total[0] == pytest.approx(260.9, abs=0.1)
