"""What the rows say of the hidden field of each class."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import scipy

from ...core.arrays import Floats, arange
from ...runner import Runner
from ..likelihoods import Likelihoods
from ..vecchia import VecchiaLayout
from ..vecchia.evidence import Evidence
from .model import HiddenField

_MOST_ROUNDS, _SETTLED = 12, 0.02  # the second in sds
_PASSES = 3  # over all classes, when soft rows link them


@dataclass(frozen=True)
class SettledField:
    """Each row as a Gaussian `value` and `sd` of one hidden field, less the field's `mean`, which is known to
    within `mean_variance`.

    `held_out` is the log of the chance that the field is above zero at each row, from the other rows.
    """

    mean: float
    mean_variance: float
    value: Floats
    sd: Floats
    held_out: Floats


def side_likelihoods(likelihoods: Floats, expected: Floats, position: int) -> Likelihoods:
    """Each row's likelihood of one class's field: that of the class above zero, and that of the others below.

    The others are weighed by how far each is `expected` at the row. So among rows of clay, "clay or sand" says nothing
    for sand, and among rows of peat it says much. Both arrays are (rows, classes).
    """
    others = np.delete(expected, position, axis=1) + 1e-12
    below = np.sum(np.delete(likelihoods, position, axis=1) * others, axis=1) / others.sum(axis=1)
    heights = np.column_stack([below, likelihoods[:, position]])
    rows, sides = np.nonzero(heights)
    bins = np.column_stack(
        [np.array([[-np.inf, 0], [0, np.inf]])[sides], (heights / heights.max(axis=1)[:, None])[rows, sides]]
    )
    starts = np.searchsorted(rows, arange(len(heights) + 1))
    return Likelihoods(np.zeros(len(heights)), np.full(len(heights), np.inf), starts, bins, usual_sd=1.0)


def overall_shares(likelihoods: Floats) -> Floats:
    """The mean of the rows, repeated for each: what is expected before any pattern is known."""
    return np.broadcast_to(likelihoods.mean(axis=0), likelihoods.shape)


def class_probabilities(log_chances: Sequence[Floats]) -> Floats:
    """(sites, classes), from the log of the chance that each field is above zero."""
    return scipy.special.softmax(np.array(log_chances), axis=0).T


def sharpened(probabilities: Floats, shares: Floats, sharpness: float) -> Floats:
    """(sites, classes), with each probability's ratio to its class's overall share raised to the power `sharpness`."""
    shares = np.maximum(shares, 1e-3)  # a saved model may have a class that the rows lack
    weights = shares * (probabilities / shares) ** sharpness
    return weights / weights.sum(axis=1, keepdims=True)


def settle_fields(
    layout: VecchiaLayout, likelihoods: Floats, fields: Sequence[HiddenField], runner: Runner
) -> list[SettledField]:
    """Expectation propagation for every class. `likelihoods` is (rows of the layout, classes)."""
    expected, settled = overall_shares(likelihoods), []
    passes = 1 if np.count_nonzero(likelihoods) == len(likelihoods) else _PASSES
    for number in range(passes):
        work = partial(_settle, layout, likelihoods, expected, runner.inner())
        settled = list(runner.part(number / passes, (number + 1) / passes).map(work, list(enumerate(fields))))
        expected = class_probabilities([one.held_out for one in settled])
    return settled


def _settle(
    layout: VecchiaLayout, likelihoods: Floats, expected: Floats, runner: Runner, job: tuple[int, HiddenField]
) -> SettledField:
    position, field = job
    sides = side_likelihoods(likelihoods, expected, position)
    evidence = Evidence(layout, sides, field.trend.design(layout.sites), field.trend.spreads)
    covariance = field.covariance.scaled(evidence.scale**-2)
    for _ in range(_MOST_ROUNDS):
        runner.check()
        evidence.adopt(evidence.innovations(covariance))
        if evidence.settle(covariance) < _SETTLED:
            break
    evidence.adopt(evidence.innovations(covariance))
    level, (mean, variance) = evidence.drift[0], evidence.held_out(covariance)
    return SettledField(
        level,
        float((evidence.scale * evidence.priors[0]) ** 2 * evidence.uncertainty[0, 0]),
        evidence.centre + evidence.scale * evidence.values - level,
        evidence.scale * np.sqrt(evidence.noise),
        scipy.special.log_ndtr(mean / np.sqrt(variance)),
    )
