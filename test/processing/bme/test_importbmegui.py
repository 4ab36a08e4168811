"""BMEGUI's files as layers."""

import numpy as np
import pandas as pd
import pytest

EVERY_TYPE = """X,Y,T,ID,Type,Val1,Val2,Val3,Val4,depth
0,0,1,007,0,5,5,0,0,1.5
1,0,2,a,1,1,3,0,0,2
2,0,3,b,2,4,0.5,0,0,2
3,0,4,c,3,1,9,2,0,2
4,0,5,d,4,2,3,0,6,2
"""
NAN = np.nan
EXPECTED = [[5, NAN, NAN, NAN], [NAN, NAN, 1, 3], [4, 0.5, NAN, NAN], [2, NAN, 1, 9], [2, 3, 0, 6]]
FIELDS = {"VALUE": "value", "SD": "sd", "LOWER": "lower", "UPPER": "upper", "TIME": "time"}


@pytest.fixture
def load(run, tmp_path):
    def call(text, name="data.csv", **parameters):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return run("importbmegui", **{"INPUT": tmp_path / name, "PLANE": True, "OUTPUT": "memory:", **parameters})

    return call


def as_geoeas(text):
    header, *rows = text.splitlines()
    return "\n".join(["A title", str(header.count(",") + 1), *header.split(","), *(r.replace(",", "  ") for r in rows)])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("data.csv", EVERY_TYPE),
        ("DATA.CSV", "Wells, 2004\n\n" + EVERY_TYPE.replace(",", ";").replace(".", ",").lower() + ";;;\n"),
        ("data.txt", as_geoeas(EVERY_TYPE)),
        ("data.txt", as_geoeas(EVERY_TYPE).replace("A title", "")),
        ("data.txt", EVERY_TYPE.replace(",", "\t")),
    ],
)
def test_every_type(load, name, text):
    table = load(text, name).table()
    np.testing.assert_array_equal(table[["value", "sd", "lower", "upper"]].astype(float), EXPECTED)
    assert (table.station[0], table.time[4], table.depth[0]) == ("007", 5, 1.5)


def test_the_layer_feeds_the_next_step(load, run, tmp_path):
    path = load(EVERY_TYPE, OUTPUT=tmp_path / "rows.gpkg", DAY_ZERO="2003-12-31")["OUTPUT"]
    outcome = run("explore", INPUT=path, **FIELDS, OUTPUT="memory:")
    assert "1 hard, 1 Gaussian, 1 interval, 1 triangular, 1 truncated Gaussian" in outcome.log
    assert outcome.table().time[0].toString("yyyy-MM-dd") == "2004-01-01"


def test_both_forms_of_the_new_jersey_file(run, shared):
    csv, geoeas = (
        run(
            "importbmegui", INPUT=shared / f"data/nj_water_quality/nj_samples.{kind}", CRS="EPSG:4326", OUTPUT="memory:"
        )
        for kind in ("csv", "txt")
    )
    pd.testing.assert_frame_equal(csv.table(), geoeas.table())
    assert "121 hard, 248 interval" in csv.log


def test_columns_by_other_names_and_numbers(load, refused):
    assert load("Longitude,Latitude,Time (day),Station ID,PM2.5\n1,2,3,4,<5\n").table().upper[0] == 5
    with refused("which column is X"):
        load("a,b,c,d\n1,2,3,4\n")
    assert load("a,b,c,d\n1,2,3,4\n", X="b", Y="1", TIME="C").table().value[0] == 4


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("3,1,9,2", "3,1,2,9", r"row 5\).*lower, upper, mode"),
        ("a,1,1,3", "a,1,3,1", r"row 3\).*lower bound is above"),
        ("a,1,1,3", "a,1,1,", "type 1 needs Val1 to Val2"),
        ("a,1,1,3", "a,7,1,3", "type must be 0"),
        ("4,0.5", "4,high", "'high' is not a number"),
        ("Type", "Kind", "which column is .*TYPE"),
        (EVERY_TYPE, "1,2,3,4\n5,6,7,8\n", "header row"),
        (EVERY_TYPE, "X,Y,T,Val\n", "no rows"),
        (EVERY_TYPE, as_geoeas(EVERY_TYPE) + "\n1 2 3", "Line 18 .* 3 cells"),
    ],
)
def test_bad_data(load, refused, old, new, message):
    with refused(message):
        load(EVERY_TYPE.replace(old, new))


def test_a_code_for_missing_is_no_value(load):
    outcome = load("x,y,t,value\n0,0,1,3\n1,0,1,4\n2,0,1,-9999\n")
    assert outcome.table().value.isna().tolist() == [False, False, True]
    assert "1 value(s) of -9999 count as missing" in outcome.log


def test_the_crs_must_be_stated_and_fit(load, refused):
    with refused("state no CRS"):
        load(EVERY_TYPE, PLANE=False)
    with refused("not on the Earth"):
        load("x,y,t,value\n500000,5000000,1,3\n", PLANE=False, CRS="EPSG:4326")


def test_the_raritan_network(run, shared, refused):
    outputs = {"CRS": "EPSG:4326", "OUTPUT_RIVER": "memory:", "OUTPUT_OUTLET": "memory:"}
    outcome = run("importbmegui", RIVER=shared / "data/raritan_river/network.csv", **outputs)
    assert len(outcome.table("OUTPUT_RIVER")) == 249
    np.testing.assert_allclose(outcome.table("OUTPUT_OUTLET"), [[-74.9945, 40.6394]], atol=1e-4)
    with refused("A data file goes in .*INPUT"):
        run("importbmegui", RIVER=shared / "data/raritan_river/samples.csv", **outputs)


@pytest.mark.parametrize(
    "text", ["0,0\n3,4.5\nNaN,NaN\n3,4.5\n3,9\nNaN,NaN\n0,0\n", "x;y\r\n0;0\r\n3;4,5\r\nnan;nan\r\n\r\n3;4,5\r\n3;9"]
)
def test_river_files_as_people_save_them(run, tmp_path, text):
    (tmp_path / "river.csv").write_text(text)
    outcome = run("importbmegui", RIVER=tmp_path / "river.csv", PLANE=True, OUTPUT_RIVER="memory:")
    lines = [feature.geometry().asWkt() for feature in outcome.layer("OUTPUT_RIVER").getFeatures()]
    assert lines == ["LineString (0 0, 3 4.5)", "LineString (3 4.5, 3 9)"]
