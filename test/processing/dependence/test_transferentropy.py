"""Transfer entropy: time, gaps and stations."""

import numpy as np
import pandas as pd
import pytest

NAMES = {"SOURCE": "rain", "TARGET": "flow", "MAX_LAG": 4, "OUTPUT": "memory:"}


def days(seed, lag, count=400):
    rain, noise = np.random.default_rng(seed).normal(size=(2, count))
    dates = np.datetime64("2005-01-01") + np.arange(count)
    return pd.DataFrame({"date": dates, "rain": rain, "flow": (np.roll(rain, lag) if lag else 0) + 0.5 * noise})


def test_gaps_and_the_order_of_rows_do_not_move_the_lag(run, make_layer, tmp_path):
    rows = days(0, 3).sample(frac=0.7, random_state=0)
    outcome = run("transferentropy", INPUT=make_layer(rows), TIME="date", REPORT=tmp_path / "t.html", **NAMES)
    table = outcome.table()
    assert [tuple(row) for row in table.query("excess > 0.15")[["source", "target", "lag"]].values] == [
        ("rain", "flow", 3)
    ]
    assert table.n[2] == (rows.date + pd.Timedelta(days=3)).isin(rows.date).sum()
    assert "They stay gaps" in outcome.log
    assert "rain → flow: a transfer, greatest at lag 3" in outcome.report()
    assert "shifted baseline" in outcome.report()


def test_a_blank_is_a_gap_without_a_time_field(run, make_layer):
    rows = days(0, 3)
    rows.loc[::3, ["rain", "flow"]] = np.nan
    assert run("transferentropy", INPUT=make_layer(rows), **NAMES).table().excess.idxmax() == 2


def test_stations_become_a_styled_map(run, make_layer, tmp_path):
    upstream = days(2, -2)
    parts = {"a": days(1, 1), "b": upstream, "c": days(3, 0), "short": days(4, 1, 9), "dry": days(5, 1).assign(rain=0)}
    rows = pd.concat([part.assign(site=name, x=x) for x, (name, part) in enumerate(parts.items())]).sort_values(
        "date", kind="stable"
    )
    layer = make_layer(rows.assign(site=rows.site.astype(object)), rows.x, 2 * rows.x)
    outputs = {"OUTPUT_STATIONS": "TEMPORARY_OUTPUT", "REPORT": tmp_path / "t.html"}
    outcome = run(
        "transferentropy", load=True, INPUT=layer, TIME="date", STATION="site", REPLICATES=99, **NAMES, **outputs
    )
    found, stations = outcome.table("OUTPUT_STATIONS").set_index("station"), outcome.layer("OUTPUT_STATIONS")
    assert list(found.direction.fillna("")) == ["forward", "backward", "neither", "", ""]
    assert (found.lag_fwd["a"], found.lag_back["b"]) == (1, 2)
    assert [feature.geometry().asPoint().y() for feature in stations.getFeatures()] == [0, 2, 4, 6, 8]
    assert stations.renderer().type() == "categorizedSymbol"
    assert "constant series: short, dry" in outcome.report()


def test_a_step_averages_rows(run, make_layer):
    rows = days(0, 2)
    halves = pd.concat([rows, rows.assign(date=rows.date + pd.Timedelta(hours=13))])
    outcome = run("transferentropy", INPUT=make_layer(halves), TIME="date", STEP="1 day", **NAMES)
    pd.testing.assert_frame_equal(
        outcome.table(), run("transferentropy", INPUT=make_layer(rows), TIME="date", **NAMES).table()
    )
    assert "400 row(s) share a time step" in outcome.log


def test_a_shared_cycle_can_be_removed(run, make_layer):
    rows, wave = days(0, 0), 3 * np.sin(2 * np.pi * np.arange(400) / 10)
    layer = make_layer(rows.assign(rain=rows.rain + wave, flow=rows.flow + np.roll(wave, 3)))
    assert run("transferentropy", INPUT=layer, **NAMES).table().te.max() > 0.3
    assert run("transferentropy", INPUT=layer, CYCLE=10, DETREND=True, **NAMES).table().te.max() < 0.1


@pytest.mark.parametrize(
    ("rows", "settings", "message"),
    [
        (days(0, 1), {"TARGET": "rain"}, "two different fields"),
        (days(0, 1).assign(rain=1.0), {}, "'rain' is constant"),
        (days(0, 1).assign(rain="wet"), {}, "field 'rain', 'wet' is not a number"),
        (days(0, 1, 10), {}, "too few values: 10"),
        (days(0, 1, 40), {"MAX_LAG": 12}, "longest lag 10 or less"),
        (days(0, 1), {"STEP": "soon"}, "no time step"),
        (pd.concat([days(0, 1), days(1, 1)]), {}, "choose the station field"),
    ],
)
def test_bad_input(run, refused, make_layer, rows, settings, message):
    with refused(message):
        run("transferentropy", INPUT=make_layer(rows), TIME="date", **{**NAMES, **settings})
