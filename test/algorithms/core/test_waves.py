import numpy as np
import pytest

from entropia.algorithms.core.waves import sum_waves, sum_waves_on_grid


@pytest.mark.parametrize(("axes", "count"), [(1, 1), (2, 100), (6, 32), (9, 33), (2, 0)])
def test_the_sum_is_that_of_the_cosines_and_sines(axes, count):
    rng = np.random.default_rng(0)
    frequencies, amplitudes = rng.normal(0, 5, (128, axes)), rng.normal(size=(3, 256))
    points = rng.normal(size=(axes, count))
    phases = 2 * np.pi * frequencies @ points
    expected = amplitudes[:, ::2] @ np.cos(phases) + amplitudes[:, 1::2] @ np.sin(phases)
    np.testing.assert_allclose(sum_waves(frequencies, amplitudes, points), expected, atol=1e-5)


@pytest.mark.parametrize("fields", [3, 16])
def test_a_grid_gets_the_same_sums_whichever_of_its_cells_are_asked_for(fields):
    rng = np.random.default_rng(0)
    frequencies, amplitudes = rng.normal(0, 5, (128, 3)), rng.normal(size=(fields, 256))
    time, y, x = np.mgrid[:2, :3, -5:70].reshape(3, -1)
    points, some = np.array([5e5 + 0.3 * x, y, time]), rng.random(len(x)) < 0.3
    sums = sum_waves_on_grid(frequencies, amplitudes, points, 5e5, 0.3)
    np.testing.assert_allclose(sums, sum_waves(frequencies, amplitudes, points), atol=3e-5)
    assert np.array_equal(sum_waves_on_grid(frequencies, amplitudes, points[:, some], 5e5, 0.3), sums[:, some])


def test_an_incomplete_group_of_waves_is_refused():
    with pytest.raises(ValueError, match="multiple of 64"):
        sum_waves(np.ones((3, 2)), np.ones((1, 6)), np.ones((2, 5)))
