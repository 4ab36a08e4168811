"""The experimental variogram, against gstat, BMEGUI and a plain loop over pairs."""

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from entropia.algorithms.bme.empirical import Lags, empirical_variograms, semivariance
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.observations import Observations
from entropia.algorithms.messages import InputError
from entropia.algorithms.runner import Runner


def scattered(count, seed=0, **more):
    random = np.random.default_rng(seed)
    return Observations.of(*random.uniform(0, 100, (2, count)), random.normal(size=count), **more)


def test_meuse_variogram_is_gstats(shared):
    meuse = pd.read_csv(shared / "data/meuse/meuse.csv")
    expected = pd.read_csv(shared / "reference/bme/meuse_variogram.csv")
    data = Observations.of(meuse.x, meuse.y, np.log(meuse.zinc))
    found = empirical_variograms(data, data.value, space=Lags(1500, 100)).space
    assert found.pairs[1:].tolist() == expected.np.tolist()
    np.testing.assert_allclose(found.distance[1:], expected.dist, rtol=0, atol=1e-8)
    np.testing.assert_allclose(found.semivariance[1:], expected.gamma, rtol=0, atol=1e-10)


def test_new_jersey_covariance_is_bmeguis(shared):
    rows = pd.read_csv(shared / "reference/bme/nj_aggregated.csv")
    expected = pd.read_csv(shared / "reference/bme/nj_covariance.csv").dropna()
    data = Observations.of(rows.x, rows.y, rows.log_value, t=rows.t)
    space, time = Lags(expected.r.max(), count=24, centred=True), Lags(1260, count=29, centred=True)
    found = empirical_variograms(data, data.value, space=space, time=time)
    # BMEGUI leaves out the pairs within half a class of zero, and counts simultaneous pairs both ways.
    in_space = found.space.take((found.space.distance_from > 0) | (found.space.distance_to == 0))
    np.testing.assert_allclose(np.r_[in_space.covariance, found.time.covariance[1:]], expected.covariance, atol=1e-9)
    assert [len(rows), *2 * in_space.pairs[1:], *found.time.pairs[1:]] == expected.pairs.tolist()


class Blocks:
    """Distance along a street grid, with no way across x = 5."""

    def distances(self, x, y, other_x, other_y):
        apart = np.abs(x[:, None] - other_x) + np.abs(y[:, None] - other_y)
        return np.where((x[:, None] < 5) == (other_x < 5), apart, np.inf)


@given(st.integers(0, 10**6), st.integers(4, 70), st.sampled_from([1, 6]), st.integers(2, 5), st.booleans())
def test_every_class_agrees_with_a_plain_loop(seed, count, times, sectors, on_network):
    random = np.random.default_rng(seed)
    x, y, t = random.integers(9, size=count), random.integers(4, size=count), random.integers(times, size=count)
    z = random.normal(50, 2, count)
    data = Observations.of(x, y, z, t=t)
    lags = {"space": Lags(5, 1, tolerance=seed % 2), "time": Lags(4, 2, tolerance=seed % 3 // 2)}
    network = Blocks() if on_network else None
    found = empirical_variograms(data, z, **lags, directions=sectors, angle=10.1, network=network)
    a, b = np.triu_indices(count, 1)
    a, b = np.where(t[a] <= t[b], [a, b], [b, a])
    distance = network.distances(x, y, x, y)[a, b] if network else np.hypot(x[a] - x[b], y[a] - y[b])
    lag, bearing = t[b] - t[a], np.degrees(np.arctan2(x[b] - x[a], y[b] - y[a]))
    if found.space:
        assert found.space.pairs.sum() == np.sum((distance <= 5) & (lag <= lags["time"].tolerance))
    for part in filter(None, (found.space, found.time, found.mixed, found.directions)):
        for k in np.flatnonzero(part.pairs):
            first_distance = part.distance_to[k] == part.distance_to.min() and part is not found.directions
            inside = (distance <= part.distance_to[k]) & ((distance > part.distance_from[k]) | first_distance)
            inside &= (lag <= part.lag_to[k]) & ((lag > part.lag_from[k]) | (part.lag_to[k] == part.lag_to.min()))
            inside &= ~(np.abs((bearing - part.direction[k] + 90) % 180 - 90) > 90 / sectors)
            head, tail = a[inside], b[inside]
            assert part.pairs[k] == inside.sum()
            assert (part.distance[k], part.lag[k]) == pytest.approx((distance[inside].mean(), lag[inside].mean()))
            assert part.semivariance[k] == pytest.approx(np.mean((z[head] - z[tail]) ** 2) / 2)
            if part.lag_to[k] > part.lag_to.min():
                assert part.covariance[k] == pytest.approx(np.cov(z[head], z[tail], ddof=0)[0, 1], abs=1e-9)


def test_a_sample_of_pairs_is_unbiased_and_the_same_on_any_threads():
    data = scattered(6000)
    values = data.value + np.sin(data.sites.x / 8)
    exact = empirical_variograms(data, values)
    one, two = (empirical_variograms(data, values, max_pairs=1e6, runner=Runner(threads)) for threads in (1, 2))
    assert exact.share == 1 and one.share < 0.1
    np.testing.assert_array_equal(one.space.semivariance, two.space.semivariance)
    np.testing.assert_allclose(one.space.semivariance[2:], exact.space.semivariance[2:], rtol=0.04)
    assert one.space.pairs.sum() == pytest.approx(one.share * exact.space.pairs.sum(), rel=0.02)


def test_rows_that_share_no_place_or_time_still_give_both_variograms():
    data = scattered(800, t=np.random.default_rng(1).uniform(0, 365, 800))
    found = empirical_variograms(data, data.value)
    assert 0 < found.space.lag_to[0] < 3 and found.space.pairs.sum() > 500
    assert 0 < found.time.distance_to[0] < 5 and found.time.pairs.sum() > 300


def test_regular_times_get_classes_of_whole_steps():
    t = (np.arange("2000-01", "2010-01", dtype="datetime64[M]").astype("datetime64[D]")).astype(float)
    data = Observations.of(np.zeros(120), 0, np.arange(120.0), t=t)
    found = empirical_variograms(data, data.value)
    assert found.space is None and found.mixed is None
    assert found.time.pairs[1:3].tolist() == [119, 118]
    assert found.time.semivariance[1:3] == pytest.approx([0.5, 2])


def test_degrees_become_metres():
    data = Observations.of([179.995, -179.995], [0, 0], [0, 1], crs="EPSG:4326")
    assert empirical_variograms(data, data.value, space=Lags(2000)).space.distance[1] == pytest.approx(1113.2, abs=0.1)


def test_a_models_variogram_starts_at_its_nugget_and_averages_over_directions():
    model = parse_covariance("nugget(0.5) + exponential(1, 30, angle=90, ratio=0.5)")
    assert semivariance(model, [0, 10, 5], 0, [0, 90, 0]) == pytest.approx(1.5 - np.exp([0, -1, -1]))
    assert semivariance(model, 10, 0, 90) < semivariance(model, 10) < semivariance(model, 10, 0, 0)


def test_too_many_classes_are_refused():
    with pytest.raises(InputError, match="limit of 100"):
        empirical_variograms(scattered(9), 1.0, space=Lags(100, 0.01))
