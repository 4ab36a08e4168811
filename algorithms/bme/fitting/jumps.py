"""Thresholds at which a covariate's effect jumps, such as a flood level. Smooth bends cannot follow those."""

from __future__ import annotations

import math

import numpy as np

from ...core.arrays import arange, cumsum
from ..adaptation.strays import LIMIT
from ..covariates import Bend
from ..likelihoods.tilted_moments import posterior_moments
from ..trend.regression import RegressionTrend, TrendTerm
from .study import Candidate

_FEWEST_ROWS = 8  # on either side, so that a few typing errors make no jump


def search_charge(candidate: Candidate) -> float:
    """What a jump must add to a score, since its threshold was chosen from as many as there are rows."""
    return 4 * math.log(len(candidate.mean))


def find_jumps(candidate: Candidate) -> list[TrendTerm]:
    """For each covariate of a drift, the step that best explains the held-out errors, if it could pay its charge.

    It is a score test at every threshold, for the part of the step that the covariate's other terms cannot take up.
    """
    trend, sites = candidate.study.trend, candidate.study.layout.sites
    assert isinstance(trend, RegressionTrend)
    expected = posterior_moments(candidate.study.unscreened, candidate.mean, candidate.variance)[1]
    errors = np.clip((expected - candidate.mean) / np.sqrt(candidate.variance), -LIMIT, LIMIT)
    design, count, found = trend.centred(sites), len(sites), []
    for name, scale in dict.fromkeys((term.name, term.scale) for term in trend.terms if term.bend):
        values = scale(sites.covariates[name])
        order = np.argsort(values, kind="stable")
        values, own = values[order], design[np.ix_(order, [term.name == name for term in trend.terms])]
        basis = np.linalg.qr(np.column_stack([np.ones(count), own]))[0]
        sums = cumsum(errors[order] - basis @ (errors[order] @ basis))
        variances = arange(1, count + 1) - np.sum(cumsum(basis, axis=0) ** 2, axis=1)
        last = np.flatnonzero(np.diff(values))  # the last row below each threshold
        last = last[(last + 1 >= _FEWEST_ROWS) & (last < count - _FEWEST_ROWS)]
        statistics = sums[last] ** 2 / np.maximum(variances[last], 1)
        if statistics.max(initial=0) > search_charge(candidate):
            below, above = values[last[statistics.argmax()] :][:2].tolist()
            found.append(TrendTerm(name, True, scale=scale, bend=Bend((below + above) / 2, (above - below) / 6, 0.0)))
    return found
