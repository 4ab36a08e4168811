"""Means over zones and periods, with their uncertainty: each realisation of the field is averaged over each zone."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange
from ...messages import InputError
from ...runner import Runner, slices
from ..observations import Sites
from ..simulation import CHUNK, Ensemble, Simulator
from ..transforms import Log, Probability, Transform

MAX_MEANS, MAX_VALUES = 200_000_000, 50_000_000_000
"""Zones x periods x realisations, which are held; and nodes x times x realisations, which take an hour or more."""
MAX_NETWORK_VALUES = 5_000_000_000
"""The same on a network, where a value costs more."""

_TURNS = 4  # in a period of several times, each takes its turn at a share of the nodes
_HERMITE_NODES, _HERMITE_WEIGHTS = np.polynomial.hermite_e.hermegauss(7)


@dataclass(frozen=True)
class ZoneMeans:
    """`means` is (zones, periods, realisations). `shares` is the part of each zone and period that is above the
    threshold, in the same shape; without a threshold it is NaN, as (zones, periods, 1). Both are NaN for a zone with no
    node at which the trend is known.
    """

    means: Floats
    shares: Floats
    threshold: float | None

    def statistics(self, confidence: float = 90.0) -> dict[str, Floats]:
        """Each is (zones, periods). `exceed` is the probability that the mean is above the threshold."""
        means = self.means
        lower, median, upper = _interval(means, confidence)
        exceed = np.nan if self.threshold is None else (means > self.threshold).mean(axis=2)
        spread = {"mean": means.mean(axis=2), "sd": means.std(axis=2, ddof=1)}
        bounds = {"lower": lower, "median": median, "upper": upper}
        return spread | bounds | {"exceed": exceed + 0 * median, "share": self.shares.mean(axis=2)}

    def amounts_above(self, sizes: Floats, confidence: float = 90.0) -> dict[str, Floats]:
        """How much of each zone is above the threshold: `expect`, `lower` and `upper`, each (zones, periods).

        `sizes` has the shape (zones,) and gives the unit: each zone's area, length or population, or 1 for a share.
        """
        lower, _, upper = _interval(self.shares, confidence)
        shares = {"expect": self.shares.mean(axis=2), "lower": lower, "upper": upper}
        return {name: share * sizes[:, None] for name, share in shares.items()}


def _interval(values: Floats, confidence: float) -> Floats:
    """The lower end, the median and the upper end, over the last axis."""
    tail = (1 - confidence / 100) / 2
    # With these ranks the truth, which is one more realisation, falls inside as often as is stated.
    return np.quantile(values, [tail, 0.5, 1 - tail], axis=2, method="weibull")


def zone_means(
    simulator: Simulator,
    nodes: Sites,
    zones: Ints,
    periods: Sequence[Floats] = (np.zeros(1),),
    count: int = 400,
    threshold: float | None = None,
    runner: Runner | None = None,
) -> ZoneMeans:
    """The mean of each zone and period in each of `count` realisations, in the data's units.

    Args:
        nodes: Points that each stand for an equal part of their zone. Those of a zone follow each other. A covariate
            that changes has the shape (nodes, times), for the distinct times of `periods` in rising order.
        zones: Shape (nodes,): the zone of each node, from 0.
        periods: For each period, the times to average over.
        threshold: If given, the share of each zone above it is found too.

    A nugget in space averages out over any area or length, so it is integrated out rather than drawn.
    """
    shape = int(zones.max()) + 1, len(periods)
    steps = np.array(
        [
            (period, time, turn % stride, stride)
            for period, times in enumerate(periods)
            for stride in [min(len(times), _TURNS)]
            for turn, time in enumerate(times)
        ]
    )
    most = MAX_VALUES if simulator.network is None else MAX_NETWORK_VALUES
    if math.prod(shape) * count > MAX_MEANS or len(nodes) * np.sum(1 / steps[:, 3]) * count > most:
        raise InputError(
            "{zones:,} zones at {times:,} time(s) in {count:,} realisations are too much for one run. Use fewer "
            "of one of them, or fewer NODES.",
            zones=shape[0],
            times=len(steps),
            count=count,
        )
    parts = slices(len(nodes), CHUNK)
    chunks = [(part, steps[run]) for run in slices(len(steps), max(1, CHUNK // len(nodes))) for part in parts]
    each = 1 if threshold is None else count
    sums, shares, tallies = (np.zeros((math.prod(shape), width)) for width in (count, each, 1))
    for ensemble, own in simulator.ensembles(count, runner or Runner()):
        work = partial(_sums, ensemble, nodes, np.unique(steps[:, 1]), zones * len(periods), threshold, own.inner())
        for cells, added, above, number in own.map(work, chunks):
            drawn = slice(ensemble.numbers.start, ensemble.numbers.stop)
            sums[cells, drawn] += added
            if drawn.start == 0:
                tallies[cells, 0] += number
            shares[cells, slice(1) if threshold is None else drawn] += above
    tallies[tallies == 0] = np.nan
    sums /= tallies
    shares /= tallies
    return ZoneMeans(sums.reshape(*shape, count), shares.reshape(*shape, each), threshold)


def _sums(
    ensemble: Ensemble,
    nodes: Sites,
    times: Floats,
    firsts: Ints,
    threshold: float | None,
    runner: Runner,
    chunk: tuple[slice, Floats],
) -> tuple[Ints, Floats, Floats, Ints]:
    """Some cells of zones x periods, their sums of values and of chances to exceed by realisation, and their nodes."""
    part, steps = chunk
    period, time, turn, stride = steps.T
    step, rows = np.nonzero(arange(part.start, part.stop) % stride[:, None] == turn[:, None])
    cells = firsts[part][rows] + period[step].astype(np.int64)
    rows, columns = part.start + rows, np.searchsorted(times, time)[step]
    covariates = {name: own[rows, columns] if own.ndim == 2 else own[rows] for name, own in nodes.covariates.items()}
    sites = replace(replace(nodes, covariates={}).take(rows), t=time[step], covariates=covariates)
    values = ensemble.transformed(sites, runner, local=False)
    known = np.flatnonzero(np.isfinite(values[:, 0]))
    known = known[np.argsort(cells[known], kind="stable")]
    values, (cells, starts, number) = values[known], np.unique(cells[known], return_index=True, return_counts=True)
    estimator = ensemble.estimator
    roughness = estimator.adapted.roughness_at(estimator.targets(sites.take(known))[1]) if len(known) else None
    transform, sd = (
        estimator.transform,
        ensemble.fields[0].local_sd * np.sqrt([[1.0]] if roughness is None else roughness[:, None]),
    )
    above = np.full((len(known), 1), np.nan)
    if threshold is not None:
        above = scipy.special.ndtr((values - transform.upper_edge(np.array([threshold], float))) / (sd + 1e-100))
    return cells, np.add.reduceat(_expected(values, transform, sd), starts), np.add.reduceat(above, starts), number


def _expected(values: Floats, transform: Transform, sd: Floats) -> Floats:
    """In the data's units, over a nugget of `sd`."""
    if not sd.any() or transform == Transform():
        return transform.inverse(values)
    if transform == Log():
        return transform.inverse(values + sd**2 / 2)
    if transform == Probability():
        return scipy.special.ndtr(values / sd)
    weights = _HERMITE_WEIGHTS / _HERMITE_WEIGHTS.sum()
    return sum(
        (weight * transform.inverse(values + sd * node) for node, weight in zip(_HERMITE_NODES, weights, strict=True)),
        np.zeros(1),
    )
