"""Stray rows: typing errors and other values that their neighbours do not bear out.

A row is stray when it lies many robust sds from what its neighbours predict. It then counts as a soft row, with an
error that grows so fast with that distance that a gross one says nothing about any other place. A group of such rows
that is too tight to be chance is a real hot spot, and is kept as it is.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
import scipy

from ...core.arrays import Bools, Floats, Ints, arange
from ..covariance import Covariance
from ..likelihoods import Likelihoods
from ..likelihoods.tilted_moments import posterior_moments
from ..vecchia.evidence import Evidence

LIMIT = 4.0
"""In robust sds. A row's error starts from nothing here."""

_GROWTH = 4  # the power of the distance by which the error's variance grows
_TRIMMED = 0.05  # the share of the rows that a robust sd leaves out
_CHANCE = 0.02  # of finding a hot spot among errors that are scattered at random
_ALIKE, _FOR_ALIKE = 0.2, 20  # errors of one kind are of one size, so a group with no flanks must be so much rarer
_SET_ASIDE, _SETTLED = 1e20, 0.5  # a variance, in that of the data; and a pull, in robust sds
_NEAR, _SWEEPS, _FEWEST_ROWS = 12, 10, 10


@dataclass(frozen=True)
class Screening:
    """For each row of a layout, on the transformed scale: a stray row's `value` and the variance of its `error`.

    `error` is zero for the other rows. `squares` are the squared errors of leaving each out, over their variances, and
    NaN for a stray row.
    """

    value: Floats
    error: Floats
    squares: Floats

    @property
    def stray(self) -> Bools:
        """The rows that have lost most of their weight."""
        return np.isnan(self.squares)

    def only_strays(self) -> Screening:
        """With their full weight given back to the rows that had lost only some of it."""
        return replace(self, error=np.where(self.stray, self.error, 0))

    def applied(self, likelihoods: Likelihoods) -> Likelihoods:
        return likelihoods.with_gaussians(self.error > 0, self.value, self.error) if self.error.any() else likelihoods


def find_strays(evidence: Evidence, covariance: Covariance) -> Screening:
    """Screen the rows of `evidence`, which has been conditioned on `covariance`. Its sill hardly matters.

    Stray rows spoil their neighbours' predictions, and can vouch for each other. So all rows that lie far from the bulk
    of the values start as suspects, and each sweep adds only the worst row of each neighbourhood.
    """
    layout, noise = evidence.layout, evidence.noise.copy()
    near, everyone = layout.around[:, :_NEAR], arange(len(layout))
    away, far = _far_from_the_bulk(evidence.values, noise)
    # Rows that a drift explains, such as those of a rare class, are no suspects. Set aside, they could never show it.
    far &= _far_from_the_bulk(evidence.residuals, noise)[1] & (len(layout) >= _FEWEST_ROWS)
    extra = np.where(far, _SET_ASIDE, 0.0)
    for sweep in range(_SWEEPS):
        evidence.noise = noise + extra
        if sweep or far.any():
            evidence.adopt(evidence.innovations(covariance))
        mean, variance = evidence.cavities(covariance, everyone)
        if len(layout) < _FEWEST_ROWS:
            break
        errors = (evidence.values - mean) / np.sqrt(variance + noise)
        sd = _robust_sds(errors, variance / (variance + noise), near)
        sizes = np.abs(errors) / sd
        worst = sizes >= np.where(extra > 0, 0, sizes)[layout.around].max(axis=1)
        growth = np.clip(sizes / LIMIT, 1, 1e10) ** _GROWTH - 1
        before, extra = extra, np.where(worst | (extra > 0), (variance + noise) * growth, 0)
        # A row pulls on its neighbours with its error times its weight.
        if np.max(sizes * np.abs(variance / (variance + extra) - variance / (variance + before))) < _SETTLED:
            break
    evidence.noise = noise
    # The flanks of a hot spot predict each other well, but they are far from the bulk of the values too.
    extra[_hot_spots(np.where(far | (extra > variance), away, 0), np.abs(away), near)] = 0
    _, expected, spread = posterior_moments(evidence.likelihoods, mean, variance)
    squares = np.where(extra > 3 * variance, np.nan, ((expected - mean) ** 2 + spread) / variance)
    error = np.where(extra > 0, extra + noise, 0)
    return Screening(evidence.centre + evidence.scale * evidence.values, evidence.scale**2 * error, squares)


def _far_from_the_bulk(values: Floats, noise: Floats) -> tuple[Floats, Bools]:
    """How far each value lies above the median, and whether it is many robust sds from it."""
    away = (values - np.median(values)) / np.sqrt(1 + noise)
    bulk = np.quantile(np.abs(away), 0.68)
    return away, (np.abs(away) > LIMIT * bulk) & (bulk > 0)


def _robust_sds(errors: Floats, sharpness: Floats, near: Ints) -> Floats:
    """The sd of the errors over all rows, or around each row where that is greater.

    A soft row counts by its `sharpness`, from 0 to 1. For the rest it counts as if the covariance were right.
    """
    squares = sharpness * errors**2 + 1 - sharpness
    kept = np.sort(squares)[: int((1 - _TRIMMED) * len(squares))]
    gaussian = scipy.special.chdtr(3, scipy.special.chdtri(1, _TRIMMED)) / (1 - _TRIMMED)  # what trimming leaves of 1
    local = np.median(squares[near], axis=1) / scipy.special.chdtri(1, 0.5) / 2  # halved, as so few rows are noisy
    return np.sqrt(np.maximum(max(kept.mean() / gaussian, 1e-12), local))


def _hot_spots(suspects: Floats, sizes: Floats, near: Ints) -> Bools:
    """The suspects with more of their sign close by than chance allows, and the lesser rows around those.

    `suspects` is zero for an ordinary row, and otherwise how far it is from the middle of the values.
    """
    rows, signs, peaks = np.flatnonzero(suspects), np.sign(suspects), np.zeros(len(suspects))
    same_sign = signs[near[rows]] == signs[rows, None]
    count = np.where(signs[rows] > 0, np.sum(signs > 0), np.sum(signs < 0))[:, None]
    found, among = same_sign.cumsum(axis=1, dtype=np.int64), arange(1, near.shape[1] + 1)
    at_least = scipy.special.betainc(np.maximum(found, 1), among - found + 1, (count - 1) / len(signs))  # binomial
    chances = (count * np.where(found > 0, at_least, 1)).min(axis=1)
    has_flank = (same_sign & (np.abs(sizes[near[rows]] / sizes[rows, None] - 1) > _ALIKE)).any(axis=1)
    confirmed = rows[chances < np.where(has_flank, _CHANCE, _CHANCE / _FOR_ALIKE)]
    peaks[confirmed] = sizes[confirmed]
    return sizes < (1 + _ALIKE) * np.maximum(peaks, peaks[near].max(axis=1))
