"""Cleaning occurrences, drawing background, and many species at once."""

import zipfile
from pathlib import Path

import numpy as np
import pytest

TEMPORARY = "TEMPORARY_OUTPUT"
BOTH = {"OUTPUT": TEMPORARY, "OUTPUT_REMOVED": TEMPORARY}
GOOD = {
    "gbifID": "007",
    "species": "Bradypus variegatus",
    "countryCode": "BR",
    "locality": "río",
    "occurrenceStatus": "PRESENT",
    "decimalLatitude": "-3.1",
    "decimalLongitude": "-60.2",
    "coordinateUncertaintyInMeters": "",
    "eventDate": "1960-01-01/1995-12-31",
    "basisOfRecord": "HUMAN_OBSERVATION",
    "georeferenceRemarks": "",
}
FAULTS = [
    ("absence", {"occurrenceStatus": "ABSENT"}),
    ("no_coordinates", {"decimalLatitude": ""}),
    ("zero_zero", {"decimalLatitude": "0", "decimalLongitude": "0.0"}),
    ("swapped_axes", {"decimalLatitude": "-100", "decimalLongitude": "20"}),
    ("swapped_axes", {"decimalLatitude": "-60.25", "decimalLongitude": "-3.15"}),
    ("impossible_coordinates", {"decimalLatitude": "300"}),
    ("fossil", {"basisOfRecord": "FOSSIL_SPECIMEN"}),
    ("captive", {"basisOfRecord": "LivingSpecimen"}),
    ("uncertain", {"coordinateUncertaintyInMeters": "50000"}),
    ("centroid", {"georeferenceRemarks": "Centroid of the province"}),
    ("centroid", {"countryCode": "BO", "decimalLatitude": "-16.71", "decimalLongitude": "-64.68"}),
    ("too_old", {"eventDate": "1901-05"}),
    ("duplicate", {}),
]


@pytest.mark.parametrize("form", ["INPUT", "FILE", "zip"])
def test_a_gbif_download_as_it_comes(run, tmp_path, form):
    rows = [GOOD | {"decimalLatitude": f"-{3.1 + step / 10:.1f}"} for step in range(12)]
    rows[1]["locality"] = '"5 km from the road'
    rows += [GOOD | {"species": "Choloepus didactylus"}] + [GOOD | fault for _, fault in FAULTS]
    file = tmp_path / "0012345-download.csv"
    file.write_text("\n".join("\t".join(cells) for cells in [GOOD, *(row.values() for row in rows)]), encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as archive:
        archive.write(file, file.name)
    given = {"FILE": tmp_path / "download.zip"} if form == "zip" else {form: file}
    outcome = run("cleanoccurrences", **given, MIN_YEAR=1970, **BOTH)
    assert outcome.table("OUTPUT_REMOVED")["reason"].tolist() == [reason for reason, _ in FAULTS]
    kept = outcome.table()
    assert (len(kept), kept["locality"][1], kept["gbifID"][0]) == (13, '"5 km from the road', "007")
    assert (outcome.layer().crs().authid(), outcome.layer().extent().xMinimum()) == ("EPSG:4326", -60.2)


@pytest.mark.parametrize(
    "text",
    [
        "issue,lon,lat\nA;B,-60.5,-3.25\nA;C,-61,-4\n",
        ",lon,lat\n0,-60.5,-3.25\n1,-61,-4\n",
        "species,dd long,dd lat\nsloth,-60.5,-3.25\nsloth,-61,-4\n",
        "\ufeffMy survey;;\r\n;;\r\nSpecies;LAT;Lon\r\nsloth;-3,25;-60,5\r\n;;\r\n\r\nSloth; -4 ;-61\r\n",
        'species\tx\ty\n"sloth"\t"-60.5"\t-3.25\t\nsloth\t−61\t-4\n',
    ],
)
def test_samples_files_as_people_save_them(run, tmp_path, text):
    (tmp_path / "samples.csv").write_text(text, encoding="utf-8", newline="")
    outcome = run("cleanoccurrences", FILE=tmp_path / "samples.csv", **BOTH)
    assert [tuple(row.geometry().asPoint()) for row in outcome.layer().getFeatures()] == [(-60.5, -3.25), (-61, -4)]
    assert outcome["REMOVED"] == 0


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "is empty"),
        ("a,b\n1,2\n", "has no points.*a, b"),
        ("x,y\n500000,5000000\n", "are not degrees"),
        ("lon,lat\n1,2\n3,north\n", "first id: 2.*'north' is not a latitude"),
        ("name,lon,lat\na,1,2\nb,1,2\nc,1,5,2,5\n", "cannot be read as a table"),
    ],
)
def test_unreadable_files_are_explained(run, refused, tmp_path, text, message):
    (tmp_path / "samples.csv").write_text(text)
    with refused(message):
        run("cleanoccurrences", FILE=tmp_path / "samples.csv")


def test_thinning_and_one_record_a_cell(run, files, island, points):
    from scipy.spatial.distance import pdist

    layer = points(island.x, island.y, number=np.arange(400))
    kept = run("cleanoccurrences", INPUT=layer, THIN=10, **BOTH).table()["number"]
    assert 9900 < pdist(np.column_stack([island.x, island.y])[kept]).min() < 10_500
    cells = {(x // 1000, y // 1000) for x, y in zip(island.x, island.y, strict=True)}
    assert run("cleanoccurrences", INPUT=layer, PREDICTORS=[files["rain"]])["KEPT"] == len(cells)


def test_background_near_records_by_effort_or_in_a_target_group(run, refused, files, island, points, on_island):
    def drawn(**more):
        outcome = run("background", PREDICTORS=[files["rain"]], COUNT=2000, OUTPUT=TEMPORARY, **more)
        return np.array([tuple(row.geometry().asPoint()) for row in outcome.layer().getFeatures()]), outcome.table()

    centre = np.array([2_920_000, 2_580_000])
    places, _ = drawn(INPUT=points(*centre[:, None]), BUFFER=20)
    assert len(places) == pytest.approx(400 * np.pi, rel=0.02)
    assert np.linalg.norm(places - centre, axis=1).max() < 20_200
    assert drawn(BIAS=on_island("effort", island.layers["rain"] > 1000))[1]["rain"].min() > 1000
    assert len(drawn(TARGET_GROUP=points(island.x[:9], island.y[:9]))[0]) == 9
    with refused("No cell with data is left"):
        drawn(INPUT=points([3e6], [3e6]), BUFFER=1)


def test_many_species_and_scenarios_with_one_that_fails(run, refused, data, files, fitted, island, points, tmp_path):
    other = np.argwhere(island.layers["rain"] < 600)[::40]
    x, y = island.grid.centres()
    names = ["Wet one"] * 399 + ["wet_ONE"] + ["../dry"] * len(other) + ["lost", "lost"]
    layer = points([*island.x, *x[other[:, 1]], 0, 1], [*island.y, *y[other[:, 0]], 0, 1], species=names)
    given = {**data, "INPUT": layer, "SCENARIOS": [files["warmer/temperature"], files["warmer/rain"]]}
    with refused("Scenario 'warmer': No raster is called 'noise', 'soil'"):
        run("maxentbatch", **given)
    outputs = {
        "OUTPUT": TEMPORARY,
        "OUTPUT_RICHNESS": TEMPORARY,
        "OUTPUT_FOLDER": tmp_path / "out",
        "REPORT": TEMPORARY,
    }
    outcome = run("maxentbatch", **given, STATIC="noise, Soil", FOLDS=4, **outputs)
    table = outcome.table().set_index("species")
    assert (outcome["FITTED"], outcome["FAILED"], table["status"]["lost"]) == (2, 1, "failed")
    assert sorted(file.name for file in (tmp_path / "out").iterdir()) == [
        "Wet_one.json",
        "_dry.json",
        "current",
        "richness",
        "warmer",
    ]
    outcome.results["WET"] = str(tmp_path / "out" / "current" / "Wet_one.tif")
    np.testing.assert_array_equal(outcome.raster("WET"), fitted.raster())
    richness = np.nansum(outcome.raster("OUTPUT_RICHNESS"), axis=(1, 2))
    np.testing.assert_allclose(richness, table.groupby("scenario")["area_km2"].sum().astype(float), rtol=1e-4)
    assert table["change_pct"]["Wet one"].iloc[1] < -20
    assert table["test_auc"]["Wet one"].iloc[0] > 0.7


def test_target_group_background_matches_the_jars(run, shared, tmp_path):
    import pandas as pd

    records = pd.read_csv(shared / "data" / "nceas" / "NSW" / "train_po.csv.gz")
    records.to_csv(tmp_path / "nsw.csv", index=False)
    fields = {"FIELDS": list(records)[6:], "CATEGORICAL_FIELDS": ["vegsys"], "SPECIES": "spid", "GROUP": "group"}
    outcome = run(
        "maxentbatch",
        INPUT=tmp_path / "nsw.csv",
        **fields,
        TARGET_GROUP=True,
        OUTPUT=TEMPORARY,
        OUTPUT_FOLDER=TEMPORARY,
    )
    theirs = pd.read_csv(shared / "reference" / "maxent" / "nceas_target_group_background.csv").query("region == 'NSW'")
    assert outcome.table()["presences"].tolist() == theirs["presences"].tolist()
    ahead = outcome.table()["gain"].to_numpy() - theirs["regularized_gain"]  # the jar stops short of the optimum
    assert (ahead.min() > -1e-4, ahead[theirs["iterations"] < 500].max() < 1e-3) == (True, True)
    assert len(list(Path(outcome["OUTPUT_FOLDER"]).glob("*.json"))) == 54


def test_thousands_and_dates_in_a_file_with_decimal_commas(run, tmp_path):
    rows = [
        "lon;lat;coordinateUncertaintyInMeters;eventDate",
        "1,5;2;25.000;",
        "3;4;;21.03.1950",
        "5;6;30;1.2.2004 10:15",
    ]
    (tmp_path / "SAMPLES.CSV").write_text("\n".join(rows))
    removed = run("cleanoccurrences", FILE=tmp_path / "SAMPLES.CSV", MIN_YEAR=1990, **BOTH).table("OUTPUT_REMOVED")
    assert removed["reason"].tolist() == ["uncertain", "too_old"]
