"""Statistics and period means, against BMEGUI's stored run and pandas."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

FIELDS = {"VALUE": "value", "LOWER": "lower", "UPPER": "upper", "TIME": "time", "STATION": "station"}


def days(table):
    return [day.toString("yyyy-MM-dd") for day in table.time]


@pytest.fixture
def hourly(make_layer):
    """Three days of hours 0, 1, 2, ... at one station, less ten hours of the last."""
    hours = np.delete(np.arange(72), np.arange(55, 65))
    stamps = np.datetime64("2005-03-26T00:00") + hours.astype("timedelta64[h]")
    return make_layer({"z": hours * 1.0, "when": [f"{stamp}Z" for stamp in stamps]}, 0 * hours + 5e5, 0 * hours)


def test_bmegui_aggregation(run, shared):
    rows = run("importbmegui", INPUT=shared / "data/nj_water_quality/nj_samples.csv", PLANE=True, OUTPUT="memory:")
    outcome = run("explore", INPUT=rows.layer(), **FIELDS, PERIOD="120", OUTPUT="memory:")
    points = [feature.geometry().asPoint() for feature in outcome.layer().getFeatures()]
    ours = outcome.table().assign(x=[p.x() for p in points], y=[p.y() for p in points]).sort_values(["x", "y", "time"])
    theirs = pd.read_csv(shared / "reference/bme/nj_aggregated.csv").sort_values(["x", "y", "t"])
    np.testing.assert_allclose(ours[["x", "y", "time", "log_mean"]], theirs, atol=1e-8, rtol=0)


def test_days_follow_the_offset_the_stamps_and_the_capture(run, hourly):
    def daily(**parameters):
        return run("explore", INPUT=hourly, VALUE="z", TIME="when", PERIOD="1 day", OUTPUT="memory:", **parameters)

    plain = daily()
    assert plain.table().value[:2].tolist() == pytest.approx([11.5, 35.5])
    assert plain.table().capture.tolist() == pytest.approx([100, 100, 100 * 14 / 24], abs=1e-3)
    assert "1 mean(s) rest on under 75%" in plain.log
    ending = daily(STAMP="end", MIN_CAPTURE=75)
    assert ending.table().value.tolist() == pytest.approx([12.5, 36.5])
    assert "Left out 2 mean(s)" in ending.log
    local = daily(UTC_OFFSET=-5).table()
    assert days(local)[:2] == ["2005-03-25", "2005-03-26"]
    assert local.value[:2].tolist() == pytest.approx([2, 16.5])


@pytest.mark.parametrize(("period", "rule"), [("month", "MS"), ("3 months", "QS"), ("1 year", "YS"), ("week", "W-MON")])
def test_calendar_periods(run, make_layer, period, rule):
    series = pd.Series(np.random.default_rng(0).normal(size=900), pd.date_range("1968-11-15", periods=900))
    layer = make_layer({"z": series.to_numpy(), "day": series.index.to_numpy().astype("datetime64[D]")})
    table = run("explore", INPUT=layer, VALUE="z", TIME="day", PERIOD=period, OUTPUT="memory:").table()
    expected = series.resample(rule, label="left", closed="left").mean()
    assert days(table) == expected.index.strftime("%Y-%m-%d").tolist()
    np.testing.assert_allclose(table.value, expected)


def test_means_of_soft_rows_stay_soft(run, make_layer):
    values = ["2", "<1", "<1", "<3", "4", ">6", "1", "3", "1", "1", "4"]
    columns = {"z": values, "t": [0, 1, 2, 3, 4, 5, 6, 7, 8, 8, 9], "sd": [np.nan] * 6 + [0.6, 0.8] + [np.nan] * 3}
    table = run(
        "explore", INPUT=make_layer(columns), VALUE="z", SD="sd", TIME="t", PERIOD="2", OUTPUT="memory:"
    ).table()
    nan = np.nan
    expected = [[nan, nan, 1, 1.5], [nan, nan, nan, 2], [nan, nan, 5, nan], [2, 0.5, nan, nan], [2.5, nan, nan, nan]]
    np.testing.assert_allclose(table[["value", "sd", "lower", "upper"]].astype(float), expected)


def test_statistics_stations_one_time_and_the_report(run, make_layer, tmp_path):
    values = np.exp(np.random.default_rng(1).normal(size=60))
    names = np.repeat(["<b>north", "south", "east"], 20)
    layer = make_layer(
        {"z": values, "t": np.tile(np.arange(20), 3), "id": names}, np.repeat([5e5, 5.1e5, 5.2e5], 20), np.zeros(60)
    )
    outputs = dict.fromkeys(("OUTPUT_STATISTICS", "OUTPUT_STATIONS", "OUTPUT_AT_TIME"), "memory:")
    outcome = run(
        "explore", INPUT=layer, VALUE="z", TIME="t", STATION="id", AT_TIME="7", REPORT=tmp_path / "r.html", **outputs
    )
    for (_, row), scale in zip(outcome.table("OUTPUT_STATISTICS").iterrows(), (values, np.log(values)), strict=True):
        expected = [scale.mean(), scale.std(ddof=1), stats.skew(scale), stats.kurtosis(scale) + 3, np.median(scale)]
        assert row[["mean", "sd", "skewness", "kurtosis", "median"]].tolist() == pytest.approx(expected)
    np.testing.assert_allclose(outcome.table("OUTPUT_STATIONS").sd, values.reshape(3, 20).std(axis=1, ddof=1))
    np.testing.assert_allclose(outcome.table("OUTPUT_AT_TIME").value, values[7::20])
    assert "such as the logarithm suits" in outcome.report()
    assert "&lt;b&gt;north" in outcome.report() and "<b>" not in outcome.report()


@pytest.mark.parametrize("values", [[3.0], [0.0, 0.0, 0.0], ["<1", "<1"]])
def test_a_report_of_next_to_nothing(run, make_layer, tmp_path, values):
    layer = make_layer({"z": values}, 5e5 + np.arange(len(values)), np.zeros(len(values)))
    assert "All values are equal" in run("explore", INPUT=layer, VALUE="z", REPORT=tmp_path / "r.html").report()


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({"PERIOD": "fortnight"}, "A period is written as"),
        ({"PERIOD": "day", "TIME": None}, "needs a .*TIME.? field"),
        ({"PERIOD": "year", "MIN_CAPTURE": 75}, "No period reaches .*MIN_CAPTURE"),
        ({"SERIES": "nowhere"}, "no station"),
    ],
)
def test_bad_requests(run, hourly, refused, parameters, message):
    with refused(message):
        run("explore", **{"INPUT": hourly, "VALUE": "z", "TIME": "when", **parameters})
