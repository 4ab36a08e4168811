"""What users really bring: each case gives the clean data's answer, or a message that names the cause."""

import numpy as np
import pyproj
import pytest

GENERATOR = np.random.default_rng(0)
X, Y = GENERATOR.uniform(0, 1000, (2, 40)) + np.array([[500_000], [5_500_000]])
Z = (5 + np.sin(X / 200) + np.cos(Y / 300) + GENERATOR.normal(0, 0.1, 40)).round(2)
DAY = np.arange(40) % 20
TARGETS = np.array([[500_300, 500_700, X[0]], [5_500_400, 5_500_900, Y[0]]])
TYPED = "nugget(0.01) + exponential(1, 900) * time_exponential(30)"
NAN = np.nan


def first(value, others=Z):
    """The column with another first value."""
    return [value, *others[1:]]


def only_first(value):
    return first(value, [NAN if isinstance(value, float) else None] * 40)


@pytest.fixture
def estimate(run, make_layer):
    """Run `bmepoints` with columns named after their parameters. The result has the means and sds as `.numbers`."""

    def call(columns=None, x=X, y=Y, crs="EPSG:32632", targets=TARGETS, target_crs="EPSG:32632", **parameters):
        columns = {"VALUE": Z} | (columns or {})
        defaults = {"COVARIANCE": TYPED, "TARGETS": make_layer({}, *targets, crs=target_crs), "OUTPUT": "memory:"}
        layer = make_layer(columns, x, y, crs=crs, name="wells")
        outcome = run("bmepoints", INPUT=layer, **{name: name for name in columns}, **defaults | parameters)
        outcome.numbers = outcome.table()[["bme_mean", "bme_sd"]].to_numpy(float)
        return outcome

    return call


def assert_same(one, other, tolerance=1e-9):
    np.testing.assert_allclose(one.numbers, other.numbers, atol=tolerance, rtol=0)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ({"columns": {"VALUE": first(NAN)}}, "no value"),
        ({"columns": {"VALUE": first(" ", Z.astype(str))}}, "no value"),
        ({"columns": {"VALUE": first("NaN", Z.astype(str))}}, "no value"),
        ({"columns": {"VALUE": first(NAN), "LIMIT": only_first(0.5)}}, "no value"),
        ({"x": first(NAN, X)}, "no geometry"),
        ({"columns": {"VALUE": first(-999.0)}}, "a missing-value code"),
        ({"columns": {"VALUE": first(-1.0)}, "MISSING": "-1, -2"}, "a missing-value code"),
    ],
)
def test_a_missing_row_is_skipped_counted_and_listed(estimate, arguments, reason):
    outcome = estimate(**arguments, OUTPUT_SKIPPED="memory:")
    assert_same(outcome, estimate({"VALUE": Z[1:]}, X[1:], Y[1:]))
    assert f"Skipped 1 row(s) with {reason}" in outcome.log
    assert list(outcome.table("OUTPUT_SKIPPED").reason) == [f"skipped: {reason}"]


def test_a_small_negative_reading_is_kept(estimate):
    assert estimate({"VALUE": first(-0.3)}, COVARIANCE=None).numbers[2] == pytest.approx([-0.3, 0])


def test_numbers_held_as_text_with_decimal_commas(estimate):
    assert_same(estimate({"VALUE": [f" {z} ".replace(".", ",") for z in Z]}), estimate())


@pytest.mark.parametrize(
    ("columns", "bound"),
    [
        ({"VALUE": first("<4,5", Z.astype(str))}, "UPPER"),
        ({"VALUE": first("> 4.5", Z.astype(str))}, "LOWER"),
        ({"VALUE": first("ND", Z.astype(str)), "LIMIT": [4.5] * 40}, "UPPER"),
        ({"VALUE": first(4.5), "CENSORED": only_first("<")}, "UPPER"),
        ({"VALUE": first(NAN), "CENSORED": np.arange(40) == 0, "LIMIT": first(4.5, [0.1] * 40)}, "UPPER"),
    ],
)
def test_every_way_to_write_a_limit(estimate, columns, bound):
    outcome = estimate(columns)
    assert_same(outcome, estimate({"VALUE": first(NAN), bound: only_first(4.5)}))
    assert "39 hard, 1 censored" in outcome.log


@pytest.mark.parametrize(
    ("arguments", "warning"),
    [
        ({"columns": {"VALUE": first("<4.5", Z.astype(str))}, "THRESHOLD": 4}, "limit above the threshold"),
        ({"columns": {"VALUE": np.where(Z < 4.6, 0.25, Z)}}, "all 0.25. If that is a detection limit"),
        ({"columns": {"VALUE": first(-9.0)}}, "list it in “Missing-value codes” (MISSING)"),
        ({"LOCAL_MEAN": "zero"}, "sink towards zero"),
        ({"LOCAL_MEAN": "quadratic", "targets": TARGETS + 20_000}, "far beyond the data"),
        ({"columns": {"VALUE": GENERATOR.normal(size=40)}, "COVARIANCE": None}, "nearly flat"),
    ],
)
def test_what_may_mislead_is_said(estimate, arguments, warning):
    assert warning in estimate(**arguments).log


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (
            {"columns": {"VALUE": first(NAN), "LOWER": only_first(3.0), "UPPER": only_first(2.0)}},
            "'wells', 1 feature.*first id: 1.*lower bound is above",
        ),
        ({"columns": {"SD": only_first(-1.0)}}, "first id: 1.*negative"),
        ({"columns": {"LOWER": only_first(8.0), "UPPER": only_first(9.0)}}, "outside its bounds"),
        ({"columns": {"UPPER": only_first(9.0)}}, "one bound and no .*SD.? is ambiguous"),
        ({"columns": {"VALUE": first("ND", Z.astype(str))}}, "non-detect has no limit"),
        ({"columns": {"VALUE": first("see note", Z.astype(str))}}, "'see note' is not a number"),
        ({"columns": {"VALUE": first(NAN), "PDF": only_first("{edges: 1}")}}, "first id: 1.*a .*PDF.? is written as"),
        ({"columns": {"VALUE": [NAN] * 40}}, "no usable row"),
        ({"columns": {"UNIT": first("mg/kg", ["ug/L", "µg/l"] * 20)}}, "mixes units.*mg/kg, "),
        ({"columns": {"TIME": [f"0{1 + day % 9}/03/2004" for day in DAY]}, "TIMES": "2004-03-02"}, "ambiguous"),
        ({"columns": {"TIME": [f"{day}:30" for day in DAY]}}, "time of day with no date"),
        ({"columns": {"TIME": DAY}}, "TARGET_TIME.?, or type .*TIMES"),
        ({"TIMES": "5"}, "no time"),
        ({"crs": ""}, "'wells' has no CRS"),
        ({"target_crs": ""}, "has no CRS"),
        ({"crs": "EPSG:4326"}, "do not fit the CRS"),
        ({"COVARIANCE": "holecos(1, 300)"}, "only in time"),
        ({"columns": {"VALUE": Z[:2]}, "x": X[:2], "y": Y[:2], "COVARIANCE": None}, "type one in .*COVARIANCE"),
    ],
)
def test_bad_input_names_its_cause(estimate, refused, arguments, cause):
    with refused(cause):
        estimate(**arguments)


def test_an_interval_of_zero_width_is_hard(estimate):
    outcome = estimate({"VALUE": first(NAN), "LOWER": only_first(float(Z[0])), "UPPER": only_first(float(Z[0]))})
    assert_same(outcome, estimate())
    assert "1 row(s) of zero width" in outcome.log


def test_duplicates_are_merged_by_the_stated_rule(estimate):
    x, y, blank = np.append(X, X[[0, 1]]), np.append(Y, Y[[0, 1]]), [NAN] * 41
    outcome = estimate({"VALUE": [*first(Z[0] - 1), Z[0] + 1, NAN], "UPPER": [*blank, 0.0]}, x, y)
    assert_same(outcome, estimate())
    assert "2 duplicate row(s) were merged" in outcome.log
    twice = estimate(
        {"VALUE": [*first(NAN), NAN], "LOWER": [*only_first(3.0), 4], "UPPER": [*only_first(5.0), 6]}, x[:41], y[:41]
    )
    assert_same(twice, estimate({"VALUE": first(NAN), "LOWER": only_first(4.0), "UPPER": only_first(5.0)}))
    assert "duplicate" not in estimate({"VALUE": [*Z, 1, 2], "TIME": [0] * 40 + [1, 1]}, x, y, TIMES="0").log


@pytest.mark.parametrize(
    "spelling", ["%Y-%m-%d", "%d/%m/%Y", "%m/%d/%Y", "%d.%m.%Y", "%d %b %Y", "%Y%m%d", "%Y-%m-%dT02:00+02:00", None]
)
def test_dates_in_any_spelling_are_days(estimate, spelling):
    dates = np.datetime64("2004-02-20") + 2 * DAY
    column = [date.strftime(spelling) for date in dates.tolist()] if spelling else dates
    assert_same(estimate({"TIME": column}, TIMES="2004-03-01"), estimate({"TIME": 2 * DAY}, TIMES="10"))


def test_a_stated_format_settles_ambiguous_dates(estimate):
    outcome = estimate({"TIME": [f"0{1 + day % 9}/03/2004" for day in DAY]}, TIME_FORMAT="%d/%m/%Y", TIMES="2004-03-02")
    assert_same(outcome, estimate({"TIME": DAY % 9}, TIMES="1"))


def test_the_computers_time_zone_does_not_matter(run, make_layer, monkeypatch):
    import time

    from qgis.PyQt.QtCore import QDate, QDateTime, QTime

    means = []
    for zone in ("UTC", "Europe/Berlin"):  # whose clocks changed that night
        monkeypatch.setenv("TZ", zone)
        time.tzset()
        layer = make_layer({"z": [1.0, 3.0], "t": np.zeros(2, "datetime64[ms]")})
        layer.dataProvider().changeAttributeValues(
            {fid: {1: QDateTime(QDate(2005, 3, 27), QTime(hour, 0))} for fid, hour in ((1, 0), (2, 6))}
        )
        outcome = run(
            "bmepoints",
            INPUT=layer,
            VALUE="z",
            TIME="t",
            TIMES="2005-03-27 03:00",
            COVARIANCE="exponential(1, 1)",
            OUTPUT="memory:",
        )
        means.append(outcome.table().bme_mean[0])
    monkeypatch.undo()
    time.tzset()
    assert means == pytest.approx([2, 2])


def test_hours_lost_in_a_shapefile_are_noticed(estimate):
    columns = {"TIME": np.datetime64("2005-01-01") + np.arange(40) // 20}
    assert "hours were lost" in estimate(columns, X[np.arange(40) % 2], Y[np.arange(40) % 2], TIMES="2005-01-01").log


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:32633", "+proj=utm +zone=32 +datum=WGS84 +units=ft"])
def test_any_crs_gives_the_same_estimates(estimate, crs):
    x, y = pyproj.Transformer.from_crs(32632, crs, always_xy=True).transform(X, Y)
    moved = estimate(x=x, y=y, crs=crs if crs.startswith("EPSG") else f"PROJ:{crs}", targets=TARGETS[:, :2])
    assert_same(moved, estimate(targets=TARGETS[:, :2]), 2e-3)


def test_a_map_across_the_date_line(run, make_layer):
    east, north = (X - 500_500) / 1000, (Y - 5_500_000) / 1000
    maps = [
        run(
            "bmegrid",
            INPUT=make_layer({"z": Z}, (east + centre + 180) % 360 - 180, north, crs="EPSG:4326"),
            VALUE="z",
            CELL_SIZE=0.05,
            COVARIANCE="nugget(0.01) + exponential(1, 90000, angle=30, ratio=0.5)",
            OUTPUT="TEMPORARY_OUTPUT",
        ).raster()
        for centre in (0, 180)
    ]
    np.testing.assert_allclose(*maps, atol=2e-3)


@pytest.mark.parametrize("gap", [1e-9, 1e-3, 2.0])
def test_a_nearly_singular_system_is_steadied(estimate, gap):
    x, y, targets = np.append(X, X[0] + gap), np.append(Y, Y[0]), np.array([X + 30, Y - 20])
    outcome = estimate(
        {"VALUE": [*Z, Z[0] + 0.3]}, x, y, targets=np.hstack([targets, [x, y]]), COVARIANCE="gaussian(1, 900)"
    )
    assert "stabilised with a nugget" in outcome.log
    assert Z.min() - 0.5 < outcome.numbers[:, 0].min() < outcome.numbers[:, 0].max() < Z.max() + 0.5
    assert np.all(outcome.numbers[:, 1] >= 0)


def test_equal_values_give_a_flat_map_and_say_why(estimate):
    outcome = estimate({"VALUE": [2.5] * 40}, COVARIANCE=None, REPORT="TEMPORARY_OUTPUT")
    np.testing.assert_array_equal(outcome.numbers, [[2.5, 0]] * 3)
    assert "All values are equal" in outcome.report()


def test_only_non_detects_give_finite_positive_estimates(estimate):
    outcome = estimate({"VALUE": ["<0.5"] * 40}, COVARIANCE=None, REPORT="TEMPORARY_OUTPUT")
    assert np.all((outcome.table().bme_lower >= 0) & (outcome.table().bme_median < 0.5))
    assert "largely a guess" in outcome.log
    assert "3 estimate(s) have only one-sided neighbours" in outcome.log


def test_zero_under_a_log_follows_the_stated_rule(estimate):
    outcome = estimate({"VALUE": first(0.0)}, TRANSFORM="log")
    assert_same(outcome, estimate({"VALUE": first(NAN), "UPPER": only_first(float(Z[1:].min()))}, TRANSFORM="log"))
    assert "1 value(s) that the transform cannot take" in outcome.log


def test_a_percentage_stays_between_its_bounds(estimate):
    rows = estimate(
        {"VALUE": np.clip(60 * (Z - 4), 0, 100)}, TRANSFORM="bounded", COVARIANCE=None, CONFIDENCE=99.9
    ).table()
    assert 0 <= rows.bme_lower.min() < rows.bme_upper.max() <= 100


def test_a_target_with_no_neighbour_or_no_place_is_kept(estimate):
    outcome = estimate(targets=[[0, NAN], [0, NAN]], MAX_DISTANCE=500)
    np.testing.assert_allclose(outcome.numbers, [[Z.mean(), 1.01**0.5], [NAN, NAN]])
    assert "1 estimate(s) have no neighbour" in outcome.log
    assert "1 target(s) have no place" in outcome.log


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"CELL_SIZE": 1e-4}, "grid would be too large.*larger cell size"),
        ({"CELL_SIZE": 1e-300}, "grid would be too large"),
        ({"VALUE": None}, "Choose the field"),
        ({"CONFIDENCE": 100}, "below 100"),
        ({"MAX_HARD": 0}, "no observation to use"),
    ],
)
def test_an_impossible_map_is_refused(run, refused, make_layer, parameters, cause):
    with refused(cause):
        run("bmegrid", INPUT=make_layer({"z": Z}, X, Y), **{"VALUE": "z", "OUTPUT": "TEMPORARY_OUTPUT"} | parameters)


def test_chinese_paths_and_names(run, make_layer, qgis_process, tmp_path):
    import processing

    folder = tmp_path / "土壤 数据"
    folder.mkdir()
    layer = make_layer({"锌含量": Z}, X, Y)
    processing.run("native:savefeatures", {"INPUT": layer, "OUTPUT": str(folder / "采样点.gpkg")})
    files = {"INPUT": "采样点.gpkg", "OUTPUT": "结果.tif", "REPORT": "报告.html", "OUTPUT_MODEL": "模型.json"}
    qgis_process(
        "run", "entropia:bmegrid", "--", "VALUE=锌含量", *(f"{key}={folder / name}" for key, name in files.items())
    )
    assert "锌含量" in (folder / "报告.html").read_text(encoding="utf-8")
    assert {path.name for path in folder.iterdir()} == set(files.values())


@pytest.mark.parametrize(
    ("spelling", "step"), [("%Y%m", "MS"), ("%Y%m%d%H", "5h"), ("%Y%m%d%H%M", "5h"), ("%Y%m%d%H%M%S", "5h")]
)
def test_months_and_hours_written_as_digits_are_dates(estimate, spelling, step):
    import pandas as pd

    stamps = pd.date_range("2004-12-30", periods=20, freq=step)[DAY]
    digits = estimate({"TIME": stamps.strftime(spelling).astype("int64")}, TIMES="2005-01-01")
    assert_same(digits, estimate({"TIME": stamps.strftime("%Y-%m-%d %H:%M")}, TIMES="2005-01-01"))


def test_targets_off_the_earth_are_counted(estimate):
    targets = np.array([[9.0, 9.0], [50.0, 95.0]])
    outcome = estimate(x=X / 1e5 + 4, y=Y / 1e5 - 5, crs="EPSG:4326", targets=targets, target_crs="EPSG:4326")
    assert np.isnan(outcome.numbers[:, 0]).tolist() == [False, True]
    assert "1 target(s) have no place" in outcome.log


def test_a_gross_outlier_is_named(run, make_layer):
    x, y, z = np.random.default_rng(0).uniform(40, 60, (3, 80))
    z[7] = 5123
    layer = make_layer({"z": z}, 5e5 + 100 * x, 5e6 + 100 * y)
    for name, more in {"meantrend": {}, "bmepoints": {"TARGETS": layer}}.items():
        log = run(name, INPUT=layer, VALUE="z", OUTPUT="memory:", **more).log
        assert "such as 5123 (id 8)" in log and "Transform: none" in log
