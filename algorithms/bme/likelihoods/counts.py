"""The Poisson likelihood of a rate, given a count and its exposure, as a fine histogram."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange
from ..observations import Observations
from ..places import first_rows

_REACH = 3.0  # to either side of the square root of a count, which is six of its sds
_RAREST = 0.01  # they go down to this share of the count, or of the count that the pooled rate gives if that is less
# A bin spans at most so much of the logarithm of the expected count, and of twice its square root, whose sd is 1.
_LOG_STEP, _ROOT_STEP = 0.25, 0.3
_MOST_BINS = 200
_KNEE = (_ROOT_STEP / _LOG_STEP) ** 2  # the expected count at which the two steps are equal


def count_range(counts: Observations) -> tuple[Floats, Floats]:
    """The least and the greatest count that each row allows. They are equal unless the count was withheld."""
    assert counts.exposure is not None
    lower, upper = counts.bounds
    least, most = np.where(np.isnan(counts.value), [np.maximum(lower, 0), upper], counts.value) * counts.exposure
    return np.rint(least), np.rint(most)


def pooled(rows: Observations) -> Observations:
    """The same rows, with the counts of each place and time added up in the first. The others then allow any count.

    That is the product of their likelihoods, which their own histograms cannot give if the rates lie far apart.
    """
    if rows.exposure is None or not len(exact := np.flatnonzero(~np.isnan(rows.value))):
        return rows
    groups = np.unique(rows.sites.places_and_times[exact], return_inverse=True)[1]
    firsts, value, lower, exposure = (
        exact[first_rows(groups)],
        rows.value.copy(),
        rows.lower.copy(),
        rows.exposure.copy(),
    )
    value[exact], lower[exact] = np.nan, 0
    exposure[firsts], lower[firsts] = np.bincount(groups, rows.exposure[exact]), np.nan
    value[firsts] = np.bincount(groups, (rows.value * rows.exposure)[exact]) / exposure[firsts]
    return replace(rows, value=value, lower=lower, exposure=exposure)


def probability_within(least: Floats, most: Floats, expected: Floats) -> Floats:
    """The probability that a Poisson count with the mean `expected` is from `least` to `most`."""
    expected, after = np.maximum(expected, 1e-300), np.minimum(most + 1, 1e100)
    by_lower_tails = scipy.special.gammaincc(after, expected) - scipy.special.gammaincc(least, expected)
    by_upper_tails = scipy.special.gammainc(least, expected) - scipy.special.gammainc(after, expected)
    return np.where(expected > least, by_lower_tails, by_upper_tails)  # a difference of numbers near 1 would cancel


def count_bins(counts: Observations) -> tuple[Ints, Floats, Floats, Floats]:
    """The row, the lower and upper rate, and the probability of the row's count, for each bin."""
    assert counts.exposure is not None
    least, most = count_range(counts)
    highest = np.where(np.isinf(most), least, most)
    usual = (highest.sum() + 1) / counts.exposure.sum() * counts.exposure
    floor = _RAREST * np.minimum(np.maximum(least, 1), usual)
    first = _position(np.maximum(np.maximum(np.sqrt(least) - _REACH, 0) ** 2, floor))
    last = _position((np.sqrt(highest) + _REACH) ** 2 + 2 * _REACH)
    sizes = np.minimum(np.ceil(last - first), _MOST_BINS).astype(np.int64)
    rows = np.repeat(arange(len(counts)), sizes)
    number = arange(len(rows)) - np.searchsorted(rows, rows)
    step = ((last - first) / sizes)[rows]
    low, middle, high = (_expected(first[rows] + (number + share) * step) for share in (0, 0.5, 1))
    low[(number == 0) & (least[rows] == 0)] = 0
    high[(number == sizes[rows] - 1) & np.isinf(most[rows])] = np.inf
    exposure = counts.exposure[rows]
    return rows, low / exposure, high / exposure, probability_within(least[rows], most[rows], middle)


def _position(expected: Floats) -> Floats:
    """An expected count on the scale on which each bin is one unit wide."""
    roots = 2 * (np.sqrt(expected) - np.sqrt(_KNEE)) / _ROOT_STEP
    return np.where(expected < _KNEE, np.log(expected / _KNEE) / _LOG_STEP, roots)


def _expected(position: Floats) -> Floats:
    squares = (np.sqrt(_KNEE) + position * _ROOT_STEP / 2) ** 2
    return np.where(position < 0, _KNEE * np.exp(np.minimum(position, 0) * _LOG_STEP), squares)
