"""Numbers, dates and lists of times as people write them."""

from datetime import datetime, timedelta, timezone

import pytest
from hypothesis import given
from hypothesis import strategies as st

from entropia.algorithms.messages import InputError
from entropia.algorithms.parsing.dates import parse_dates, parse_time_list, time_labels, to_days
from entropia.algorithms.parsing.numerals import parse_numbers


@pytest.mark.parametrize(
    ("column", "expected"),
    [
        (["1.234"], (1.234, 0)),
        (["0,123"], (0.123, 0)),
        (["1,234", "0,5"], (1.234, 0)),
        (["1,234", "0.5"], (1234, 0)),
        (["1.234", "0,5"], (1234, 0)),
        (["1.234,5"], (1234.5, 0)),
        (["1\u00a0234,5"], (1234.5, 0)),
        (["−1e-3"], (-0.001, 0)),
        (["< 0,5"], (0.5, -1)),
        (["≥2400"], (2400, 1)),
        (["＜０.５"], (0.5, -1)),
    ],
)
def test_numbers(column, expected):
    assert parse_numbers(column)[column[0]] == expected


@pytest.mark.parametrize(("column", "cause"), [(["1,234", "12"], "ambiguous"), (["1.2.3"], "not a number")])
def test_doubtful_numbers_are_refused(column, cause):
    with pytest.raises(InputError, match=cause):
        parse_numbers(column)


@given(st.floats(allow_nan=False, allow_infinity=False))
def test_any_printed_float_reads_back(value):
    assert parse_numbers([repr(value)])[repr(value)] == (value, 0)


@pytest.mark.parametrize(
    "text",
    [
        *("2004-03-25", "2004/3/25", "20040325", "25.03.2004", "25/03/04", "3/25/2004", "25-Mar-04", "2004年3月25日"),
        *("March 25th, 2004", "Thu, 25 Mar 2004", "2004-03-25T02:00:00+02:00", "3/25/2004 12:00 AM"),
        *("2004-03-24 24:00", "2004-03-24/2004-03-26", "2004-03-25T00:00:00.000Z"),
    ],
)
def test_dates(text):
    assert parse_dates([text]) == {text: to_days(datetime(2004, 3, 25))}


OFFSETS = st.none() | st.integers(-14 * 60, 14 * 60).map(lambda minutes: timezone(timedelta(minutes=minutes)))
MOMENTS = st.datetimes(datetime(2, 1, 1), datetime(9998, 1, 1), timezones=OFFSETS) | st.datetimes(
    datetime(1670, 1, 1), datetime(2270, 1, 1), timezones=OFFSETS
)


@given(st.lists(MOMENTS), st.sampled_from("T "))
def test_iso_stamps_of_any_year_and_offset_read_back_exactly(moments, separator):
    expected = {moment.isoformat(separator): to_days(moment) for moment in moments}
    assert parse_dates(expected) == expected


def test_each_stamp_of_a_mixed_column_is_read_by_itself():
    expected = {
        "1970-01-02T06:00+06:00": 1,
        "1970-01-03T00:00": 2,
        "1970-01-04": 3,
        "1970-01-04 24:00": 4,
        "1970-01-05T23:59:60Z": 5,
        "14/01/1970": 13,
        "1570-01-01": -146_097,
        "2370-01-01T12:00Z": 146_097.5,
    }
    assert parse_dates([*expected, "NA"]) == expected


@pytest.mark.parametrize(
    ("column", "cause"),
    [
        (["2004-03-25", "01/03/2004"], "'01/03/2004' is ambiguous"),
        (["2004-03-25", "now"], "'now' is not a date"),
        (["2004-03-25", "2004-03-25T25:00"], "'2004-03-25T25:00' is not a date"),
        (["01/03/2004", "02/03/2004"], "ambiguous"),
        (["13/03/2004", "03/13/2004"], "all one way"),
        (["12:30"], "no date"),
        (["2004-02-30"], "not a date"),
    ],
)
def test_doubtful_dates_are_refused(column, cause):
    with pytest.raises(InputError, match=cause):
        parse_dates(column)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2005-01-02, 2005-01-01", ["2005-01-01", "2005-01-02"]),
        ("2005-01-01/2005-01-05/2", ["2005-01-01", "2005-01-03", "2005-01-05"]),
        ("2005-01-31..2005-03-31 step 1 month", ["2005-01-31", "2005-02-28", "2005-03-31"]),
        ("2005-01-01 00:00 to 2005-01-01 06:00 step 6 hours", ["2005-01-01T00:00:00", "2005-01-01T06:00:00"]),
    ],
)
def test_lists_of_dates(text, expected):
    assert time_labels(parse_time_list(text, dated=True), dated=True) == expected


@given(st.text("0123456789-./,;: stepday", max_size=24), st.booleans())
def test_any_typed_list_gives_times_or_a_message(text, dated):
    try:
        times = parse_time_list(text, dated)
    except InputError as error:
        assert str(error)
    else:
        assert list(times) == sorted(set(times))
