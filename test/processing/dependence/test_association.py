"""The association matrix and the dependence tree: inputs, messages and null models."""

import numpy as np
import pandas as pd
import pytest
from scipy.ndimage import gaussian_filter


@pytest.fixture
def z():
    return np.random.default_rng(0).normal(size=(6, 400))


def pairs(outcome):
    return outcome.table().set_index(["a", "b"])


def test_a_bent_relation_is_seen_and_explained(run, make_layer, z, tmp_path):
    columns = {"x": z[0], "<b>$y$": np.where(z[3] > 1, np.nan, z[0] ** 2 + 0.1 * z[1]), "other": z[2]}
    outputs = {"OUTPUT": "memory:", "OUTPUT_GROUPS": "memory:", "REPORT": tmp_path / "a.html"}
    outcome = run("association", INPUT=make_layer(columns), REPLICATES=19, **outputs)
    bent = pairs(outcome).loc["x", "<b>$y$"]
    assert (bent.strength > 0.95, abs(bent.spearman) < 0.2, bent.n, bent.p) == (True, True, np.sum(z[3] <= 1), 0.05)
    groups = outcome.table("OUTPUT_GROUPS").set_index("variable").cluster
    assert groups["x"] == groups["<b>$y$"] != groups["other"]
    assert "What correlation misses" in outcome.report()
    assert "<b>" not in outcome.report()


def test_the_tree_is_drawn_even_in_parts(run, make_layer, z, tmp_path):
    early = np.where(np.arange(400) < 200, 1, np.nan)
    columns = {"a": z[0] * early, "b": (z[0] + z[1]) * early, "c": z[2] * early[::-1], "d": z[3] * early[::-1]}
    outcome = run(
        "dependencetree", INPUT=make_layer(columns), REPLICATES=19, OUTPUT="memory:", REPORT=tmp_path / "t.html"
    )
    assert sorted("".join(sorted(pair)) for pair in pairs(outcome).index) == ["ab", "cd"]
    assert "4 pair(s) have too few rows" in outcome.log
    assert "falls into 2 parts" in outcome.report()


def test_constant_text_and_short_columns_get_clear_messages(run, refused, make_layer, z):
    layer = make_layer({"x": z[0], "y": z[1], "flat": 0 * z[0], "soil": np.where(z[0] > 0, "clay", "sand")})
    outcome = run("association", INPUT=layer, OUTPUT="memory:")
    assert list(pairs(outcome).index) == [("x", "y")]
    assert "'flat' is constant" in outcome.log
    assert "identifiers: soil" in outcome.log
    with refused("'flat' is constant"):
        run("association", INPUT=layer, FIELDS=["x", "flat"])
    with refused("field 'soil'.*not a number.*Categorical fields"):
        run("association", INPUT=layer, FIELDS=["x", "soil"])
    with refused("at least 2"):
        run("association", INPUT=layer, FIELDS=["x", "X"])
    with refused("no field 'depth'"):
        run("association", INPUT=layer, FIELDS=["x", "depth"])
    for rows in (0, 5):
        with refused(f"Too few rows: {rows}"):
            run("dependencetree", INPUT=make_layer({"x": z[0, :rows], "y": z[1, :rows]}), FIELDS=["x", "y"])
    with refused("Choose an input layer"):
        run("association")


def test_a_slip_among_numbers_is_not_passed_over(run, refused, make_layer, z):
    columns = {"day": ["01/02/2005"] * 400, "x": z[0], "y": z[1], "typed": ["1O.5", *z[2, 1:].astype(str)]}
    with refused("field 'typed', '1O.5' is not a number"):
        run("association", INPUT=make_layer(columns))


def test_a_row_of_totals_and_a_title_are_not_taken_for_data(run, tmp_path, z):
    rows = [*(5 + z[:2].T), (5 + z[:2]).sum(axis=1)]
    np.savetxt(tmp_path / "totals.csv", rows, "%.3f", ";", header="a;b", comments="")
    (pair,) = run("association", INPUT=tmp_path / "totals.csv", OUTPUT="memory:").table().itertuples()
    assert (pair.n, pair.pearson) == (400, pytest.approx(np.corrcoef(z[:2])[0, 1], abs=1e-3))
    np.savetxt(tmp_path / "titled.csv", rows, "%.3f", ",", header="sep=,\na,b", comments="")
    assert run("association", INPUT=tmp_path / "titled.csv", OUTPUT="memory:").table()["mi"].tolist() == [pair.mi]


def test_text_can_be_classes(run, make_layer, z):
    soil = np.where(z[0] > 0, np.where(z[1] > 0, "clay", " Clay"), "sand")
    layer = make_layer({"x": z[0], "soil": soil})
    (pair,) = (
        run("association", INPUT=layer, FIELDS=["x"], CATEGORICAL_FIELDS=["soil"], OUTPUT="memory:")
        .table()
        .itertuples()
    )
    assert pair.mi == pytest.approx(np.log(2), abs=0.03)
    assert pd.isna(pair.pearson)


def test_rasters_give_what_their_cells_give_as_a_table(run, make_raster, make_layer, z):
    bands = np.clip(100 + 10 * np.cumsum(z[:3], axis=0), 1, 254).astype(np.uint8)
    bands[1, :50] = 0
    raster = make_raster("scene", bands.reshape(3, 20, 20), nodata=0, bands=list("abc"))
    table = make_layer(dict(zip("abc", np.where(bands > 0, bands, np.nan), strict=True)))
    found = run("association", RASTERS=[raster], OUTPUT="memory:").table()
    pd.testing.assert_frame_equal(found, run("association", INPUT=table, OUTPUT="memory:").table())
    assert list(found.n) == [350, 400, 350]


def test_a_large_or_mostly_empty_raster_is_sampled_evenly(run, make_raster):
    values = np.random.default_rng(0).normal(size=(2, 600, 700)).cumsum(axis=0).astype(np.float32)
    values[:, 200:] = np.nan
    outcome = run("association", RASTERS=[make_raster("v", values)], MAX_CELLS=10_000, REPLICATES=19, OUTPUT="memory:")
    (pair,) = outcome.table().itertuples()
    assert 9000 < pair.n < 11_000
    assert pair.mi == pytest.approx(np.log(2) / 2, abs=0.03)
    assert "shifting the rasters" in outcome.log


def test_rasters_are_read_at_points_beside_fields(run, make_raster, make_layer, z):
    rows, columns = np.divmod(np.arange(400), 20)
    layer = make_layer({"measured": z[0] + 0.1 * z[1]}, 500_150 + 100 * columns, 4_999_950 - 100 * rows)
    shifted = make_raster("rain", np.roll(z[0].reshape(20, 20), 1, axis=1))
    outcome = run("association", INPUT=layer, FIELDS=["measured"], RASTERS=[shifted], OUTPUT="memory:")
    assert pairs(outcome).loc["measured", "rain"].n == 380
    assert pairs(outcome).loc["measured", "rain"].pearson > 0.99
    assert "20 point(s) of 'samples' lie off" in outcome.log


def test_chance_suits_the_data(run, make_layer, z):
    def judged(columns, *places, **more):
        outcome = run("association", INPUT=make_layer(columns, *places), REPLICATES=19, OUTPUT="memory:", **more)
        assert outcome.table().p[0] == 0.05
        return outcome.log

    smooth, random = gaussian_filter(z[0].reshape(20, 20), 1.5).ravel(), np.random.default_rng(1)
    order = random.permutation(400)
    related, (x, y) = {"a": smooth, "b": smooth + 0.05 * z[1]}, np.divmod(np.arange(400), 20)
    assert "along the rows" in judged(related)
    assert "along the rows" in judged(related, *random.random((2, 400)))
    assert "random fields" in judged({key: values[order] for key, values in related.items()}, x[order], y[order])
    assert "along the rows" in judged({key: values[np.argsort(smooth)] for key, values in related.items()})
    assert "shifts in time" in judged({**related, "t": y, "site": x}, TIME="t", STATION="site")


def test_a_column_of_row_numbers_does_not_make_smooth_series_dependent(run, make_layer):
    series = gaussian_filter(np.random.default_rng(0).normal(size=(8, 500)), (0, 4))
    layer = make_layer({"row": np.arange(500), **dict(zip("abcdefgh", series, strict=True))})
    found = run("association", INPUT=layer, REPLICATES=19, OUTPUT="memory:").table().query("a != 'row'")
    assert found.mi.min() > 0.1
    assert np.mean(found.p <= 0.05) < 0.2


def test_a_trend_is_warned_of(run, make_layer, z):
    layer = make_layer({"rising": np.arange(400) / 40 + z[0], "level": z[1]})
    assert "rising: the pattern reaches over" in run("association", INPUT=layer, REPLICATES=19).log


def test_cancelling_writes_nothing(run, refused, make_layer, z, tmp_path):
    from qgis.core import QgsProcessingFeedback

    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent > 10 and feedback.cancel())
    layer = make_layer(dict(zip("abcdef", z, strict=True)))
    with refused("Cancelled"):
        run("association", feedback, INPUT=layer, REPLICATES=9999, OUTPUT=tmp_path / "pairs.csv")
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("shown_by", ["points", "polygons", "station", "station and time", "the user"])
def test_rows_copied_by_a_join_give_the_clean_table_s_result(run, make_layer, z, shown_by):
    columns, rows = {"a": z[0], "b": z[1], "bent": z[0] ** 2}, np.repeat(np.arange(400), 1 + np.arange(400) % 4)
    clean = run("association", INPUT=make_layer(columns), OUTPUT="memory:")
    places, settings = {
        "points": ({"x": rows // 20, "y": rows % 20}, {}),
        "polygons": ({"wkt": [f"Polygon(({i} 0, {i + 1} 0, {i} 1, {i} 0))" for i in rows]}, {}),
        "station": ({}, {"STATION": "sample"}),
        "station and time": ({}, {"STATION": "well", "TIME": "t"}),
        "the user": ({}, {"REPEATS": "rows"}),
    }[shown_by]
    keys = {"sample": rows, "well": rows // 20, "t": rows % 20}
    joined = make_layer({name: values[rows] for name, values in columns.items()} | keys, **places)
    inputs = {"INPUT": joined, "FIELDS": list(columns), "OUTPUT": "memory:"}
    outcome = run("association", **inputs, **settings)
    pd.testing.assert_frame_equal(outcome.table(), clean.table())
    assert "600 row(s) copy another" in outcome.log
    assert "count once" not in clean.log
    assert set(run("association", **inputs, **settings | {"REPEATS": "keep"}).table().n) == {1000}


@pytest.mark.parametrize("wells", [0, 50, 2000])
def test_three_metals_with_non_detects_at_half_their_limits_keep_every_row(run, make_layer, wells):
    random = np.random.default_rng(0)
    true, limits = np.exp(random.normal(size=(3, 2000)) + random.normal(size=2000)), random.choice([0.5, 1, 2], 2000)
    metals = dict(zip(["As", "Cd", "Pb"], np.where(true < limits, limits / 2, true.round(2)), strict=True))
    places = [np.arange(2000) % wells] * 2 if wells else []
    outcome = run("association", INPUT=make_layer(metals, *places), OUTPUT="memory:")
    assert list(outcome.table().n) == [2000] * 3
    assert outcome.table().pearson[0] == pytest.approx(np.corrcoef(metals["As"], metals["Cd"])[0, 1])


def test_the_values_of_a_site_count_once_among_its_records(run, make_layer, z):
    sites = np.repeat(np.arange(80), 5)
    layer = make_layer({"depth": z[0, sites], "slope": z[1, sites], "reading": z[2]}, sites, sites)
    outcome = run("association", INPUT=layer, OUTPUT="memory:")
    assert (list(outcome.table().n), outcome.table().mi.max() < 0.15) == ([80, 400, 400], True)
    assert "'depth' and 'slope': 320 row(s), which leaves 80" in outcome.log


def test_points_in_one_cell_count_once_even_on_coarse_rasters(run, make_raster, make_layer, z):
    rows, columns = np.divmod(np.repeat(np.arange(400), 1 + np.arange(400) % 7), 20)
    layer = make_layer({"id": np.arange(len(rows))}, 500_050 + 100 * columns, 4_999_950 - 100 * rows)
    rasters = [make_raster("coarse", (2 * z[:2]).round().reshape(2, 20, 20))]
    outcome = run("association", INPUT=layer, RASTERS=rasters, OUTPUT="memory:", REPLICATES=19)
    assert outcome.table().mi[0] == run("association", RASTERS=rasters, OUTPUT="memory:").table().mi[0]
    assert f"{len(rows) - 400:,} point(s) of 'samples' repeat a cell" in outcome.log
