"""NETWORK in `simulate` and `bmezones`."""

import numpy as np
import pandas as pd
import pytest

EAST, NORTH = 500_000, 5_000_000
LINES = {"OUTPUT_LINES": "memory:", "OUTPUT_SUMMARY": "memory:"}


def shape(kind, *points):
    text = ", ".join(f"{x + EAST} {y + NORTH}" for x, y in points)
    return f"Polygon(({text}))" if kind == "Polygon" else f"LineString({text})"


def box(west, south, east, north):
    return shape("Polygon", (west, south), (east, south), (east, north), (west, north), (west, south))


@pytest.fixture(scope="module")
def hairpin(make_layer):
    """A river whose ends are 100 m apart by land. The value is the distance from its start, in 100 m."""
    x = np.arange(50, 1000, 100.0)
    points = make_layer({"z": np.r_[x, 2100 - x] / 100}, EAST + np.r_[x, x], NORTH + np.repeat([-3, 104], 10))
    river = make_layer({}, wkt=[shape("Line", (0, 0), (1000, 0), (1000, 100), (0, 100))], name="streams")
    return {"INPUT": points, "VALUE": "z", "NETWORK": river, "COVARIANCE": "exponential(1, 9000)"}


def test_lines_cells_and_summary_are_the_same_realisations(run, hairpin, tmp_path):
    grid = {"EXTENT": f"{EAST},{EAST + 1100},{NORTH - 25},{NORTH + 125}", "CELL_SIZE": 50, "OUTPUT": tmp_path / "r.tif"}
    outcome = run(
        "simulate", load=True, **hairpin, **grid, **LINES, SPACING=50, THRESHOLD=15, REPORT=tmp_path / "r.html"
    )
    lines, summary, cells = outcome.table("OUTPUT_LINES"), outcome.table("OUTPUT_SUMMARY"), outcome.raster()
    values = lines[[f"sim_{number + 1}" for number in range(16)]].to_numpy().T
    assert values.mean(axis=0)[1:-1] == pytest.approx(np.arange(0.75, 20.5, 0.5), abs=0.15)
    assert cells[:, 2, :20] == pytest.approx(values[:, :20], abs=1e-5) and np.isnan(cells[:, 1, :19]).all()
    assert summary["mean"].to_numpy() == pytest.approx(values.mean(axis=1))
    assert summary.km_above.to_numpy() == pytest.approx(0.05 * (values > 15).sum(axis=1))
    assert summary.km_total.tolist() == pytest.approx([2.1] * 16) and "Length of river above 15" in outcome.report()
    assert outcome.layer("OUTPUT_LINES").renderer().classAttribute() == "sim_1"


def test_a_mask_keeps_its_stretches_unchanged_and_data_are_honoured(run, make_layer, hairpin):
    whole = run("simulate", **hairpin, **LINES, SPACING=100).table("OUTPUT_LINES")
    masked = run("simulate", **hairpin, **LINES, SPACING=100, MASK=make_layer({}, wkt=[box(0, -50, 400, 50)]))
    assert masked.table("OUTPUT_LINES").sim_9.tolist() == pytest.approx(whole.sim_9[:4].tolist())
    assert whole.sim_9[:10].tolist() == pytest.approx(np.arange(10) + 0.5) and "17 of them lie outside" in masked.log


def test_each_time_has_its_stretches(run, make_layer, hairpin, tmp_path):
    data = make_layer({"z": [2.0, 4.0], "day": ["2020-05-01", "2020-05-08"]}, [EAST + 50] * 2, [NORTH] * 2)
    settings = hairpin | {"INPUT": data, "TIME": "day", "COVARIANCE": "exponential(1, 3000) * time_exponential(5)"}
    outcome = run("simulate", **settings, **LINES, SPACING=100, REALISATIONS=3, REPORT=tmp_path / "r.html")
    lines = outcome.table("OUTPUT_LINES")
    assert lines.sim_3[[0, 21]].tolist() == pytest.approx([2, 4])
    assert outcome.table("OUTPUT_SUMMARY")["mean"][3] == pytest.approx(lines.sim_2[21:].mean())


def test_zone_means_are_by_length_of_river(run, make_layer, hairpin, tmp_path):
    shapes = [
        box(100, -500, 500, 50),
        box(0, 500, 900, 900),
        box(800, -9, 1100, 109),
        box(100, 50, 900, 150),
        box(0, 20, 9, 30),
    ]
    zones = make_layer({}, wkt=shapes)
    outcome = run("bmezones", **hairpin, ZONES=zones, THRESHOLD=15, OUTPUT="memory:", REPORT=tmp_path / "r.html")
    found = outcome.table().astype(float)
    assert found.bme_mean.tolist() == pytest.approx([3, np.nan, 10.5, 16, np.nan], abs=0.02, nan_ok=True)
    assert found.bme_weight.tolist() == pytest.approx([0.4, 0, 0.5, 0.8, 0])
    assert found.km_expect.tolist() == pytest.approx([0, np.nan, 0, 0.5, np.nan], abs=0.005, nan_ok=True)
    assert 0.47 < found.km_lower[3] < found.km_expect[3] < found.km_upper[3] < 0.53
    assert "2 zone(s) have no river" in outcome.log and "km above" in outcome.report()
    assert run("bmezones", **hairpin, ZONES=zones, OUTPUT="memory:").table().km_upper.isna().all()


def test_middle_fork_realisations_and_zones_agree_with_the_estimates(run, shared, make_layer):
    sites = pd.read_csv(shared / "data/middle_fork/sites.csv")
    layer = make_layer({"Temp": sites.Temp}, sites.X, sites.Y, crs="ESRI:102003")
    common = {"INPUT": layer, "VALUE": "Temp", "NETWORK": shared / "data/middle_fork/reaches.geojson", "THRESHOLD": 13}
    mapped = run("bmerivers", **common, SPACING=400, OUTPUT="memory:").table()
    drawn = run("simulate", **common, SPACING=400, REALISATIONS=1000, **LINES)
    values, expected = drawn.table("OUTPUT_LINES").filter(like="sim_"), mapped.length_m @ mapped.bme_exceed / 1000
    assert np.std((values.mean(axis=1) - mapped.bme_mean) / mapped.bme_sd) < 0.05
    assert np.median(values.std(axis=1) / mapped.bme_sd) == pytest.approx(1, abs=0.03)
    above = drawn.table("OUTPUT_SUMMARY").km_above
    assert above.mean() == pytest.approx(expected, abs=0.15 * above.std())
    basin = make_layer({}, wkt=["Polygon((-120 40, -110 40, -110 50, -120 50, -120 40))"], crs="EPSG:4326")
    zone = run("bmezones", **common, ZONES=basin, OUTPUT="memory:").table().iloc[0]
    assert zone.bme_weight == pytest.approx(260.9, abs=0.1)
    assert zone.bme_mean == pytest.approx(np.average(mapped.bme_mean, weights=mapped.length_m), abs=0.15 * zone.bme_sd)
    assert [zone.km_lower, zone.km_upper] == pytest.approx(above.quantile([0.05, 0.95]), abs=0.2 * above.std())


def test_without_a_network_the_other_outputs_are_still_written(run, hairpin):
    outcome = run("simulate", **hairpin | {"NETWORK": None}, **LINES, CELL_SIZE=100)
    assert "(OUTPUT_LINES) is not written" in outcome.log and len(outcome.table("OUTPUT_SUMMARY")) == 16


def test_bad_settings_are_refused(run, refused, make_layer, make_raster, hairpin):
    dry, wet = (make_layer({}, wkt=[box(0, south, 500, 500)]) for south in (400, -10))
    for name, settings, words in [
        ("simulate", {**LINES, "REALISATIONS": 1001}, "a limit of 1,000"),
        ("simulate", {**LINES, "REALISATIONS": 1000, "SPACING": 0.04}, "limit of 50,000,000 values"),
        ("simulate", {**LINES, "MASK": dry}, "No stretch"),
        ("simulate", {**LINES, "COVARIANCE": "gaussian(1, 900)"}, "not a valid covariance along a network"),
        ("bmezones", {"ZONES": dry}, "No river of 'streams'"),
        ("bmezones", {"ZONES": wet, "WEIGHTS": make_raster("people", np.ones((2, 2)))}, "weighted by length"),
    ]:
        with refused(words):
            run(name, **hairpin | settings)
