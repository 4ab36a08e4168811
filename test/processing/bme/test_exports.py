"""Columns that change what a row means, in synthetic tables with the layouts of real exports."""

import numpy as np
import pandas as pd
import pytest

GENERATOR = np.random.default_rng(1)
LON, LAT = GENERATOR.uniform(0, 1, (2, 12)).round(4) + np.array([[9], [48]])
Z = GENERATOR.lognormal(1, 0.6, 12).round(2)
WELLS = pd.DataFrame({"lon": LON, "lat": LAT, "v": Z})
PORTAL = "ResultMeasureValue"


def first(value, other=""):
    return [value, *([other] * 11 if np.isscalar(other) else other[1:])]


def stacked(field, factors):
    """The wells once for each label, with their values multiplied by its factor."""
    return pd.concat([WELLS.assign(v=Z * factor, **{field: label}) for label, factor in factors.items()])


@pytest.fixture
def load(qgis_app, tmp_path):
    """A data frame or a file as a layer of delimited text."""
    from qgis.core import QgsVectorLayer

    def call(table, options="xField=lon&yField=lat&crs=EPSG:4326"):
        if isinstance(table, pd.DataFrame):
            path = tmp_path / f"{len(list(tmp_path.iterdir()))}.csv"
            table.to_csv(path, index=False)
            table = path
        return QgsVectorLayer(f"{table.as_uri()}?{options}", "wells", "delimitedtext")

    return call


@pytest.fixture
def read(run, load):
    """Run `explore`. The result has the observations as they were read, as `.rows`."""

    def call(table, **parameters):
        layer = table if hasattr(table, "crs") else load(table)
        outcome = run("explore", INPUT=layer, OUTPUT="memory:", **{"VALUE": "v"} | parameters)
        outcome.rows = outcome.table().astype(dict.fromkeys(("value", "lower", "upper"), float))
        return outcome

    return call


@pytest.fixture
def case(shared):
    return lambda name: next((shared / "cases").glob(f"{name}*.csv"))


def test_several_analytes_need_a_choice(read, case, refused):
    path = case("mixed-analytes/")
    with refused("'CharacteristicName'.*'Arsenic', 'Barium', 'Nickel'.*ANALYTE"):
        read(path, VALUE=PORTAL)
    with refused("no analyte 'Lead'.*'Arsenic'"):
        read(path, VALUE=PORTAL, ANALYTE_NAME="Lead")
    arsenic = pd.read_csv(path).query("CharacteristicName == 'Arsenic'")[PORTAL]
    for field in ("CharacteristicName", None):
        outcome = read(path, VALUE=PORTAL, ANALYTE=field, ANALYTE_NAME="arsenic")
        assert outcome.rows.value.tolist() == arsenic.tolist()
    assert "Water Quality Portal" in outcome.log and "120 row(s) with another analyte" in outcome.log


def test_units_that_differ_by_a_prefix_are_converted(read, case):
    arsenic = read(case("mixed-analytes/"), VALUE=PORTAL, ANALYTE_NAME="Arsenic").rows.value
    outcome = read(case("mixed-units-default/"), VALUE=PORTAL)
    np.testing.assert_allclose(outcome.rows.value, arsenic)
    assert "17 row(s) were converted to ug/L" in outcome.log
    np.testing.assert_allclose(
        read(case("mixed-units-default/"), VALUE=PORTAL, UNIT_NAME="mg/L").rows.value, arsenic / 1e3
    )


@pytest.mark.parametrize(
    ("name", "parameters", "limit"),
    [
        ("blank-nondetects-dropped/", {"VALUE": PORTAL}, 0.7),
        ("blank-nondetects-dropped/", {"VALUE": None}, 0.7),
        ("portal-condition-words/", {"VALUE": PORTAL, "CENSORED": "ResultDetectionConditionText"}, 0.7),
        ("portal-condition-words/", {"VALUE": PORTAL, "CENSORED": "MeasureQualifierCode"}, 0.7),
        ("limit-with-letter/suffix", {}, 0.7),
        ("negative-means-below-limit/", {"VALUE": "as_ppm", "NEGATIVES": "limits"}, 7),
    ],
)
def test_non_detects_keep_their_limit(read, case, name, parameters, limit):
    outcome = read(case(name), **parameters)
    assert "43 hard, 17 censored" in outcome.log
    assert outcome.rows.upper.dropna().tolist() == [limit] * 17


@pytest.mark.parametrize(
    ("name", "parameters", "cause"),
    [
        ("limit-with-letter/loq", {}, "give its limit in .*LIMIT"),
        ("negative-means-below-limit/", {"VALUE": "as_ppm"}, "below 7.*NEGATIVES"),
    ],
)
def test_a_doubtful_limit_is_asked_about(read, case, refused, name, parameters, cause):
    with refused(cause):
        read(case(name), **parameters)


@pytest.mark.parametrize("options", ["", "&zField=z"])
def test_boreholes_are_not_averaged(read, load, case, refused, options):
    layer = load(case("boreholes/"), "xField=x&yField=y&crs=EPSG:32632" + options)
    with refused("several depths at one place" + (".*'Z'" if options else "")):
        read(layer, VALUE="pb")
    read(layer, VALUE="pb", IGNORE_FIELDS=["depth"])  # the heights follow from the depths
    layer.setSubsetString("depth = 0.5")
    assert read(layer, VALUE="pb").rows.value.min() > 400


def test_a_date_and_an_hour_are_one_time(run, read, load, case):
    layer = load(case("date-and-hour-columns/"))
    outcome = read(layer, VALUE="pm25", TIME="date")
    assert outcome.rows.time.map(lambda stamp: stamp.toString("dd HH")).nunique() == 48
    assert "shapefile" not in outcome.log
    typed = "exponential(100, 50000) * time_exponential(0.5)"
    rows = run("bmepoints", INPUT=layer, VALUE="pm25", TIME="date", TARGETS=layer, COVARIANCE=typed, OUTPUT="memory:")
    np.testing.assert_allclose(rows.table().bme_mean, rows.table().pm25, atol=1e-3)


@pytest.mark.parametrize("kind", ["detected", "text", "package"])
def test_days_with_an_offset_are_the_days_as_written(read, load, case, tmp_path, kind):
    from osgeo import gdal
    from qgis.core import QgsVectorLayer

    path = case("daily-offset-shifts-date/")
    layer = load(path, "xField=lon&yField=lat&crs=EPSG:4326" + ("&detectTypes=no" if kind == "text" else ""))
    written = pd.read_csv(path)
    if kind != "text":
        iso = written.DatetimeBegin.str.replace(" +", "+").str.replace(" ", "T")
        layer = load(written.assign(DatetimeBegin=iso))
        assert layer.fields().field("DatetimeBegin").isDateOrTime()
    if kind == "package":
        options = ["AUTODETECT_TYPE=YES", "X_POSSIBLE_NAMES=lon", "Y_POSSIBLE_NAMES=lat"]
        source = gdal.OpenEx(str(tmp_path / "0.csv"), gdal.OF_VECTOR, open_options=options)
        gdal.VectorTranslate(str(tmp_path / "days.gpkg"), source, dstSRS="EPSG:4326", reproject=False)
        layer = QgsVectorLayer(str(tmp_path / "days.gpkg"))
    days = read(layer, VALUE="Concentration", TIME="DatetimeBegin").rows.time
    assert [day.toString("yyyy-MM-dd") for day in days] == written.DatetimeBegin.str[:10].tolist()


def test_a_plain_table_of_stations_is_not_pooled(run, case):
    path = case("table-with-coordinates/")
    outcome = run("explore", INPUT=path, VALUE="pm25", TIME="Date", OUTPUT_STATIONS="memory:", OUTPUT="memory:")
    assert len(outcome.table("OUTPUT_STATIONS")) == 12 and len(outcome.table()) == 48


EEA = {"AirPollutant": "PM10", "UnitOfMeasurement": "µg/m3"}
AQS = {"POC": 1, "Parameter Name": "Ozone", "Units of Measure": "Parts per billion"}
NWIS = {"parm_cd": "01000", "dqi_cd": "R"}
WQX3 = {"Result_Characteristic": "Arsenic", "Result_MeasureUnit": first("", "ug/L")}


@pytest.mark.parametrize(
    ("columns", "parameters", "bounds"),
    [
        ({"v": first(1000, Z), "f": first(">"), "l": 130}, {"CENSORED": "f", "LIMIT": "l"}, (1000, np.nan)),
        ({"v": first(2, Z), "f": first("J;U"), "l": 0.5}, {"CENSORED": "f", "LIMIT": "l"}, (np.nan, 2)),
        ({"v": first(0.25, Z), "lab_qualifier": first("U", "J"), "Detection Limit": 0.5}, {}, (np.nan, 0.5)),
        ({"v": first(0.5, Z), "detect_flag": first("N", "Y")}, {}, (np.nan, 0.5)),
        ({"v": first(0.5, Z), "v_flag": first("<"), "w_flag": "<"}, {}, (np.nan, 0.5)),
        ({"v": first(0.5, Z), "Zeichen": first("<")}, {}, (np.nan, 0.5)),
        ({"v": first("<0.0005", Z), "Dimension": first("mg/l", "µg/l")}, {}, (np.nan, 0.5)),
        ({"v": first("ND", Z), "v_LOD": 0.5, "w_LOD": 9}, {}, (np.nan, 0.5)),
        ({"v": first(0.25, Z), **EEA, "Validity": first(3, 1)}, {}, (np.nan, 0.5)),
        ({"v": first(0, Z), **AQS, "Qualifier": first("ND", "IT"), "MDL": 0.5}, {}, (np.nan, 0.5)),
        ({"v": first(0.5, Z), **NWIS, "remark_cd": first("<", "E")}, {}, (np.nan, 0.5)),
        (
            {
                "v": first("", Z),
                **WQX3,
                "Result_ResultDetectionCondition": first("Present Above Quantification Limit"),
                "DetectionLimit_MeasureA": 0.5,
                "DetectionLimit_MeasureUnitA": "mg/L",
            },
            {},
            (500, np.nan),
        ),
    ],
)
def test_flags_make_limits(read, columns, parameters, bounds):
    rows = read(WELLS.assign(**columns), **parameters).rows
    np.testing.assert_allclose(rows[["lower", "upper"]].iloc[0], bounds)
    np.testing.assert_allclose(rows.value, first(np.nan, Z))


@pytest.mark.parametrize(
    ("columns", "parameters"),
    [
        ({**EEA, "Validity": first(-1, 2)}, {}),
        ({**AQS, "Event Type": first("Excluded", "Included")}, {}),
        ({"parm_cd": "01000", "dqi_cd": first("Q", "R")}, {}),
        ({**WQX3, "Activity_TypeCode": first("Quality Control Sample-Field Blank", "Sample-Routine")}, {}),
        ({**WQX3, "Result_MeasureStatusIdentifier": first("Rejected", "Final")}, {}),
        ({"is_valid": first("false", "true")}, {}),
        ({"QC flag": first("bad", "good"), "v": first("see note", Z)}, {}),
        ({"gültig": first(0, 1)}, {"VALIDITY": "gültig"}),
        ({"lon": first(0, LON), "lat": first(0, LAT)}, {}),
    ],
)
def test_an_invalid_row_is_skipped_and_listed(read, columns, parameters):
    outcome = read(WELLS.assign(**columns), **parameters, OUTPUT_SKIPPED="memory:")
    assert outcome.rows.value.tolist() == Z[1:].tolist()
    assert "Skipped 1 row(s)" in outcome.log and len(outcome.table("OUTPUT_SKIPPED")) == 1


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (stacked("Stoff", {"As": 1, "Ba": 40}), "'Stoff' tells them apart: As, Ba.*ANALYTE"),
        (stacked("code", {1000: 1, 1005: 0.6}), "'code' tells them apart"),
        (stacked("metal", {"Cu": 1, "Zn": GENERATOR.permutation(Z) / Z}), "'metal' tells them apart"),
        (stacked("depth_cm", {10: 1, 30: 1.01}), "several depths at one place, in 'depth_cm'"),
        (WELLS.assign(parameter=first("Pb", "As")), "several analytes"),
        (WELLS.assign(**WQX3, Result_SampleFraction=first("Total", "Dissolved")), "'Arsenic, Dissolved', 'Arsenic, T"),
        (WELLS.assign(units=first("mg/kg", "mg/L")), "mixes units in 'units'"),
        (WELLS.assign(units=["", "ug/L", *["mg/L"] * 10]), "unit is missing"),
        (WELLS.assign(quality=first("bad", "good")), "'quality' holds.*VALIDITY"),
        (WELLS.assign(qc_flag=first(4, 1)), "'qc_flag' holds flags whose meaning is not known"),
    ],
)
def test_what_cannot_be_settled_names_its_column(read, refused, table, cause):
    with refused(cause):
        read(table)


REPLICATES = stacked("replicate", {1: 0.9, 2: 1, 3: 1.1})


@pytest.mark.parametrize(
    ("table", "parameters"),
    [
        (REPLICATES, {}),
        (stacked("bottle", {"A": 1, "B": GENERATOR.normal(1, 0.1, 12)}), {}),
        (stacked("kind", {"primary": 1, "field duplicate": 2}), {}),
        (REPLICATES.assign(label=[f"S{n}" for n in range(36)], zinc=REPLICATES.v * 3), {}),
        (REPLICATES.assign(remarks=np.repeat(["turbid", "below bridge", "above weir"], 12)), {}),
        (stacked("source", {"monitor": 1, "model": 3}).assign(sd=np.repeat([np.nan, 2], 12)), {"SD": "sd"}),
        (stacked("date", {"2020-01-01": 1, "2020-06-01": 3}), {}),
        (stacked("Stoff", {"As": 1, "Arsen": 3}), {"IGNORE_FIELDS": ["Stoff"]}),
        (WELLS.assign(unit=first("Qal", "Tv"), status=first("bad", "R"), depth=Z, depth_unit=first("m", "cm")), {}),
        (WELLS.assign(Cd=1, Cd_flag="<", Cd_u=first("mg/L", "ug/L"), Nd=1, Hg="ND", parameter=first("", "Pb")), {}),
        (WELLS.assign(value=1, unit=first("mg/L", "ug/L"), qualifier=first("U")), {}),
        (WELLS.assign(unit=first("mg/L", "ug/L"), same="ug/L"), {"UNIT": "same"}),
        (WELLS.assign(qualifier=first("U"), checked="="), {"CENSORED": "checked"}),
        (WELLS.assign(v=[-1, -1, -1, -1, 1, 3, 5, 7, 9, 11, 13, 15]), {}),
        (WELLS.assign(v=[-1, -1, -1, -1, 0, 1, 2, 3, 4, 5, 6, 7]), {}),
    ],
)
def test_look_alikes_are_read_as_they_are(read, table, parameters):
    np.testing.assert_allclose(read(table, **parameters).rows.value, table.v)


def test_series_are_read_the_same_way(run, make_layer, refused):
    hours = np.arange(240)
    driver = np.random.default_rng(0).normal(size=240)
    level = 10 + 5 * (hours >= 100) + np.roll(driver, 2)
    clean = pd.DataFrame({"date": 20240101 + hours // 24, "hour": hours % 24, "wind": driver, "v": level, "valid": 1})
    clean.loc[7, ["v", "valid"]] = 500, 0
    given = {"TIME": "date", "SOURCE": "wind", "TARGET": "v", "MAX_LAG": 3, "OUTPUT": "memory:"}
    log = run("transferentropy", INPUT=make_layer(clean), **given).log
    assert "1 row(s) as invalid" in log and "time of day is taken from 'hour'" in log and "averaged" not in log

    lead = clean.assign(
        analyte="Pb", unit=np.where(hours < 30, "mg/L", "ug/L"), v=clean.v / np.where(hours < 30, 1e3, 1)
    )
    layer = make_layer(pd.concat([lead, clean.assign(analyte="Zn", unit="ug/L", v=300.0)]))
    given = {"INPUT": layer, "VALUE": "v", "TIME": "date", "OUTPUT": "memory:"}
    with refused("several analytes"):
        run("changepoint", **given)
    assert run("changepoint", **given, ANALYTE_NAME="Pb")["CHANGE_TIME"] == "2024-01-05T04:00:00"


def test_forms_of_an_analyte_are_chosen_or_pooled(read, refused):
    forms = stacked("Result_SampleFraction", {"Total": 1, "Dissolved": 0.5})
    table = pd.concat([forms, WELLS.assign(v="Clear")]).assign(Result_Characteristic=["Lead"] * 24 + ["Color"] * 12)
    table = table.rename(columns={"v": "Result_Measure"})
    assert read(table, VALUE=None, ANALYTE_NAME="lead, total").rows.value.tolist() == Z.tolist()
    assert len(read(table, VALUE=None, ANALYTE_NAME="Lead, Total; Lead, Dissolved").rows) == 24
    with refused("no analyte 'Led'"):
        read(table, VALUE=None, ANALYTE_NAME="Lead, Total; Led")
