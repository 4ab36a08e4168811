"""`bmezones` through Processing, on synthetic data whose zone means are known."""

import numpy as np
import pytest

WEST, SOUTH = 500_000, 4_998_000
X, Y = (axis.ravel() for axis in np.meshgrid(np.linspace(0, 2000, 11), np.linspace(0, 2000, 11)))
SURE = {"VALUE": "z", "COVARIANCE": "exponential(1, 5000)", "REALISATIONS": 64, "OUTPUT": "memory:"}


def box(west, south, east, north):
    corners = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    return "Polygon((" + ", ".join(f"{WEST + x} {SOUTH + y}" for x, y in corners) + "))"


@pytest.fixture
def slope(make_layer):
    return make_layer({"z": X / 10}, WEST + X, SOUTH + Y)


def test_every_zone_is_kept_with_its_mean(run, make_layer, slope, tmp_path):
    bow_tie = "Polygon((500000 4998000, 501000 4999000, 501000 4998000, 500000 4999000, 500000 4998000))"
    shapes = [box(0, 0, 1000, 2000), box(500, 0, 2000, 500), bow_tie, box(1500, 100, 1501, 101), "Polygon EMPTY"]
    zones = make_layer({"name": ["<b>west", "south", "tie", "plot", "none"]}, wkt=shapes)
    result = run(
        "bmezones", INPUT=slope, ZONES=zones, ZONE_NAME="name", THRESHOLD=75, **SURE, REPORT=tmp_path / "r.html"
    )
    found = result.table().drop(columns="name").astype(float)
    assert found["bme_mean"].tolist() == pytest.approx([50, 125, 50, 150, np.nan], abs=0.7, nan_ok=True)
    assert found["bme_weight"].tolist() == pytest.approx([2, 0.75, 0.5, 1e-6, 0], rel=0.02)
    assert found["bme_exceed"][:2].tolist() == [0, 1]
    assert found["bme_share"][:2].tolist() == pytest.approx([0.25, 5 / 6], abs=0.02)
    assert found["ha_expect"][:2].tolist() == pytest.approx([50, 62.5], abs=3)
    for amount, share in (("ha_lower", "share_low"), ("ha_expect", "bme_share"), ("ha_upper", "share_high")):
        assert found[amount][:4].tolist() == pytest.approx((found[share] * found["bme_weight"] * 100)[:4].tolist())
    assert "Hectares" in result.report()
    assert found["bme_sd"][3] > 3 * found["bme_sd"][0] > 0
    assert "1 zone(s) with an invalid outline" in result.log and "1 zone(s) have no area" in result.log
    assert "<b>west" not in result.report()


def test_population_weighs_the_mean(run, make_layer, make_raster, slope, refused):
    people = np.zeros((20, 20))
    people[3, 1], people[15, 17] = 300, 100
    zones = make_layer({}, wkt=[box(0, 0, 2000, 2000), box(100, 1600, 150, 1650), box(900, 900, 1100, 1100)])
    common = {"INPUT": slope, "ZONES": zones, **SURE}
    found = run("bmezones", **common, WEIGHTS=make_raster("people", people), THRESHOLD=100).table().astype(float)
    assert found["pop_expect"][:2].tolist() == pytest.approx([100, 0], abs=3)
    assert found["bme_mean"].tolist() == pytest.approx([0.75 * 15 + 0.25 * 175, 12.5, np.nan], abs=1, nan_ok=True)
    assert found["bme_weight"].tolist() == pytest.approx([400, 75, 0], rel=0.03)
    in_degrees = make_raster("even", np.ones((100, 100)), west=8.98, north=45.18, cell=0.001, crs="EPSG:4326")
    assert run("bmezones", **common, WEIGHTS=in_degrees).table()["bme_mean"][0] == pytest.approx(100, abs=0.5)
    with refused("cannot be negative"):
        run("bmezones", **common, WEIGHTS=make_raster("signed", people - 1))
    with refused("No zone has any population"):
        run("bmezones", **common, WEIGHTS=make_raster("far", people, west=0))


def test_periods(run, make_layer, refused, slope, tmp_path):
    day = np.repeat(np.arange(59), 4)
    x, y = WEST + np.tile([0, 0, 900, 900], 59), SOUTH + np.tile([0, 900, 0, 900], 59)
    layer = make_layer({"z": 10.0 * day, "date": np.datetime64("2005-01-01") + day}, x, y)
    common = SURE | {"INPUT": layer, "TIME": "date", "ZONES": make_layer({}, wkt=[box(0, 0, 900, 900)])}
    common["COVARIANCE"] = "exponential(1, 50000) * time_exponential(9)"
    months = run("bmezones", **common, PERIOD="1 month", REPORT=tmp_path / "r.html").table()
    assert months["bme_mean"].tolist() == pytest.approx([150, 445], abs=1)
    assert [end.toString("MM-dd") for end in months["bme_end"]] == ["01-31", "02-28"]
    assert run("bmezones", **common).table()["bme_mean"].tolist() == pytest.approx([290], abs=1)
    typed = common | {"TIMES": "2005-01-11, 2005-01-21"}
    assert run("bmezones", **typed).table()["bme_mean"].tolist() == pytest.approx([100, 200], abs=1)
    assert run("bmezones", **typed, PERIOD="All").table()["bme_mean"].tolist() == pytest.approx([150], abs=1)
    with refused("A period is written"):
        run("bmezones", **common, PERIOD="often")
    with refused("no time"):
        run("bmezones", INPUT=slope, ZONES=common["ZONES"], PERIOD="1", **SURE)


def test_area_in_degrees_is_true_area(run, make_layer):
    x, y = (axis.ravel() for axis in np.meshgrid(np.linspace(0, 10, 4), np.linspace(0, 80, 41)))
    zones = make_layer({}, wkt=["Polygon((0 0, 10 0, 10 80, 0 80, 0 0))"], crs="EPSG:4326")
    layer = make_layer({"z": np.sin(np.radians(y))}, x, y, crs="EPSG:4326")
    found = run("bmezones", INPUT=layer, ZONES=zones, **SURE | {"COVARIANCE": "exponential(0.01, 9000000)"}).table()
    assert found["bme_mean"][0] == pytest.approx(np.sin(np.radians(80)) / 2, abs=0.005)
    assert found["bme_weight"][0] == pytest.approx(510.1e6 / 72 * np.sin(np.radians(80)), rel=0.003)


def test_a_covariate_trend_is_read_throughout_the_zone(run, make_layer, make_raster):
    height = np.tile(np.arange(20.0) ** 2, (20, 1))
    rows, columns = np.divmod(np.arange(0, 400, 7), 20)
    z = height[rows, columns] + np.random.default_rng(0).normal(0, 0.5, len(rows))
    layer, zones = (
        make_layer({"z": z}, WEST + 50 + 100 * columns, SOUTH + 1950 - 100 * rows),
        make_layer({}, wkt=[box(0, 0, 2000, 2000)]),
    )
    found = run(
        "bmezones", INPUT=layer, ZONES=zones, TREND="covariates", COVARIATES=[make_raster("height", height)], **SURE
    )
    assert found.table()["bme_mean"][0] == pytest.approx(height.mean(), abs=0.6)
