import numpy as np
import pytest

from entropia.algorithms.bme.places import first_rows, number_places


@pytest.mark.parametrize("kind", [np.int32, np.int64, float])
@pytest.mark.parametrize(("low", "high"), [(0, 3), (0, 900), (-5, 5), (0, 2**31 - 1)])
@pytest.mark.parametrize("coordinates", [1, 2, 3])
def test_places_are_numbered_as_sorting_numbers_them(kind, low, high, coordinates):
    generator = np.random.default_rng(coordinates)
    rows = generator.integers(low, high, (300, coordinates)).astype(kind)[generator.integers(0, 300, 500)]
    _, first, numbers = np.unique(rows, axis=0, return_index=True, return_inverse=True)
    np.testing.assert_array_equal(number_places(*rows.T), numbers.ravel())
    np.testing.assert_array_equal(first_rows(number_places(*rows.T)), first)
