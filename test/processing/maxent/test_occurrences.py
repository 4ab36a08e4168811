"""Columns that change what a record means, and the checks of country, outliers and spelling. All data are synthetic."""

import numpy as np
import pandas as pd
import pytest

from entropia.algorithms.maxent import cleaning
from entropia.algorithms.validation.metrics import auc

TEMPORARY = "TEMPORARY_OUTPUT"
BOTH = {"OUTPUT": TEMPORARY, "OUTPUT_REMOVED": TEMPORARY}


@pytest.fixture
def clean(run, tmp_path):
    """`clean(name=[...])` cleans a file with those columns, and gives each row's reason and the log."""

    def call(columns, separator=",", **parameters):
        table = pd.DataFrame(columns)
        if not {"lon", "LONGITUDE"} & set(table):
            table["lon"], table["lat"] = 10 + np.arange(len(table)) / 10, 48.5
        table["row"] = np.arange(len(table)) + 10
        lines = [separator.join(map(str, row)) for row in [table.columns, *table.to_numpy(object)]]
        (tmp_path / "records.csv").write_text("\n".join(lines), encoding="utf-8")
        outcome = run("cleanoccurrences", FILE=tmp_path / "records.csv", **parameters, **BOTH)
        removed = outcome.table("OUTPUT_REMOVED")
        reasons = dict(zip(removed["row"].astype(int), removed["reason"], strict=True))
        return [reasons.get(row, "") for row in table["row"]], outcome.log

    return call


@pytest.fixture(scope="module")
def survey(shared):
    folder = shared / "cases" / "absence-column"
    return {"INPUT": folder / "survey.csv", "PREDICTORS": [folder / "temp.tif", folder / "rain.tif"]}


@pytest.mark.parametrize("as_points", [False, True])
def test_absences_are_not_fitted(run, survey, make_layer, as_points):
    table = pd.read_csv(survey["INPUT"])
    layer = make_layer({"PA": table["presence"]}, table["lon"], table["lat"], crs="EPSG:4326")
    outcome = run("maxent", **(survey | {"INPUT": layer} if as_points else survey), REPORT=TEMPORARY)
    assert "to 80 presences" in outcome.log
    assert outcome["AUC"] == pytest.approx(0.856, abs=0.001)
    assert "outranks an absence" in outcome.report()


def test_tests_are_against_absences(run, survey, make_layer):
    table = pd.read_csv(survey["INPUT"])
    found = table[table["presence"] == 1]
    training = make_layer({}, found["lon"], found["lat"], crs="EPSG:4326")
    given = survey | {"REMOVE_DUPLICATES": False}
    scores = run("maxent", **given, OUTPUT_SAMPLES=TEMPORARY).table("OUTPUT_SAMPLES")["predicted"].to_numpy()
    expected = auc(scores[table["presence"] == 1], scores[table["presence"] == 0])
    tested = run("maxent", **given | {"INPUT": training}, TEST=survey["INPUT"])
    assert tested["TEST_AUC"] == pytest.approx(expected, abs=1e-6)
    assert abs(expected - tested["AUC"]) > 0.005


def test_each_species_is_tested_against_its_own_absences(run, survey, make_layer):
    table = pd.read_csv(survey["INPUT"])
    both = pd.concat([table.assign(name="a"), table.assign(name="b", presence=1 - table["presence"])])
    columns = {"scientific_name": both["name"].tolist(), "presence": both["presence"]}
    layer = make_layer(columns, both["lon"], both["lat"], crs="EPSG:4326")
    rows = run("maxentbatch", **survey | {"INPUT": layer}, FOLDS=4, OUTPUT=TEMPORARY).table()
    alone = run("maxent", **survey, REPLICATES=4, REPLICATE_TYPE="block")
    assert rows["presences"].tolist() == [80, 228]  # some absences share a cell
    assert rows["test_auc"][0] == pytest.approx(alone["TEST_AUC"])


def test_an_inaturalist_export(run, shared, survey):
    file = shared / "cases" / "inaturalist-export" / "observations.csv"
    outcome = run("cleanoccurrences", FILE=file, MIN_YEAR=2023, **BOTH)
    reasons = outcome.table("OUTPUT_REMOVED")["reason"].value_counts().to_dict()
    assert (outcome["KEPT"], reasons) == (20, {"obscured": 10, "captive": 5, "uncertain": 5})
    assert "those of iNaturalist" in outcome.log
    assert run("cleanoccurrences", INPUT=file, MIN_YEAR=2024)["KEPT"] == 0
    assert run("cleanoccurrences", INPUT=file, MAX_UNCERTAINTY=0)["KEPT"] == 35
    log = run("maxent", **survey | {"INPUT": file}).log
    assert "5 left out, captive" in log and "10: the coordinates were blurred" in log


def test_an_unreadable_uncertainty_does_not_stop_a_model(run, survey, tmp_path):
    pd.read_csv(survey["INPUT"]).assign(positional_accuracy="good").to_csv(tmp_path / "survey.csv", index=False)
    outcome = run("maxent", **survey | {"INPUT": tmp_path / "survey.csv"})
    assert "to 80 presences" in outcome.log and "'good'" in outcome.log


def test_an_ebird_export(clean):
    columns = {
        "GLOBAL UNIQUE IDENTIFIER": "URN:1",
        "SCIENTIFIC NAME": "Parus major",
        "EXOTIC CODE": ["", "N", "X", "", "", "", ""],
        "OBSERVATION COUNT": ["X", "2", "1", "0", "1", "1", "1"],
        "LOCALITY": ['"Old mill', *["Pond"] * 6],
        "OBSERVATION DATE": ["2020-01-01"] * 6 + ["1980-01-01"],
        "SAMPLING EVENT IDENTIFIER": "S1",
        "EFFORT DISTANCE KM": ["", 1.5, "", "", 40, "", ""],
        "HAS MEDIA": [0, 1, 0, 0, 0, 0, 0],
        "APPROVED": [1, 1, 1, 1, 1, 0, 1],
    }
    reasons, log = clean(columns, "\t", MIN_YEAR=2000)
    assert reasons == ["", "", "captive", "absence", "uncertain", "unverified", "too_old"]
    assert "those of eBird" in log and "HAS MEDIA" not in log


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("Presence", ["1.0", "0.0", "3"]),
        ("pres_abs", ["P", "A", "p"]),
        ("occ", [1, 0, 1]),
        ("present", [1, -1, 1]),
        ("Detected?", ["Yes", "no", "Y"]),
        ("species_observed", ["TRUE", "FALSE", "TRUE"]),
        ("Lynx", ["present", "Absent", "present"]),
        ("absent", [0, 1, 0]),
        ("abundance", ["", 0, "10-20"]),
        ("Number seen", [4, 0, 2]),
        ("occurrenceStatus", ["", "ABSENT", "common"]),
        ("是否出现", ["是", "否", "是"]),
    ],
)
def test_presence_columns_as_people_write_them(clean, name, values):
    assert clean({name: values})[0] == ["", "absence", ""]


def test_a_typed_field_wins_and_doubts_are_named(clean, refused):
    assert clean({"presence": [1, 0], "lynx": [0, 1]}, PRESENCE="lynx")[0] == ["absence", ""]
    assert clean({"presence": [1, "NA", 0]})[0] == ["", "no_answer", "absence"]
    assert clean({"seen": ["x", "", "x"]})[0] == ["", "no_answer", ""]
    reasons, log = clean({"photo_count": [0, 3], "lynx": [0, 1], "pb": [0, 12.5], "status": ["ok", "late"]})
    assert reasons == ["", ""] and "column(s) 'lynx', which" in log
    with refused("holds 'maybe'"):
        clean({"presence": ["yes", "maybe"]})
    with refused("only 1 and 2"):
        clean({"presence": [1, 2]})
    with refused("any of 'lynx_seen', 'wolf_seen'"):
        clean({"lynx_seen": [1, 0], "wolf_seen": [0, 1]})


def test_records_outside_their_country(clean):
    places = [
        ("DE", 10.0, 50.0, ""),
        ("Germany", 7.7, 48.58, ""),  # a few km over the border
        ("DEU", 2.3, 47.5, "wrong_country"),
        ("DE", 6.5, 55.0, ""),  # in the North Sea
        ("DE", -30.0, 50.0, "wrong_country"),
        ("NA", 17.0, 22.0, "wrong_country"),  # Namibia, without its minus sign
        ("FJ", 180.05, -16.8, ""),
        ("United States", -66.5, 18.2, ""),
        ("Atlantis", 1.0, 1.0, ""),
    ]
    table = pd.DataFrame(places, columns=["country", "lon", "lat", "expected"])
    reasons, log = clean(table)
    assert reasons == table["expected"].tolist() and "'Atlantis'" in log
    assert not any(clean(table, COUNTRIES=False)[0])


def test_far_outliers_and_spellings(clean, run, bradypus):
    names = ["Lynx lynx"] * 28 + ["Lynx linx", "Lynx lynx"]
    columns = {"species": names, "lon": [*np.linspace(10, 13, 29), -3.7], "lat": [*np.linspace(47, 49, 29), 40.4]}
    reasons, log = clean(columns)
    assert reasons == [""] * 29 + ["outlier"] and "'Lynx linx', 'Lynx lynx'" in log
    assert not any(clean(columns, OUTLIER_DISTANCE=0)[0])
    assert "far from the other" not in run("cleanoccurrences", INPUT=bradypus["INPUT"]).log


def test_a_widespread_or_divided_range_has_no_outliers():
    rng = np.random.default_rng(0)
    assert not cleaning.outliers(rng.uniform(-180, 180, 40), rng.uniform(-60, 60, 40), 500).any()
    assert not cleaning.outliers(rng.normal([10] * 190 + [-80] * 10), rng.normal(45, 1, 200), 500).any()


def test_names_that_look_alike():
    alike = [["Picea abies", "P. abies", "Picea_abies (L.) Karst."], ["Motacilla alba", "Motacilla albus"]]
    others = ["Abies alba", "Quercus alba", "Carex sp.", "Carex spp.", "plant01", "plant02", "银杏", "银杉"]
    assert cleaning.look_alikes([*alike[0], *alike[1], *others]) == alike
