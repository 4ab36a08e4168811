"""Wide tables become a row for each measurement. All data are synthetic."""

import numpy as np
import pandas as pd
import pytest

LIST = "code,name,lon,lat\n0101,Mill,9,50\n0102,Weir,9.5,50.5\n0103,Pier,10,51\n"


@pytest.fixture
def imported(run, tmp_path):
    def of(text, stations=LIST, **more):
        (tmp_path / "wide.csv").write_text(text, encoding="utf-8")
        if stations:
            more["STATIONS"] = tmp_path / "list.csv"
            more["STATIONS"].write_text(stations, encoding="utf-8")
        return run("importstations", INPUT=tmp_path / "wide.csv", OUTPUT="memory:", **more)

    return of


def rows(outcome):
    def when(time):
        return (
            time
            if isinstance(time, float)
            else time.toString("yyyy-MM-dd HH" if hasattr(time, "time") else "yyyy-MM-dd")
        )

    return [(row.geometry().asPoint().x(), when(row["time"]), row["value"]) for row in outcome.layer().getFeatures()]


def test_hourly_readings_with_a_station_list(run, refused, shared):
    folder = shared / "cases/wide-station-table"
    files = {"INPUT": folder / "sites_20240101.csv", "STATIONS": folder / "stations.csv", "OUTPUT": "memory:"}
    outcome = run("importstations", **files, ANALYTE_NAME="pm2.5")
    table, wide = outcome.table(), pd.read_csv(files["INPUT"]).query("type == 'PM2.5'")
    assert (len(table), table.station.nunique(), table.time.nunique()) == (288, 12, 24)
    np.testing.assert_array_equal(table.value, wide.iloc[:, 3:].to_numpy().ravel())
    assert rows(outcome)[13] == (116.5396, "2024-01-01 01", 55)
    assert table["监测点名称"][1] == "测站1"
    both = run("importstations", **files).layer()
    assert (
        "Read 288 observations"
        in run("explore", INPUT=both, VALUE="value", TIME="time", ANALYTE="type", ANALYTE_NAME="PM10").log
    )
    with refused("'type'.*ANALYTE"):
        run("explore", INPUT=both, VALUE="value", TIME="time")
    with refused("No row.*measures 'O3'.*'PM2.5', 'PM10'"):
        run("importstations", **files, ANALYTE_NAME="O3")


@pytest.mark.parametrize(
    ("text", "stations"),
    [
        ("date,0101,0102\n2024-01-30,1.5,\n2024-01-31,3,4\n", LIST),
        ("Flows\n\ndate,101,102\n2024-01-30,1.5,NA\n2024-01-31,3,4\n", LIST),
        (",X0101,X0102\n2024-01-30,1.5,NA\n2024-01-31,3,4\n", LIST),
        ("Datum;MILL;Weir\n;m³/s;m³/s\n30.01.2024;1,5;-\n31.01.2024;3;4\n", LIST),
        ("year,month,day,Mill,Weir\n2024,1,30,1.5,\n2024,1,31,3,4\n", LIST),
        ("site,2024-01-30,2024-01-31\nMill,1.5,3\nWeir,,4\n", LIST),
        ("site,20240130,20240131\n101,1.5,3\n102,,4\n", LIST),
        ("site,Lat,Long,1/30/2024,1/31/2024\nMill,50,9,1.5,3\nWeir,50.5,9.5,,4\n", None),
        ("lat,lon,pm25_2024_01_30,pm25_2024_01_31\n50°N,9°E,1.5,3\n50°30'N,9°30'E,,4\n", None),
    ],
)
def test_layouts_give_the_same_rows(imported, text, stations):
    outcome = imported(text, stations)
    assert rows(outcome) == [(9, "2024-01-30", 1.5), (9, "2024-01-31", 3), (9.5, "2024-01-31", 4)]
    assert "1 cell(s) with no value are left out" in outcome.log


def test_years_as_columns_and_limits_as_cells(run, imported):
    outcome = imported("site,2004,2005\nMill,<0.5,3\nWeir,2,4\nFord,1,1\n")
    assert rows(outcome) == [(9, 2004, "<0.5"), (9, 2005, "3"), (9.5, 2004, "2"), (9.5, 2005, "4")]
    assert "1 station(s) are not in the list, and are left out: 'Ford'" in outcome.log
    assert "3 hard, 1 censored" in run("explore", INPUT=outcome.layer(), VALUE="value", TIME="time").log


def test_zeros_in_a_field_of_numbers_stay_beside_fields_of_text(run, make_layer):
    wide = make_layer({"2004": [0.0, 0.0], "2005": ["1.5", None]}, [0, 1], [0, 1])
    assert run("importstations", INPUT=wide, OUTPUT="memory:").table().value.tolist() == [0, 1.5, 0]


def test_stations_that_the_list_lacks_are_named(imported):
    outcome = imported("date,time,0100,0101,Ford,remark\n2024-01-30,13:00,1,2,3,dry\n2024-01-30,24:00,1,5,3,wet\n")
    assert rows(outcome) == [(9, "2024-01-30 13", 2), (9, "2024-01-31 00", 5)]
    assert "2 station(s) are not in the list, and are left out: '0100', 'Ford'" in outcome.log
    assert outcome.table().remark.tolist() == ["dry", "wet"]


@pytest.mark.parametrize(
    ("text", "stations", "message"),
    [
        ("date,Mill,Weir\n2024-01-30,1,2\n", LIST + "0104,Mill,8,50\n", "'Mill' is listed at two places"),
        ("date,Mill,Weir\n2024-01-30,1,2\n", "name,x,y\nMill,1,2\nWeir,3,4\n", "no columns of longitude"),
        ("date,Mill,Weir\n01/02/2024,1,2\n", LIST, "ambiguous"),
        ("date,A,B\n2024-01-30,1,2\n", LIST, "not dates or years, nor the codes of stations"),
        ("site,no2_2004,o3_2004\nMill,1,2\n", LIST, "several quantities: 'no2_', 'o3_'"),
    ],
)
def test_doubtful_tables_are_refused(imported, refused, text, stations, message):
    with refused(message):
        imported(text, stations)
