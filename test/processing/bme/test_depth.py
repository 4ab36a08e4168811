"""Boreholes and profiles, through Processing. The holes made here are synthetic."""

import numpy as np
import pandas as pd
import pytest

GENERATOR = np.random.default_rng(5)
X, Y = (GENERATOR.uniform(0, 200, (2, 14)) + np.array([[500_000], [5_000_000]])).repeat(4, axis=1)
DEPTH = np.tile([0.5, 1, 2, 4], 14)
VALUE = 20 - 3 * DEPTH + GENERATOR.normal(0, 0.3, 14).repeat(4) + GENERATOR.normal(0, 0.1, 56)
TYPED = "nugget(0.01) + exponential(20, 5000, vertical=30)"
SQUARE = "Polygon((500050 5000050, 500150 5000050, 500150 5000150, 500050 5000150, 500050 5000050))"


@pytest.fixture
def holes(make_layer):
    def make(depth=DEPTH, **more):
        return {"INPUT": make_layer({"v": VALUE, "d": depth, **more}, X, Y), "VALUE": "v", "DEPTH": "d"}

    return make


@pytest.fixture
def profile(run, make_layer):
    """The means at two depths under one place."""

    def estimate(**parameters):
        parameters = {"COVARIANCE": TYPED, "TREND": "covariates", "DEPTHS": "0.5, 3"} | parameters
        outcome = run("bmepoints", TARGETS=make_layer({}, [500_100], [5_000_100]), OUTPUT="memory:", **parameters)
        return outcome.table().bme_mean.tolist()

    return estimate


def with_z(make_layer, z):
    return make_layer({"v": VALUE}, wkt=[f"PointZ({x} {y} {height})" for x, y, height in zip(X, Y, z, strict=True)])


def test_the_z_of_boreholes_gives_a_map_for_each_depth(run, shared, tmp_path):
    from qgis.core import QgsDoubleRange, QgsVectorLayer

    uri = (shared / "cases" / "boreholes" / "lead.csv").as_uri()
    layer = QgsVectorLayer(f"{uri}?xField=x&yField=y&zField=z&crs=EPSG:32632", "lead", "delimitedtext")
    paths = {"OUTPUT_EXCEEDANCE": str(tmp_path / "chance.tif"), "REPORT": str(tmp_path / "report.html")}
    outcome = run("bmegrid", load=True, INPUT=layer, VALUE="pb", THRESHOLD=400, CELL_SIZE=20, **paths)
    chance, raster = outcome.raster("OUTPUT_EXCEEDANCE"), outcome.layer("OUTPUT_EXCEEDANCE")
    assert len(chance) == 4 and np.median(chance[0]) > 0.95 and chance[2:].max() < 0.05
    assert raster.bandName(1).endswith("depth 0.5 m")
    shown = raster.elevationProperties().bandForElevationRange
    assert [shown(raster, QgsDoubleRange(z, z + 0.1)) for z in (-0.6, -2, -4.5, -6, -20)] == [1, 2, 3, 4, -1]
    assert "A section" in outcome.report() and "in depth" in outcome.report()


def test_every_way_to_give_the_depth_agrees(profile, holes, make_layer):
    expected = profile(**holes())
    assert expected == pytest.approx([18.5, 11], abs=0.5)
    intervals = [f"{depth - 0.25}-{depth + 0.25}" for depth in DEPTH]
    for parameters in (
        holes(-DEPTH),
        holes(intervals),
        holes(DEPTH - 0.25, to=DEPTH + 0.25) | {"DEPTH_TO": "to"},
        holes(depth_cm=100 * DEPTH) | {"DEPTH": "depth_cm"},
        {"INPUT": with_z(make_layer, -DEPTH), "VALUE": "v"},
    ):
        assert profile(**parameters) == pytest.approx(expected)
    assert profile(INPUT=with_z(make_layer, 100 - DEPTH), VALUE="v", DEPTHS="99.5, 97") == pytest.approx(expected)


def test_heights_of_separate_points_are_not_used(run, make_layer):
    layer = make_layer({"v": VALUE[::4]}, wkt=[f"PointZ({x} {y} {x % 7})" for x, y in zip(X[::4], Y[::4], strict=True)])
    outcome = run("bmepoints", INPUT=layer, VALUE="v", COVARIANCE="exponential(1, 300)", OUTPUT="memory:")
    assert "bme_depth" not in outcome.table() and "are not used" in outcome.log


def test_targets_have_their_own_depths(run, holes, make_layer, tmp_path):
    targets = make_layer({"d": [2, 0.5, np.nan], "other": [4, 4, 4]}, X[:3], Y[:3])
    given = holes() | {"TARGETS": targets, "COVARIANCE": TYPED, "OUTPUT": "memory:"}
    outcome = run("bmepoints", **given, REPORT=str(tmp_path / "report.html"))
    assert outcome.table().bme_mean.tolist() == pytest.approx([VALUE[2], VALUE[0], np.nan], nan_ok=True)
    assert "1 target(s) have no depth" in outcome.log and "profiles" in outcome.report()
    assert run("bmepoints", **given, TARGET_DEPTH="other").table().bme_mean.tolist() == pytest.approx([VALUE[3]] * 3)


def test_time_and_depth_together(run, make_layer, tmp_path):
    from qgis.core import QgsDoubleRange, QgsRasterLayerUtils

    day = np.repeat([0, 1, 2], 56)
    values = np.tile(VALUE, 3) + 2 * day
    layer = make_layer({"v": values, "d": np.tile(DEPTH, 3), "day": day}, np.tile(X, 3), np.tile(Y, 3))
    given = {"INPUT": layer, "VALUE": "v", "DEPTH": "d", "TIME": "day", "TIMES": "0, 2", "DEPTHS": "1, 2, 4"}
    model = str(tmp_path / "model.json")
    outcome = run("bmegrid", load=True, **given, CELL_SIZE=50, OUTPUT=str(tmp_path / "map.tif"), OUTPUT_MODEL=model)
    assert outcome.raster().mean(axis=(1, 2)) == pytest.approx([17, 14, 8, 21, 18, 12], abs=0.4)
    raster = outcome.layer()
    later = raster.temporalProperties().fixedRangePerBand()[4]
    assert QgsRasterLayerUtils.renderedBandForElevationAndTemporalRange(raster, later, QgsDoubleRange(-2, -2))[0] == 5
    first = run("bmepoints", **given, MODEL=model, OUTPUT="memory:").table().iloc[:6]
    assert first.bme_mean.tolist() == pytest.approx(np.r_[VALUE[1:4], VALUE[1:4] + 4])
    assert (first.bme_depth.tolist(), first.bme_time.tolist()) == ([1, 2, 4] * 2, [0, 0, 0, 2, 2, 2])


def test_zones_give_the_mean_and_the_volume_of_each_layer(run, holes, make_layer, tmp_path):
    given = holes() | {
        "ZONES": make_layer({}, wkt=[SQUARE]),
        "COVARIANCE": "nugget(0.01) + exponential(0.1, 50, vertical=9)",
    }
    given |= {"TREND": "covariates", "THRESHOLD": 15.5, "REALISATIONS": 40, "OUTPUT": "memory:"}
    layers = run("bmezones", **given, DEPTHS="0, 1, 4", REPORT=str(tmp_path / "report.html")).table()
    assert (layers.bme_top.tolist(), layers.bme_bottom.tolist()) == ([0, 1], [1, 4])
    assert layers.bme_mean.tolist() == pytest.approx([18.5, 12.5], abs=0.25)
    assert layers.m3_expect.tolist() == pytest.approx([10_000, 5000], abs=800)
    whole = run("bmezones", **given, DEPTHS="0..4").table()
    assert len(whole) == 1 and whole.m3_lower[0] < layers.m3_expect.sum() < whole.m3_upper[0]


def test_realisations_have_a_band_for_each_depth(run, holes, tmp_path):
    given = {"COVARIANCE": TYPED, "DEPTHS": "1, 4", "CELL_SIZE": 50, "REALISATIONS": 2}
    outcome = run("simulate", **holes(), **given, OUTPUT=str(tmp_path / "drawn.tif"), OUTPUT_SUMMARY="memory:")
    assert outcome.raster().mean(axis=(1, 2)) == pytest.approx([17, 8, 17, 8], abs=1)
    assert outcome.table("OUTPUT_SUMMARY").depth.tolist() == [1, 4, 1, 4]


def test_whole_holes_are_held_out(run, holes):
    outcome = run("crossvalidate", **holes(), OUTPUT="memory:")
    assert outcome.table().groupby("cv_fold").size().tolist() == [4] * 14 and outcome["RMSE"] < 0.5


@pytest.mark.parametrize(
    ("name", "field", "formula", "angle"),
    [
        ("cook_farm", "ph", "nugget(0.05) + exponential(0.5, 600, vertical=2{})", 60),
        ("calcofi", "oxygen_sat", "nugget(5) + exponential(900, 1200000, vertical=400{})", 330),
    ],
)
def test_typed_kriging_matches_gstat(run, make_layer, shared, name, field, formula, angle):
    rows = pd.read_csv(next((shared / "data").glob(f"{name}*/*.csv")))
    reference = pd.read_csv(shared / "reference" / "geostatistics" / f"{name}_kriging3d.csv")
    crs = {"cook_farm": "EPSG:26911", "calcofi": "EPSG:3310"}[name]
    given = {
        "INPUT": make_layer({"v": rows[field], "depth": rows.depth}, rows.x, rows.y, crs=crs),
        "TARGETS": make_layer({"depth": reference.depth}, reference.x, reference.y, crs=crs),
    }
    for kind, turn, trend in (
        ("ok", "", "none"),
        ("rot", f", angle={angle}, ratio=0.5", "none"),
        ("uk", "", "covariates"),
    ):
        settings = {"COVARIANCE": formula.format(turn), "TREND": trend, "MAX_HARD": 2000}
        found = run("bmepoints", **given, VALUE="v", DEPTH="depth", **settings, OUTPUT="memory:").table()
        np.testing.assert_allclose(found.bme_mean, reference[f"{kind}_mean"], rtol=0, atol=1e-6)
        np.testing.assert_allclose(found.bme_sd**2, reference[f"{kind}_var"], rtol=0, atol=1e-6)


def test_bad_depths_are_refused(profile, holes, refused, run, make_layer):
    river = make_layer({}, wkt=["LineString(500000 5000000, 500200 5000200)"])
    for message, parameters in {
        "1 feature.*mixed sign": holes(np.r_[-0.5, DEPTH[1:]]),
        "56 feature.*bottom is above its top": holes(to=DEPTH - 0.1) | {"DEPTH_TO": "to"},
        "Choose its top in .*DEPTH": holes() | {"DEPTH": "", "DEPTH_TO": "d"},
        "several depths at one place, in 'depth_m'.*in .*DEPTH": holes(depth_m=DEPTH) | {"DEPTH": ""},
        "DEPTHS.? 'deep' cannot be read": holes() | {"DEPTHS": "deep"},
        "DEPTHS.? are of mixed sign": holes() | {"DEPTHS": "-1, 1"},
        "targets need them too": holes() | {"DEPTHS": ""},
        "Depth cannot be combined with a .*NETWORK": holes() | {"NETWORK": river},
    }.items():
        with refused(message):
            profile(**parameters)
    with refused("needs a top and a bottom"):
        run("bmezones", **holes(), ZONES=make_layer({}, wkt=[SQUARE]), DEPTHS="2", OUTPUT="memory:")


def test_a_section_with_a_covariate_and_a_secondary_variable(run, holes, make_layer, make_raster, tmp_path):
    slope = make_raster("slope", np.arange(36.0).reshape(6, 6), west=499_800, north=5_000_400)
    line = make_layer({}, wkt=["LineString(500000 5000000, 500100 5000150, 500200 5000150)"])
    given = holes(other=2 * VALUE + np.sin(X)) | {"SECONDARY_FIELDS": ["other"], "COVARIATES": [slope], "SECTION": line}
    paths = {"OUTPUT": str(tmp_path / "map.tif"), "REPORT": str(tmp_path / "report.html")}
    outcome = run("bmegrid", **given, TRANSFORM="none", DEPTHS="1, 4", CELL_SIZE=50, **paths)
    assert outcome.raster().mean(axis=(1, 2)) == pytest.approx([17, 8], abs=0.4)
    assert "from (500000, 5000000) to (500200, 5000150)" in outcome.report()


def test_a_secondary_variable_that_was_measured_at_one_depth(profile, holes):
    given = holes(other=np.where(DEPTH == 0.5, 2 * VALUE, np.nan)) | {"SECONDARY_FIELDS": ["other"]}
    assert profile(**given, COVARIANCE="", TRANSFORM="none") == pytest.approx([18.5, 11], abs=0.6)


def test_a_variable_at_one_depth_with_a_secondary_at_several(run, refused, holes):
    given = holes(top=np.where(DEPTH == 0.5, 2 * VALUE, np.nan), other=VALUE)
    with refused("lies at one depth and 'other' at several"):
        run("bmepoints", **given | {"VALUE": "top", "SECONDARY_FIELDS": ["other"], "OUTPUT": "memory:"})
