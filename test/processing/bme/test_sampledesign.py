"""`sampledesign` on synthetic samples."""

import numpy as np
import pytest
import shapely

WEST, SOUTH = 500_000, 5_000_000


@pytest.fixture
def wells(make_layer):
    x, y = np.random.default_rng(0).uniform(0, 500, (2, 30))
    values = ["<0.5" if value < 0.5 else f"{value:.3f}" for value in 2 * np.sin(x / 200) ** 2 + y / 1000]
    layer = make_layer({"z": values, "well": [f"w{row}" for row in range(30)]}, WEST + x, SOUTH + y)
    return {"INPUT": layer, "VALUE": "z", "COVARIANCE": "nugget(0.02) + exponential(0.5, 400)", "OUTPUT": "memory:"}


def places(outcome, name="OUTPUT"):
    points = [feature.geometry().asPoint() for feature in outcome.layer(name).getFeatures()]
    return np.array([(point.x() - WEST, point.y() - SOUTH) for point in points])


def test_places_in_a_mask_with_the_stations_and_a_report(run, wells, make_layer, tmp_path):
    ring = shapely.box(WEST, SOUTH, WEST + 1000, SOUTH + 1000) - shapely.Point(WEST + 700, SOUTH + 700).buffer(250)
    outputs = {"OUTPUT_STATIONS": "memory:", "REPORT": tmp_path / "r.html"}
    outcome = run("sampledesign", **wells, MASK=make_layer({}, wkt=[ring.wkt]), COUNT=6, STATION="well", **outputs)
    table, stations = outcome.table(), outcome.table("OUTPUT_STATIONS")
    assert table["rank"].tolist() == [1, 2, 3, 4, 5, 6] and table.gain.min() > 0
    assert -np.diff(table.remaining) == pytest.approx(table.gain[1:])
    assert shapely.contains_xy(ring, *(places(outcome) + np.array([WEST, SOUTH])).T).all()
    assert places(outcome).max(axis=1).min() > 500
    assert len(set(stations.station)) == 30 and stations.loss[0] == pytest.approx(stations.loss_alone.min())
    assert "What each sample gains" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_candidates_keep_their_fields_and_come_in_rank_order(run, wells, make_layer, tmp_path):
    x, y = np.array([[250, 5000, 900, 100, 901], [250, 5000, 900, 900, 900]])
    offered = make_layer({"name": list("abcde")}, WEST + x, SOUTH + y)
    settings = wells | {"OUTPUT": tmp_path / "new.gpkg", "CANDIDATES": offered, "COUNT": 5, "MIN_SPACING": 5}
    outcome = run("sampledesign", **settings, EXTENT=f"{WEST},{WEST + 1000},{SOUTH},{SOUTH + 1000} [EPSG:32632]")
    assert outcome.table()["rank"].tolist() == [1, 2, 3] and outcome.table()["name"].tolist()[1:] == ["d", "a"]
    assert "1 candidate(s) are outside" in outcome.log and "room for only 3" in outcome.log


def test_places_on_a_network_at_the_last_time(run, make_layer):
    river = make_layer({}, wkt=[f"LINESTRING ({WEST} {SOUTH}, {WEST + 900} {SOUTH}, {WEST + 900} {SOUTH + 900})"])
    data = make_layer({"z": [1.0, 2, 3, 2], "t": [1, 1, 2, 2]}, WEST + np.array([0, 300, 0, 600]), np.full(4, SOUTH))
    settings = {"VALUE": "z", "TIME": "t", "COVARIANCE": "exponential(1, 900) * time_exponential(5)", "COUNT": 2}
    outcome = run("sampledesign", INPUT=data, NETWORK=river, GOAL=1, THRESHOLD=2.4, OUTPUT="memory:", **settings)
    x, y = places(outcome).T
    assert np.minimum(np.abs(x - 900), np.abs(y)).max() < 1e-6 and y[0] > 0
    assert "are for 2" in outcome.log


def test_what_cannot_be_planned_is_refused(run, wells, refused):
    with refused("needs a .*THRESHOLD"):
        run("sampledesign", **wells, GOAL=1)
    with refused("too near an observation"):
        run("sampledesign", **wells, MIN_SPACING=5000)
