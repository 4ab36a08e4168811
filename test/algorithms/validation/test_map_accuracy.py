"""Area-adjusted accuracy against the worked example of Olofsson and others (2014), and against its own definition."""

import numpy as np
import pytest

from entropia.algorithms.validation.map_accuracy import map_accuracy


def test_the_worked_example():
    counts = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])
    mapped, observed = np.divmod(np.repeat(np.arange(16), counts.ravel()), 4)
    found = map_accuracy(mapped, observed, 0.09 * np.array([200_000, 150_000, 3_200_000, 6_450_000]))
    assert found.counts.tolist() == counts.tolist()
    assert found.areas.value == pytest.approx([21_158, 11_686, 285_770, 581_386], abs=1)
    assert 1.96 * found.areas.error == pytest.approx([6158, 3756, 15_510, 16_282], abs=1)
    assert (found.overall.value, 1.96 * found.overall.error) == pytest.approx((0.95, 0.02), abs=0.005)
    assert found.users.value == pytest.approx([0.88, 0.73, 0.93, 0.96], abs=0.005)
    assert 1.96 * found.users.error == pytest.approx([0.07, 0.10, 0.04, 0.02], abs=0.005)
    assert found.producers.value == pytest.approx([0.75, 0.85, 0.93, 0.96], abs=0.005)


def test_standard_errors_match_the_spread_over_samples():
    rng, chances = np.random.default_rng(0), np.array([[0.8, 0.15, 0.05], [0.2, 0.7, 0.1], [0.1, 0.1, 0.8]])
    mapped, found = np.repeat([0, 1, 2], 150), []
    for _ in range(1000):
        observed = np.concatenate([rng.choice(3, 150, p=row) for row in chances])
        one = map_accuracy(mapped, observed, np.array([10.0, 30, 60]), rng.integers(1, 50, 450))
        found.append(
            np.hstack([np.reshape(part, (2, -1)) for part in (one.overall, one.users, one.producers, one.areas)])
        )
    values, errors = np.transpose(found, (1, 0, 2))
    assert errors.mean(axis=0) == pytest.approx(values.std(axis=0), rel=0.08)
