"""A table as people save it gives the clean file's result, or a message that names the cause."""

import re

import numpy as np
import pandas as pd
import pytest

HEADER = "station,date,lon,lat,zinc,copper,cover"


def rows():
    random = np.random.default_rng(1)
    for day, (common, own, lon, lat) in enumerate(random.normal(size=(60, 4))):
        date, cover = np.datetime64("2005-01-01") + np.timedelta64(day, "D"), "Forest" if common > 0 else "Grass"
        zinc, copper = 150 + 40 * common + 50 * (day > 30), 20 + 5 * common + own
        yield f"Site {day % 2},{date},{5 + lon / 9:.4f},{50 + lat / 9:.4f},{zinc:.2f},{copper:.2f},{cover}\n"


BODY = "".join(rows())
CLEAN = f"{HEADER}\n{BODY}"
SAVED = {
    "semicolons and decimal commas": CLEAN.replace(",", ";").replace(".", ","),
    "byte order mark and Windows line ends": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "capitals": f"{HEADER.upper()}\n{BODY}",
    "padding and empty rows": CLEAN.replace(",", ", ").replace("\nSite 1", "\n\nSite 1"),
    "a no-break space": CLEAN.replace("Site 0", "Site\xa00", 3),
    "NUL as padding": CLEAN.replace("Site 0", "Site 0\0\0", 3),
    "dates as numbers": re.sub(r"(2005)-(..)-(..)", r"\1\2\3.0", CLEAN),
    "title": f"Soil survey\n\n{CLEAN}",
    "title from a spreadsheet": f"土壤调查,,,,,,\nExported:,2024-05-01,,,,,\n,,,,,,\n{CLEAN}",
    "title with commas over semicolons": "Zinc, copper and cover, 2005\n" + CLEAN.replace(",", ";"),
    "comments": f"# site, date, place, place, metal, metal, class\n{CLEAN}",
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "groups above the names": f",,Place,,Metals,,\n{CLEAN}",
    "names on two rows": f"station,date,Place,,Metals,,cover\n,,lon,lat,zinc,copper,\n{BODY}",
    "units": f"{HEADER}\n,,°E,°N,mg/kg,mg/kg,\n{BODY}",
    "totals": f"{CLEAN}Total,,300,3000,9999.5,1200,\n",
    "day first": re.sub(r"(2005)-(..)-(..)", r"\3/\2/\1", CLEAN),
    "Chinese dates and text": re.sub(r"(2005)-(..)-(..)", r"\1年\2月\3日", CLEAN.replace("Site", "站点")),
}
READERS = {
    "association": ({"FIELDS": ["zinc", "copper"]}, ["n", "mi"]),
    "changepoint": ({"VALUE": "zinc", "TIME": "date", "STATION": "station"}, ["probability"]),
    "cleanoccurrences": ({}, ["lon", "lat"]),
    "importbmegui": ({"X": "lon", "Y": "lat", "VALUES": "zinc", "TIME": "date", "CRS": "EPSG:4326"}, ["value"]),
    "applytofeatures": ({}, ["p_forest"]),
}


def number(value):
    return np.nan if value is None else float(str(value).replace(",", "."))


@pytest.fixture(scope="module")
def results(run, tmp_path_factory):
    def of(text):
        folder = tmp_path_factory.mktemp("saved")
        (file := folder / "survey.csv").write_bytes(text.encode())
        model = run("bayesnet", INPUT=file, TARGET="cover", FIELDS=["copper"], OUTPUT_MODEL=folder / "net.json")
        for name, (parameters, fields) in READERS.items():
            more = {"MODEL": model["OUTPUT_MODEL"]} if name == "applytofeatures" else {}
            table = run(name, INPUT=file, **parameters, **more, OUTPUT="memory:").table().rename(columns=str.lower)
            yield table[fields].apply(lambda column: column.map(number))

    return of


@pytest.mark.parametrize("how", SAVED)
def test_every_reader_gives_the_clean_result(results, how):
    for name, found, expected in zip(READERS, results(SAVED[how]), results(CLEAN), strict=True):
        pd.testing.assert_frame_equal(found, expected, obj=name)


def test_what_is_passed_over_is_logged(run, tmp_path):
    (tmp_path / "a.csv").write_text(f"Title\n{SAVED['units']}Total,,1,2,3,4,\n", encoding="utf-8")
    log = run("association", INPUT=tmp_path / "a.csv", FIELDS=["zinc", "copper"]).log
    assert "1 row(s) above the header" in log
    assert "taken as units, and passed over: °E, °N, mg/kg, mg/kg" in log
    assert "holds totals" in log


def test_fields_chosen_under_the_names_that_qgis_shows_are_found(run, tmp_path):
    (tmp_path / "a.csv").write_text(f"Title,,,,,,\n{CLEAN}")
    pairs = run("association", INPUT=tmp_path / "a.csv", FIELDS=["field_5", "field_6"], OUTPUT="memory:").table()
    assert pairs[["a", "b", "n"]].to_numpy().tolist() == [["zinc", "copper", 60]]


@pytest.mark.parametrize(
    ("text", "header", "first_data_row"),
    [
        ("x,z\n1,ND\n2,3\n3,4\n", ["x", "z"], 1),
        ("site,z\nA,high\nB,3\nC,4\n", ["site", "z"], 1),
        (",,,z\n1,2,3,4\n5,6,7,8\n", ["field_1", "field_2", "field_3", "z"], 1),
        ("z\n1\n2\n", ["z"], 1),
        ("a,b,c\nx,y,y\nx,x,x\ny,x,z\n", ["a", "b", "c"], 1),
        ("site,2004,2005\nA,1,2\nB,3,4\n", ["site", "2004", "2005"], 1),
    ],
)
def test_data_are_not_taken_for_a_title_or_units(qgis_app, text, header, first_data_row):
    from entropia.processing.layers.vector.text_layout import find_layout

    layout = find_layout(text.splitlines(), [], quoted=True)
    assert (layout.header, layout.first_data_row) == (header, first_data_row)


def test_a_class_called_total_is_kept(run, tmp_path):
    (tmp_path / "a.csv").write_text(CLEAN.replace("Site 1", "Total"))
    assert run("association", INPUT=tmp_path / "a.csv", FIELDS=["zinc", "lon"], OUTPUT="memory:").table().n[0] == 60


def test_a_delimited_text_layer_with_a_title_is_explained(run, refused, tmp_path):
    from qgis.core import QgsVectorLayer

    (tmp_path / "a.csv").write_text(SAVED["title"])
    layer = QgsVectorLayer((tmp_path / "a.csv").as_uri(), "a", "delimitedtext")
    with refused("has no field 'zinc'.*header of 'a.csv' is on line 3.*discard the 2 line"):
        run("explore", INPUT=layer, VALUE="zinc")


@pytest.mark.parametrize(("code", "declared"), [(-999, ""), (-99, ""), (99999, ""), (-3.4e38, ""), (777, "777")])
def test_all_readers_agree_on_codes_for_missing(run, make_layer, tmp_path, code, declared):
    x, y, z = np.random.default_rng(0).uniform(1, 100, (3, 80))
    z[:3] = code
    layer = make_layer({"z": z, "east": x, "high": y > 50, "t": np.arange(80)}, x, y)
    for name, parameters in {
        "explore": {"VALUE": "z"},
        "association": {"FIELDS": ["z", "east"]},
        "changepoint": {"VALUE": "z", "TIME": "t"},
        "bayesnet": {"TARGET": "high", "FIELDS": ["z", "east"]},
    }.items():
        log = run(name, INPUT=layer, MISSING=declared, **parameters).log
        assert f"'z': 3 value(s) of {code:g} count as missing." in log, name
        assert ("is taken as a code" in log) == (not declared)
