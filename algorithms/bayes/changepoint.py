"""The exact posterior of one change in a series, for counts and measurements. No sampling is involved.

With M the evidence of a stretch (see `segments`), P(change at t) is proportional to M(before t) M(from t on), and the
Bayes factor against no change is the mean of that over t, divided by M(whole series). Where a steady trend
explains the series better than either, the factor is against that trend (see `trend`).
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtr, ndtri

from ..core.arrays import Bools, Floats, Ints, arange, cumsum
from ..messages import InputError, tr
from ..runner import Runner
from . import segments
from .segments import Batch, Posterior, Student, Term
from .trend import shape_evidence

MODELS = ("poisson", "negative binomial", "gaussian", "ranks")
POISSON, NEGATIVE_BINOMIAL, GAUSSIAN, RANKS = range(4)
NO_MODEL = -1
"""For a series that is constant or too short."""
MODERATE_EVIDENCE, STRONG_EVIDENCE = 3.0, 10.0

_LARGE_MEAN = 50  # from here on, Poisson counts are as good as Gaussian
_LONG_SERIES = 2000
_NOT_GAUSSIAN = 12.0  # of the Jarque-Bera statistic, which under 1% of Gaussian series pass
_TERMS = (segments.poisson, segments.negative_binomial, segments.gaussian, segments.ranks)
_SHORTEST_REGIME = (1, 1, 2, 2)


@dataclass(frozen=True)
class Change:
    """The result for one series; for several, each array has a first axis more. NaN where there is `NO_MODEL`.

    `probability` is that of the new regime starting at each time, given that there is a change. `start` is the most
    probable position with its credible interval, and `before` and `after` are the levels' means with theirs.
    `expected` is the posterior mean level at each time. `log_evidence` compares `MODELS`, and is NaN for those not
    tried. `dispersion` (variance / mean) and `autocorrelation` (lag 1) describe what is left around the two levels.
    `log_trend_factor` is for a steady trend against the better of a step and a constant level.
    """

    model: Ints
    log_evidence: Floats
    log_bayes_factor: Floats
    probability: Floats
    expected: Floats
    start: Floats
    before: Floats
    after: Floats
    dispersion: Floats
    autocorrelation: Floats
    log_trend_factor: Floats

    @property
    def bayes_factor(self) -> Floats:
        """For a change against none, or against a steady trend where that `is_trend`; at most 1e304."""
        return np.exp(np.minimum(self.log_bayes_factor, 700))

    @property
    def is_trend(self) -> Bools:
        """Whether a steady trend explains the series best.

        The comparison takes the noise as even, which overdispersed counts are not. For them it must be strong.
        """
        return self.log_trend_factor > np.where(self.model == NEGATIVE_BINOMIAL, np.log(STRONG_EVIDENCE), 0)

    @property
    def is_change(self) -> Bools:
        """Whether there is at least moderate evidence of a change. Otherwise `start` means nothing."""
        return self.bayes_factor > MODERATE_EVIDENCE

    def __getitem__(self, series: int) -> Change:
        return Change(*(getattr(self, field.name)[series] for field in fields(self)))


def find_change(
    values: ArrayLike,
    model: str = "automatic",
    *,
    times: ArrayLike | None = None,
    exposures: ArrayLike | None = None,
    allowed: Bools | None = None,
    confidence: float = 0.9,
    level_intervals: bool = True,
    runner: Runner | None = None,
) -> Change:
    """The posterior of one change in a series, or in each of several.

    Parameters
    ----------
    values : (times,) or (series, times). Counts or measurements in order of time, with NaN for a gap.
    model : one of `MODELS`, or "automatic" to choose by the evidence.
    times : like `values`, in any unit. A steady trend is a line in them. By default they are equal steps.
    exposures, allowed : like `values`. A count is expected in proportion to its exposure. A new regime may start only
        where `allowed` is true.
    confidence, level_intervals : the probability of the credible intervals, from 0 to 1, and whether the two levels get
        them (the slow part).

    Returns
    -------
    A `Change`. Its times are positions in the series, and its levels are in the units of `values` per exposure.

    Examples
    --------
    >>> change = find_change([2, 1, 3, 2, 9, 11, 8, 10])
    >>> MODELS[change.model], int(change.start[0])
    ('poisson', 4)
    """
    y = np.atleast_2d(np.asarray(values, float))
    weights = np.ones(y.shape) if exposures is None else np.broadcast_to(np.asarray(exposures, float), y.shape)
    present = ~(np.isnan(y) | np.isnan(weights))
    y, weights = np.where(present, y, 0.0), np.where(present, weights, 0.0)
    counts = _which_are_counts(y, weights, present, model, exposures is not None)
    lengths = present.sum(axis=1, keepdims=True)
    unit = np.where(lengths > 0, weights.sum(axis=1, keepdims=True) / np.maximum(lengths, 1), 1)
    weights = weights / unit
    batch = Batch(y, weights[:1] if (weights == weights[:1]).all() else weights)
    ratios = np.where(present, y, np.nan) / np.where(present, weights, 1)
    varied = np.fmax.reduce(ratios, axis=1, initial=-np.inf) > np.fmin.reduce(ratios, axis=1, initial=np.inf)
    shapes = (len(MODELS),), (), y.shape[1:], y.shape[1:], (3,), (3,), (3,), (), (), ()
    change = Change(np.full(len(y), NO_MODEL), *(np.full((len(y), *shape), np.nan) for shape in shapes))
    choice = _ModelChoice(batch, present, present if allowed is None else present & allowed, change, runner or Runner())
    if model != "automatic":
        choice.try_model(MODELS.index(model), varied)
    else:
        if exposures is None:
            # Large whole numbers gain nothing from a model of counts, and most are measurements in a small unit.
            counts &= y.sum(axis=1) < _LARGE_MEAN * lengths[:, 0]
        choice.try_model(POISSON, varied & counts)
        # Whole numbers far steadier than counts can be are measurements that were rounded.
        freedom = np.maximum(present.sum(axis=1) - 2, 1)
        steady = (chdtr(freedom, freedom * change.dispersion) < 1e-4) & (change.dispersion * y.max(axis=1) > 1)
        choice.try_model(NEGATIVE_BINOMIAL, varied & counts)
        ranked = choice.try_ranks(varied & ~counts)
        choice.try_model(GAUSSIAN, varied & (steady | ~counts) & ~ranked & (exposures is None))
    _add_start_interval(change, (1 - confidence) / 2)
    if level_intervals:
        choice.add_level_intervals((1 - confidence) / 2)
    choice.weigh_trend(np.broadcast_to(arange(y.shape[1]) if times is None else np.asarray(times, float), y.shape))
    for levels in (change.before, change.after, change.expected):
        levels /= unit
    return change[0] if np.ndim(values) == 1 else change


def require_model(change: Change) -> None:
    """Refuse a single series that no model could be fitted to."""
    if change.model == NO_MODEL:
        raise InputError(
            "The series is constant or too short to hold a change: it needs values that differ, at two times or "
            "more for counts and four for measurements."
        )


def _which_are_counts(y: Floats, weights: Floats, present: Bools, model: str, exposed: bool) -> Bools:
    if model not in ("automatic", *MODELS):
        raise InputError("The model must be 'automatic' or one of: {models}.", models=", ".join(MODELS))
    if y.ndim != 2 or not y.size or not np.abs(y).max() < 1e30:
        raise InputError("The values must be one or more series of finite numbers, below 1e30.")
    if exposed and (model in MODELS[GAUSSIAN:] or not np.all((weights[present] > 0) & np.isfinite(weights[present]))):
        raise InputError("Exposures must be above zero, and go with a model of counts.")
    counts = is_count(y).all(axis=1)
    if not counts.all() and (exposed or model in MODELS[:GAUSSIAN]):
        raise InputError(not_a_count(float(y[~is_count(y)][0])))
    return counts


def is_count(values: Floats) -> Bools:
    return (values >= 0) & (values == np.floor(values)) & (values < 1e12)


def not_a_count(value: float) -> str:
    return tr(
        "{value:g} is not a count: counts are whole numbers, and none is negative. Correct it, declare it as a missing "
        "value, or use the Gaussian model.",
        value=value,
    )


@dataclass(frozen=True)
class _ModelChoice:
    """Fills `change`, keeping for each series the model with the most evidence so far."""

    batch: Batch
    present: Bools
    allowed: Bools
    change: Change
    runner: Runner

    def _candidates(self, index: int) -> Bools:
        before, after = segments.sums(self.present)
        return self.allowed & (np.minimum(before, after) >= _SHORTEST_REGIME[index])

    def _terms(self, index: int, series: Bools) -> Iterator[Term]:
        for term in _TERMS[index](self.batch.take(series)):
            self.runner.check()
            yield term

    def try_model(self, index: int, series: Bools) -> None:
        if not series.any():
            return
        candidates, change = self._candidates(index), self.change
        series = series & candidates.any(axis=1)
        if not series.any():
            return
        candidates = candidates[series]
        unchanged, changed, probability, before, after = _marginalise(self._terms(index, series), candidates)
        changed -= np.log(candidates.sum(axis=1))
        evidence = np.logaddexp(unchanged, changed) - np.log(2)
        wins = evidence > np.fmax.reduce(change.log_evidence[series], axis=1, initial=-np.inf)
        change.log_evidence[series, index] = evidence
        rows, probability, before, after = np.flatnonzero(series)[wins], probability[wins], before[wins], after[wins]
        change.model[rows], change.log_bayes_factor[rows] = index, (changed - unchanged)[wins]
        change.probability[rows], change.start[rows, 0] = probability, probability.argmax(axis=1)
        change.before[rows, 0], change.after[rows, 0] = before.sum(axis=1), after.sum(axis=1)
        change.expected[rows] = before.sum(axis=1, keepdims=True) + cumsum(after - before, axis=1)
        change.dispersion[rows], change.autocorrelation[rows] = _residual_statistics(
            self.batch, rows, probability.argmax(axis=1)
        )
        if index >= GAUSSIAN:
            change.dispersion[rows] = np.nan

    def try_ranks(self, series: Bools) -> Bools:
        """Use ranks for those of `series` with long tails that a change does not explain, and say which they are.

        The Gaussian model would take any outlier for a change of variance.
        """
        values, change = self.batch.values, self.change
        ranked = series & (_jarque_bera(values, [self.present]) > _NOT_GAUSSIAN)
        self.try_model(RANKS, ranked)
        early, present = arange(values.shape[1]) < change.start[ranked, :1], self.present[ranked]
        values, others = values[ranked], present.copy()
        deviations = np.where(present, np.abs(values - self.batch.take(ranked).mean), 0)
        others[arange(len(values)), deviations.argmax(axis=1)] = False
        lone = _jarque_bera(values, [others]) < _NOT_GAUSSIAN / 4  # a short stretch can hide one outlier
        ranked[ranked] = lone | (_jarque_bera(values, [present & early, present & ~early]) > _NOT_GAUSSIAN)
        change.log_evidence[~ranked, RANKS] = np.nan
        return ranked

    def weigh_trend(self, times: Floats) -> None:
        """Where a trend explains a series best, it takes the place of no change in the Bayes factor."""
        change = self.change
        for index in np.unique(change.model[change.model != NO_MODEL]).tolist():
            series = change.model == index
            batch = self.batch.take(series)
            constant, line, step = shape_evidence(
                segments.normal_scores(batch) if index == RANKS else batch,
                times[series],
                self._candidates(index)[series],
            )
            change.log_trend_factor[series] = line - np.maximum(step, constant)
            factor = change.log_bayes_factor[series]
            change.log_bayes_factor[series] = np.where(change.is_trend[series], np.minimum(factor, step - line), factor)

    def add_level_intervals(self, tail: float) -> None:
        change = self.change
        for index in np.unique(change.model[change.model != NO_MODEL]).tolist():
            series = change.model == index
            candidates = self._candidates(index)[series]
            evidence, factor = change.log_evidence[series, index], change.log_bayes_factor[series]
            total = evidence + np.log(2 * candidates.sum(axis=1)) - np.logaddexp(0, -factor)
            # Weights are rounded to a grain, with the remainder carried on. That bounds the number of components.
            grain, parts = 1e-9 if candidates.shape[1] <= _LONG_SERIES else 2e-5, []
            carried = np.full((len(total), 1), 0.5)
            for term in self._terms(index, series):
                logs = np.where(candidates, term.split - total[:, None], -np.inf)
                running = cumsum(np.hstack([carried, np.exp(logs) / grain]), axis=1)
                grains, carried = np.diff(np.floor(running), axis=1), running[:, -1:]
                kept = grains > 0
                values = [np.broadcast_to(each, kept.shape)[kept] for each in (*term.before, *term.after)]
                parts.append(np.array([np.nonzero(kept)[0], grain * grains[kept], *values]))
            owners, weights, *parameters = np.hstack(parts)
            half = len(parameters) // 2
            for levels, own in ((change.before, parameters[:half]), (change.after, parameters[half:])):
                components = type(term.before)(*own)
                for column, share in ((1, tail), (2, 1 - tail)):
                    levels[series, column] = _quantile(components, owners.astype(np.intp), weights, share, self.runner)


def _jarque_bera(values: Floats, stretches: list[Bools]) -> Floats:
    """How skewed or long-tailed each series is, with each of its `stretches` standardised by itself."""
    third, excess, total = np.zeros((3, len(values)))
    for stretch in stretches:
        count = np.maximum(stretch.sum(axis=1), 1)
        away = np.where(stretch, values - (np.where(stretch, values, 0).sum(axis=1) / count)[:, None], 0)
        squares = away * away
        variance = np.maximum(squares.sum(axis=1) / count, 1e-120)
        third += np.einsum("st,st->s", squares, away) / variance**1.5
        excess += np.einsum("st,st->s", squares, squares) / variance**2 - 3 * count
        total += count
    return (third**2 / 6 + np.maximum(excess, 0) ** 2 / 24) / total


def _add_start_interval(change: Change, tail: float) -> None:
    cumulative = cumsum(change.probability, axis=1)
    for column, share in ((1, tail), (2, 1 - tail)):
        change.start[:, column] = np.where(change.model == NO_MODEL, np.nan, (cumulative < share).sum(axis=1))
    # A spike can lie in a tail, and an interval without its own estimate would only confuse.
    change.start[:, 1], change.start[:, 2] = change.start.min(axis=1), change.start.max(axis=1)


def _marginalise(terms: Iterable[Term], candidates: Bools) -> tuple[Floats, Floats, Floats, Floats, Floats]:
    """Sum over the terms. Gives the log evidence of no change, and that of a change summed over its times; then by
    time, its probability, and that times the mean level before and after.
    """
    unchanged, top = np.full((2, len(candidates)), -np.inf)
    totals = np.zeros((3, *candidates.shape))
    barred = np.where(candidates, 0, -np.inf)
    for term in terms:
        unchanged = np.logaddexp(unchanged, term.split[:, 0])
        logs = term.split + barred
        earlier, top = top, np.maximum(top, logs.max(axis=1))
        totals *= np.exp(earlier - top)[:, None]
        weights = np.exp(np.maximum(logs - top[:, None], -600))  # exp is slow where it underflows
        totals[0] += weights
        totals[1] += weights * term.before.mean()
        totals[2] += weights * term.after.mean()
    total = totals[0].sum(axis=1)
    probability, before, after = totals * np.where(candidates, 1 / total[:, None], 0)
    return unchanged, top + np.log(total), probability, before, after


def _residual_statistics(batch: Batch, rows: Ints, starts: Ints) -> tuple[Floats, Floats]:
    """Pearson's dispersion and the lag-1 autocorrelation, about the plain means before and from `starts`."""
    y, weights = batch.values[rows], np.broadcast_to(batch.weights, batch.values.shape)[rows]
    early = arange(y.shape[1]) < starts[:, None]
    first, second = (y.sum(axis=1, where=side) / weights.sum(axis=1, where=side) for side in (early, ~early))
    fitted = weights * np.where(early, first[:, None], second[:, None])
    residuals = y - fitted
    squares = residuals * residuals
    pearson = (squares / np.where(fitted > 0, fitted, np.inf)).sum(axis=1)
    lagged = (residuals[:, 1:] * residuals[:, :-1]).sum(axis=1)
    return pearson / np.maximum((weights > 0).sum(axis=1) - 2, 1), lagged / (squares.sum(axis=1) + 1e-300)


def _quantile(components: Posterior, owners: Ints, weights: Floats, share: float, runner: Runner) -> Floats:
    """A quantile of each series' mixture. `owners` gives the series of each of the `components`.

    Newton's method from a normal guess, bisecting whenever a step leaves the bracket. All series are solved at once,
    which no bracketing method of scipy 1.10 can do.
    """
    means, positive = components.mean(), not isinstance(components, Student)
    centre = np.bincount(owners, weights * means) / np.bincount(owners, weights)
    sd = np.sqrt(np.bincount(owners, weights * (components.variance() + (means - centre[owners]) ** 2)))
    low, high = np.full(len(sd), 0.0 if positive else -np.inf), np.full(len(sd), np.inf)
    level = centre * np.exp(ndtri(share) * np.minimum(sd / centre, 1)) if positive else centre + ndtri(share) * sd
    moving = np.ones(len(sd), bool)
    for attempt in range(200):
        runner.check()
        cdf, pdf = (np.bincount(owners, weights * v, len(sd)) for v in components.cdf_and_pdf(level[owners]))
        low, high = np.where(cdf < share, level, low), np.where(cdf < share, high, level)
        reach = sd * 1.5**attempt
        step = np.clip((share - cdf) / (pdf + 1e-200), -reach, reach)
        inside = (level + step >= low) & (level + step <= high) & ((level + step > 0) | (not positive))
        level = np.where(moving, np.where(inside, level + step, (low + high) / 2), level)
        moving &= (np.abs(cdf - share) > 1e-4 * min(share, 1 - share)) | ~inside  # the last step squares the error
        if not moving.any():
            break
        kept = moving[owners]
        owners, weights, components = owners[kept], weights[kept], type(components)(*(v[kept] for v in components))
    return level
