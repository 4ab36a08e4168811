"""Rivers that flow, through Processing: against the R package SSN2, and on a synthetic river."""

import numpy as np
import pandas as pd
import pytest
import shapely

UP, DOWN = "tailup_exponential(2, 60000)", "taildown_exponential(1, 30000)"
SSN2 = {
    "up": "tailup_exponential(4, 60000)",
    "down": "taildown_exponential(4, 60000)",
    "mix": f"{UP} + {DOWN} + straight_exponential(0.5, 15000)",
    "mix_elev": f"{UP} + {DOWN} + straight_exponential(0.5, 15000)",
    "sph": "tailup_spherical(2, 20000) + taildown_spherical(1, 10000)",
}
OUT = {"OUTPUT": "TEMPORARY_OUTPUT"}
EAST, NORTH = 500_000, 5_000_000
TRIBUTARIES = range(4000, 20_000, 4000)


def wkt(line):
    return "LineString(" + ", ".join(f"{x + EAST} {y + NORTH}" for x, y in line) + ")"


@pytest.fixture(scope="module")
def middle_fork(shared, make_layer):
    """The parameters for the sites, and the layer of prediction points."""
    folder = shared / "data/middle_fork"
    exact = pd.read_csv(shared / "data/middle_fork_flow/points.csv").set_index("ID")
    layers = []
    for name in ("sites", "prediction_points"):
        rows = pd.read_csv(folder / f"{name}.csv").set_index("ID")
        layers.append(
            make_layer(rows.filter(["Temp", "elev"]), *exact.loc[rows.index, ["X", "Y"]].values.T, crs="ESRI:102003")
        )
    return {"INPUT": layers[0], "VALUE": "Temp", "NETWORK": folder / "reaches.geojson"}, layers[1]


@pytest.fixture(scope="module")
def fine_lines(shared, make_layer):
    """The reaches to the millimetre, with their drainage areas. The GeoJSON file has them only to the centimetre."""
    rows = np.vstack([np.loadtxt(shared / f"data/middle_fork/network{n}.csv", delimiter=",")[:-1] for n in (1, 2)])
    gaps = np.isnan(rows[:, 0])
    lines = shapely.linestrings(rows[~gaps], indices=gaps.cumsum()[~gaps])
    reaches = pd.read_csv(shared / "data/middle_fork_flow/reaches.csv").set_index("reach")
    lengths = reaches.up_dist - reaches.up_dist.reindex(reaches.flows_into).fillna(0).values
    same = np.abs(shapely.length(lines)[:, None] - lengths.values).argmin(axis=1)
    return make_layer({"area": reaches.area_km2.values[same]}, wkt=list(shapely.to_wkt(lines)), crs="ESRI:102003")


@pytest.fixture(scope="module")
def exact_lengths(shared, make_layer):
    """The same rivers as straight lines of SSN2's own lengths: the parameters, and the layer of prediction points."""
    reaches = pd.read_csv(shared / "data/middle_fork_flow/reaches.csv").set_index("reach").sort_values("up_dist")
    points = pd.read_csv(shared / "data/middle_fork_flow/points.csv")
    tops, lines = {}, []
    for reach, row in reaches.iterrows():
        foot = tops.get(row.flows_into, row.network * 1000)
        tops[reach] = foot + (row.up_dist - reaches.up_dist.get(row.flows_into, 0)) * np.exp(1j * reach)
        lines.append(wkt([(end.real, end.imag) for end in (tops[reach], foot)]))
    below_top = reaches.up_dist[points.reach].values - points.up_dist.values
    places = points.reach.map(tops).values - below_top * np.exp(1j * points.reach.values) + EAST + 1j * NORTH
    sites = {"Temp": pd.read_csv(shared / "data/middle_fork/sites.csv").Temp}
    network = make_layer({"area": reaches.area_km2}, wkt=lines)
    settings = {"INPUT": make_layer(sites, places[:45].real, places[:45].imag), "NETWORK": network}
    return settings | {"VALUE": "Temp", "NETWORK_TOLERANCE": 0}, make_layer({}, places[45:].real, places[45:].imag)


@pytest.fixture(scope="module")
def stream(make_layer):
    """A stem along y = 0 with four tributaries, of which the first is drawn the wrong way."""
    lines = [[(0, 0), (20_000, 0)], *([(x, 3000), (x, 0)] for x in TRIBUTARIES)]
    lines[1].reverse()
    return make_layer({"area": [50, 1, 3, np.nan, -1.0]}, wkt=list(map(wkt, lines)), name="streams")


@pytest.fixture(scope="module")
def polluted(make_layer, stream):
    """The water has 1.1, but the tributary at x = 12,000 has 50. The stem below it has their mixture."""
    stem = np.arange(1000.0, 20_000, 2000)
    x, y = np.r_[stem, np.repeat(TRIBUTARIES, 2)], np.r_[0 * stem, np.tile([700, 2200], 4)]
    share = np.select([x < 12_000, x == 12_000, (x == 16_000) & (y > 0), x < 16_000], [0, 1, 0, 3 / 21], 3 / 28)
    values = (1.1 + 48.9 * share) * np.exp(0.05 * np.random.default_rng(0).standard_normal(len(x)))
    return {"INPUT": make_layer({"z": values}, x + EAST, y + NORTH), "VALUE": "z", "NETWORK": stream}


@pytest.mark.parametrize("name", SSN2)
def test_the_fixed_models_are_ssn2s(run, shared, middle_fork, fine_lines, exact_lengths, name):
    # A straight part needs the true places. Without one, the rounding of the lines can be kept out.
    settings, targets = (middle_fork[0] | {"NETWORK": fine_lines}, middle_fork[1]) if "mix" in name else exact_lengths
    settings = settings | {
        "FLOW_WEIGHT": "area",
        "COVARIANCE": f"nugget(0.05) + {SSN2[name]}",
    }
    if name == "mix_elev":
        settings |= {"TREND": "covariates", "COVARIATE_FIELDS": ["elev"]}
    points = run("bmepoints", **settings, TARGETS=targets, **OUT).table()[["bme_mean", "bme_sd"]]
    held_out = run("crossvalidate", **settings, **OUT).table()[["cv_mean", "cv_sd"]]
    for found, file in ((points, "middle_fork_fixed.csv"), (held_out, "middle_fork_fixed_loo.csv")):
        expected = pd.read_csv(shared / "reference/geostatistics" / file)[[f"{name}_mean", f"{name}_se"]]
        np.testing.assert_allclose(found, expected, rtol=0, atol=1e-6)


def test_the_automatic_fit_on_middle_fork_is_as_good_as_ssn2s(run, middle_fork):
    outcome = run("crossvalidate", **middle_fork[0], COVARIATE_FIELDS=["elev"], REFIT="never", **OUT)
    assert outcome["RMSE"] <= 0.53 and "Flow won" in outcome.log


def test_a_clean_river_stays_clean_above_a_polluted_tributary(run, make_layer, polluted):
    targets = make_layer({}, np.add([11_950, 12_050], EAST), [NORTH] * 2)
    above, below = run("bmepoints", **polluted, TARGETS=targets, **OUT).table().bme_mean
    assert 0.9 < above < 1.4 and below == pytest.approx(1.1 + 48.9 / 7, rel=0.2)
    assert run("bmepoints", **polluted, TARGETS=targets, FLOW="ignored", **OUT).table().bme_mean[0] > 2 * above


def test_faults_are_counted_and_shown(run, refused, polluted):
    outcome = run("fitcovariance", **polluted, METHOD="none", OUTPUT_FLOW="TEMPORARY_OUTPUT", load=True)
    table, lines = outcome.table("OUTPUT_FLOW"), list(outcome.layer("OUTPUT_FLOW").getFeatures())
    assert "1 reach(es) are drawn the wrong way" in outcome.log
    (wrong,) = np.flatnonzero(table.fault == "wrong way")
    assert table.line_id[wrong] == 2 and lines[wrong].geometry().asPolyline()[-1].y() == NORTH
    assert table.share[wrong] == pytest.approx(3 / 7) and table.flows_into.isna().sum() == 1
    with refused("first id: 5.*negative"):
        run("fitcovariance", **polluted, FLOW_WEIGHT="area")
    with refused("direction of flow"):
        run("bmepoints", **polluted, FLOW="ignored", COVARIANCE=UP, **OUT)


def test_limits_times_and_zones_work_with_flow(run, make_layer, polluted):
    rows = list(polluted["INPUT"].getFeatures()) * 3
    values = np.array([row["z"] for row in rows]) * np.exp(0.1 * np.random.default_rng(1).standard_normal(len(rows)))
    columns = {
        "z": [f"{value}" if value > 1.1 else "<1.1" for value in values],
        "day": np.repeat([0.0, 1, 2], len(rows) // 3),
    }
    data = make_layer(columns, wkt=[row.geometry().asWkt() for row in rows])
    rings = [wkt([(x, -9), (x + 900, -9), (x + 900, 9), (x, 9), (x, -9)]) for x in (11_050, 12_050)]
    zones = make_layer({}, wkt=[ring.replace("LineString", "Polygon(") + ")" for ring in rings])
    outcome = run(
        "bmezones", **polluted | {"INPUT": data}, TIME="day", TIMES="1", ZONES=zones, REPORT="TEMPORARY_OUTPUT", **OUT
    )
    above, below = outcome.table().itertuples()
    assert above.bme_upper < 1.6 and 6 < below.bme_mean < 10 and "carried downstream" in outcome.report()


def test_bmeguis_outlet_gives_the_direction(run, tmp_path):
    lines = [[(0, 0), (100, 0)], [(100, 0), (100, 50)], [(200, 0), (100, 0)]]
    text = "".join("".join(f"{x},{y}\n" for x, y in line) + "NaN,NaN\n" for line in lines)
    (tmp_path / "river.csv").write_text(text + "200,0\n")
    outcome = run("importbmegui", RIVER=tmp_path / "river.csv", PLANE=True, OUTPUT_RIVER="TEMPORARY_OUTPUT")
    ends = [line.geometry().asPolyline()[-1] for line in outcome.layer("OUTPUT_RIVER").getFeatures()]
    assert [(end.x(), end.y()) for end in ends] == [(100, 0), (100, 0), (200, 0)] and "Turned 2" in outcome.log


def test_lines_with_no_direction_are_counted_and_need_an_outlet(run, make_layer, polluted):
    lines = [[(x, 0), (x + 4000, 0)] for x in range(0, 20_000, 4000)] + [[(x, 3000), (x, 0)] for x in TRIBUTARIES]
    mixed = make_layer({}, wkt=[wkt(line[::-1] if index % 2 else line) for index, line in enumerate(lines)])
    settings = polluted | {"NETWORK": mixed, "OUTPUT_FLOW": "TEMPORARY_OUTPUT"}
    outcome = run("fitcovariance", **settings)
    assert "no consistent drainage" in outcome.log and "tail" not in outcome["FORMULA"]
    assert (outcome.table("OUTPUT_FLOW").fault == "wrong way").sum() > 2
    outcome = run("fitcovariance", **settings, FLOW_OUTLETS=make_layer({}, [EAST + 20_010], [NORTH]))
    assert "tailup" in outcome["FORMULA"] and "4 reach(es) are drawn the wrong way" in outcome.log
