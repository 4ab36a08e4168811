"""Coordinate columns are found by their headings, and angles are read however they are written."""

import pytest

from entropia.algorithms.parsing.coordinates import find_axes, parse_angle
from entropia.algorithms.parsing.numerals import UnreadableError


@pytest.mark.parametrize(
    "text",
    [
        *(
            "13°39′36″E",
            "13°39'36\"E",
            "13º 39’ 36” e",
            "13˚39´36´´".replace("´", "'"),
            "13 39 36",
            "13:39:36",
            "13-39-36E",
        ),
        *(
            "13d39m36s",
            "13d 39m 36s E",
            "E13°39.6'",
            "13° 39,6′",
            "东经13度39分36秒",
            "13.66°",
            "13.66 E",
            "+13,66 deg East",
        ),
    ],
)
def test_one_angle_in_many_spellings(text):
    assert parse_angle(text, "EW") == pytest.approx(13.66, abs=1e-12)


@pytest.mark.parametrize(
    "text", ["0°30'S", "-0°30'", "−0 30 00", "S 0.5", "0d30m00sS", "0°30'00S", "南纬0度30分", "-5e-1"]
)
def test_south_is_negative(text):
    assert parse_angle(text, "NS") == -0.5


@pytest.mark.parametrize("text", ["13°61'E", "13°39'N", "-13°39'E", "13.5°30'", "E13°W", "13°39'O", "13°O", "east"])
def test_a_doubtful_angle_is_refused(text):
    with pytest.raises(UnreadableError, match="not a longitude"):
        parse_angle(text, "EW")


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        ("站点,经度(°),纬度(°)", [["经度(°)", "纬度(°)"]]),
        ("Longitude (°E),Latitude (°N)", [["Longitude (°E)", "Latitude (°N)"]]),
        ("lat_va,long_va,dec_lat_va,dec_long_va", [["dec_long_va", "dec_lat_va"]]),
        (
            "verbatimLatitude,verbatimLongitude,decimalLatitude,decimalLongitude",
            [["decimalLongitude", "decimalLatitude"]],
        ),
        ("Site/LatitudeMeasure,Site/LongitudeMeasure", [["Site/LongitudeMeasure", "Site/LatitudeMeasure"]]),
        ("Latitud,Longitud", [["Longitud", "Latitud"]]),
        ("lat_min,lat_deg,lon_deg,lon_min", [["lon_deg", "lon_min", "lat_deg", "lat_min"]]),
        ("start_lon,start_lat,end_lon,end_lat", [["start_lon", "start_lat"], ["end_lon", "end_lat"]]),
        ("X,Y,nest_lon,nest_lat", [["X", "Y"]]),
        ("colony,population,long_term,lateral,lon_error,lat_error", []),
    ],
)
def test_columns_are_paired_by_their_headings(names, expected):
    assert [[*x.fields, *y.fields] for x, y in find_axes(names.split(","))] == expected
