"""Limits, flags, units and hours as laboratories and networks write them."""

from datetime import datetime

import numpy as np
import pytest

from entropia.algorithms.bme import Observations
from entropia.algorithms.messages import InputError
from entropia.algorithms.parsing.dates import parse_dates, parse_hours, to_days
from entropia.algorithms.parsing.qualifiers import LABORATORY, meaning, plain_result
from entropia.algorithms.parsing.units import split_unit

RESULTS = {
    "<0.7": "0.7L|0.7 U|0.7UJ|U0.7|ND(0.7)|ND (<0.7)|ND<0.7|<0.7 U|(<0.7)|<(0.7)|[<0.7]|<LOD (0.7)|<LOQ=0.7|0.7 ND"
    "|LT 0.7|less than 0.7|<0.7*|未检出（0.7）|BDL [0.7]|0.7(L)|<= 0.7|≤0.7|n.d. (0.7)|0.7 U J|< 0.7 (LOQ)|0.7 (U)",
    ">2400": "2400G|GT 2400|>2400 E|≥2400",
    "1.2": "1.2 J|E1.2",
    "<": "< LOQ|ND|n.d.|<NG|Not Detected|*Non-detect|Below Detection Limit|(ND)|<",
    ">": "TNTC|>UL",
}


@pytest.mark.parametrize(("plain", "texts"), RESULTS.items())
def test_results(plain, texts):
    assert {text: plain_result(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), plain)


@pytest.mark.parametrize("text", ["(0.7)", "0.7<", "5K", "1.2 R", "<0.5 mg/L", "1O.5", "NA", "1e-3", "0.5-0.7", "5-"])
def test_other_text_is_left_alone(text):
    assert plain_result(text) == text


@pytest.mark.parametrize(
    ("expected", "flags"),
    [
        ("BELOW", "Not Detected at Reporting Limit|Below Long-term Blank-basd Dt Limit|*Present <QL|U;H|J, U|Trace"),
        ("BELOW", "Between Inst Detect and Quant Limit|Detected Not Quantified|Below Sample-specific Detect Limit"),
        ("ABOVE", "Above Operating Range|Present Above Quantification Limit|*Present >QL"),
        ("INVALID", "Not Reported|U;R"),
        ("UNKNOWN", "below bridge|above regulatory limit|J;XX"),
    ],
)
def test_flags(expected, flags):
    assert {meaning(flag, LABORATORY).name for flag in flags.split("|")} == {expected}


@pytest.mark.parametrize(
    ("one", "other", "power"),
    [
        ("MG/L", "µg/l", 3),
        ("ng/mL", "ug/L", 0),
        ("ppm", "ug/kg", 3),
        ("Parts per million", "ppb", 3),
        ("mg.m-3", "Micrograms/cubic meter", 3),
        ("mg L⁻¹", "μg/L", 3),
        ("ug/cm²", "mg/m2", 1),
        ("mS/m", "uS/cm", 1),
        ("mg/l as N", "ug/L as N", 3),
        ("mg/l as N", "mg/l as NO3", None),
        ("ppb", "ug/m3", None),
    ],
)
def test_units(one, other, power):
    (kind, high), (other_kind, low) = split_unit(one), split_unit(other)
    assert (high - low if kind == other_kind else None) == power


@pytest.mark.parametrize(
    "texts", [("1", "13.5"), ("0100", "1330"), ("01:00:00", "1:30 pm"), (repr(1 / 24), repr(13.5 / 24))]
)
def test_hours(texts):
    assert list(parse_hours(texts).values()) == pytest.approx([1, 13.5])


@pytest.mark.parametrize(
    ("texts", "stated", "year"),
    [(["23/01/01", "23/04/30"], "%y/%m/%d", 2023), (["6/15/68", "6/15/09"], "%m/%d/%y", 1968)],
)
def test_ambiguous_years_of_two_digits_need_the_format(texts, stated, year):
    with pytest.raises(InputError, match=r"ambiguous.*TIME_FORMAT"):
        parse_dates(texts)
    assert to_days(datetime(year, 1, 1)) <= parse_dates(texts, stated)[texts[0]] < to_days(datetime(year + 1, 1, 1))


def test_plain_years_of_two_digits_need_none():
    assert parse_dates(["01/01/23", "28/04/23 00:00"])["01/01/23"] == to_days(datetime(2023, 1, 1))


def test_numpy_dates_are_dates():
    data = Observations.of([0, 1], 0, 1, t=np.array(["1970-01-02", "1970-01-03T12"], "datetime64[ns]"))
    assert data.dated and data.sites.t.tolist() == [1, 2.5]
