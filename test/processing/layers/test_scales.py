"""Legends have round numbers, are logarithmic for skewed data, and say where they cut off."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from entropia.processing.layers.output.scales import ColourScale


@pytest.mark.parametrize(
    ("values", "options", "labels"),
    [
        (np.linspace(4.31, 8.83, 500), {}, "4|5|6|7|8|9"),
        (np.geomspace(113, 1839, 500), {}, "100|200|500|1,000|2,000"),
        (np.append(np.linspace(0.01, 0.29, 500), 70), {}, "0|0.05|0.1|0.15|0.2|0.25|≥ 0.3"),
        (np.linspace(-1, 2.7, 500), {"centred": True}, "-3|-2|-1|0|1|2|3"),
        (np.linspace(-90, 40, 500), {"limits": (-60, 60)}, "≤ -60|-40|-20|0|20|40|60"),
        (np.linspace(-50, 50, 500), {"within": (1, 29)}, "≤ 0|5|10|15|20|25|≥ 30"),
        (np.full(3, np.nan), {"limits": (0, 1)}, "0|0.2|0.4|0.6|0.8|1"),
    ],
)
def test_labels(values, options, labels):
    assert "|".join(ColourScale.of(values, **options).labels) == labels


def test_a_logarithmic_scale_gives_each_power_of_ten_the_same_share_of_the_colours():
    scale = ColourScale.of(np.geomspace(1.1e-2, 90, 1000))
    assert scale.ticks == (0.01, 0.1, 1, 10, 100)
    assert scale.shares == pytest.approx([0, 0.25, 0.5, 0.75, 1])


@given(st.lists(st.floats(width=32), max_size=30), st.booleans())
def test_any_values_get_a_short_legend_of_distinct_numbers(values, centred):
    scale = ColourScale.of(np.array(values), centred=centred)
    assert 2 <= len(set(scale.numbers)) == len(scale.ticks) <= 11
    assert np.all(np.diff(scale.shares) > 0)
