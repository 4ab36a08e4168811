"""Ranking variables by what they tell about a target, and choosing a set of them without redundancy."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import Floats, Ints
from ..messages import InputError, tr
from ..runner import Runner, slices
from .association import MAX_VARIABLES
from .chance import LEVEL, Null, Shuffle, summarise
from .estimator import Column, Estimate, Estimator, as_matrix

KINDS = ("numeric", "class", "presence")
MIN_PRESENCES = 10

_RANKING_EFFORT = 5
_STEP_ROWS = 5000
_STEP_REPLICATES = 20
_CONTENDERS = 3
_LEAST_SHARE = 0.5
_BATCH = 10


@dataclass(frozen=True)
class Selection:
    """Arrays have a value for each candidate. `chosen` holds positions, in the order of choice.

    `gain` is what a chosen variable added at its turn, or what another would add to all the chosen. `twin` is the
    chosen variable with which another shares the most information, `overlap` that information. `convincing` is False
    when even the first choice is no better than chance.
    """

    mi: Floats
    n: Ints
    baseline: Floats
    p: Floats
    chosen: tuple[int, ...]
    gain: Floats
    twin: Ints
    overlap: Floats
    convincing: bool

    @property
    def order(self) -> Ints:
        """The candidates from the most informative to the least."""
        return np.argsort(-self.mi, kind="stable")


@dataclass(frozen=True)
class _Trial:
    """Estimates of I(candidate; target | given), each the mean over `samples` of rows (None is every row)."""

    estimator: Estimator
    columns: tuple[Column, ...]
    target: Column
    samples: Sequence[Ints | None]
    null: Null
    runner: Runner
    given: tuple[int, ...] = ()

    @property
    def rows(self) -> int:
        """The size of a sample, blanks among the candidates included."""
        return int(np.count_nonzero(~np.isnan(self.target.values))) if self.samples[0] is None else len(self.samples[0])

    def measure(self, index: int) -> Estimate:
        return self._mean(self.columns[index], range(len(self.samples)))

    def by_chance(self, chunk: tuple[int, slice]) -> list[float]:
        """The same with the candidate moved. Ten samples are enough to bring its noise near that of the estimate."""
        index, batch = chunk
        column, random = self.columns[index], self.estimator.random(index, batch.start, len(self.given))
        moves = self.null.moves(column.values, batch.stop - batch.start, random)
        draws = range(min(len(self.samples), 10))
        return [self._mean(column, draws, rows).value for rows in moves]

    def _mean(self, column: Column, draws: range, moved: Ints | None = None) -> Estimate:
        others, estimates = [*(self.columns[index] for index in self.given), self.target], []
        if self.samples[0] is None:
            draws = draws[: max(len(each.keys) for each in [column, *others])]
        for draw in draws:
            rows = self.samples[draw]
            origins = rows if moved is None else moved if rows is None else moved[rows]
            x = column if origins is None else column.take(origins, draw)
            *given, y = others if rows is None else [other.take(rows, draw) for other in others]
            estimates.append(self.estimator.between([x, y, *given], (1, 1), draw, self.runner))
        known = [estimate for estimate in estimates if not np.isnan(estimate.value)]
        value, count = np.mean(known or estimates, axis=0)
        return Estimate(float(value), round(count))

    def chance(self, candidates: Sequence[int], replicates: int, runner: Runner) -> Floats:
        chunks = [(index, batch) for index in candidates for batch in slices(replicates, _BATCH)]
        return np.concatenate(list(runner.map(self.by_chance, chunks))).reshape(len(candidates), replicates)


def select_variables(
    data: ArrayLike,
    target: ArrayLike,
    *,
    kind: str = "numeric",
    categorical: Collection[int] = (),
    forward: bool = True,
    count: int | None = None,
    min_gain: float = 0.01,
    estimator: Estimator | None = None,
    replicates: int = 0,
    null: Null | None = None,
    runner: Runner | None = None,
) -> Selection:
    """Rank the columns of (n, d) `data` by I(x; target), and choose among them. NaN is missing.

    `kind` says what the target holds: numbers, codes of a "class", or 1 for "presence" and 0 for background. The two
    then weigh the same, whatever their numbers, so I is at most ln 2.

    Forward selection adds the variable with the greatest I(x; target | chosen), until `count` are chosen or else
    until none beats the moves of `null` (shuffles by default) by `min_gain`; then it drops what later choices made
    needless. Without `forward` the choice is the top
    `count` of the ranking, or else all that reach `min_gain`. At least one is always chosen. With `replicates`, the
    ranking is tested too.

    >>> a, b, noise, useless = np.random.default_rng(0).normal(size=(4, 1000))
    >>> select_variables(np.column_stack([a, a**3, b, useless]), 2 * a + b**2 + 0.3 * noise).chosen[1:]
    (2,)
    """
    data, target = as_matrix(data), np.asarray(target, float)
    estimator, runner = estimator or Estimator(), runner or Runner()
    total = data.shape[1]
    if kind not in KINDS or target.shape != data.shape[:1]:
        raise InputError(tr("The target needs a value for each row, and its kind is numeric, class or presence."))
    if not 1 <= total <= MAX_VARIABLES:
        raise InputError(tr("Give 1 to {limit:,} variables, not {count:,}.", limit=MAX_VARIABLES, count=total))
    estimator.require_rows(int(np.count_nonzero(~np.isnan(data) & ~np.isnan(target)[:, None], axis=0).max()))
    columns = estimator.columns(data, categorical, runner.part(0, 0.02), _RANKING_EFFORT)
    y = estimator.column(target, total, categorical=kind != "numeric", effort=_RANKING_EFFORT)
    dithers = max(len(column.keys) for column in [y, *columns])
    whole = _samples(estimator, target, kind, 50_000, 200) if kind == "presence" else [None] * dithers
    trial = _Trial(estimator, columns, y, whole, null or Shuffle(), runner.inner())
    mi, used = np.array(list(runner.part(0.02, 0.2).map(trial.measure, range(total)))).T
    estimator.require_rows(int(used.max()))
    baseline, p = np.full((2, total), np.nan)
    if replicates:
        by_chance = trial.chance(range(total), replicates, runner.part(0.2, 0.6))
        baseline, _, p = np.transpose([summarise(*pair) for pair in zip(mi, by_chance, strict=True)])
    if forward:
        steps = replace(trial, samples=_samples(estimator, target, kind, 10_000, 20))
        later = runner.part(0.6 if replicates else 0.2, 0.95)
        chosen, gain, convincing = _forward(steps, mi, used / trial.rows, count, min_gain, later)
        if count is None and (kept := _without_superseded(steps, chosen, min_gain)) != chosen:
            chosen, before = kept, [kept[: kept.index(index)] if index in kept else kept for index in range(total)]
            gain = np.array(
                [_gain(steps, index, before[index]) if before[index] else mi[index] for index in range(total)]
            )
    else:
        ranked = [index for index in np.argsort(-mi, kind="stable").tolist() if not np.isnan(mi[index])]
        passed = [index for index in ranked if mi[index] >= min_gain and not p[index] > LEVEL]
        chosen, gain, convincing = ranked[:count] if count else passed or ranked[:1], mi * np.nan, bool(passed)
    twins = runner.part(0.95, 1).map(partial(_twin, estimator, columns, chosen, runner.inner()), range(total))
    twin, overlap = np.transpose(list(twins))
    n = np.count_nonzero(~np.isnan(data) & ~np.isnan(target)[:, None], axis=0)
    return Selection(mi, n, baseline, p, tuple(chosen), gain, twin.astype(int), overlap, convincing)


def _samples(estimator: Estimator, target: Floats, kind: str, budget: int, most: int) -> list[Ints]:
    """Random sets of rows, about `budget` in all. For presences, each set has as many of them as of background."""
    strata = [np.flatnonzero(target == 1), np.flatnonzero(target == 0)] if kind == "presence" else []
    if strata and min(map(len, strata)) < MIN_PRESENCES:
        raise InputError(
            tr(
                "Too few rows: there are {presences} presences and {background} background points with data, and at "
                "least {least} of each are needed.",
                presences=len(strata[0]),
                background=len(strata[1]),
                least=MIN_PRESENCES,
            )
        )
    strata = strata or [np.flatnonzero(~np.isnan(target))]
    size, random = min(_STEP_ROWS // len(strata), *map(len, strata)), estimator.random(0, 0, 0, budget)
    draws = int(np.clip(budget // (size * len(strata)), 1, most))
    return [np.concatenate([random.choice(rows, size, replace=False) for rows in strata]) for _ in range(draws)]


def _forward(
    trial: _Trial, mi: Floats, shares: Floats, count: int | None, min_gain: float, runner: Runner
) -> tuple[list[int], Floats, bool]:
    chosen: list[int] = []
    gain, convincing, least_share = mi.copy(), True, 0 if count else _LEAST_SHARE * shares.max()
    while True:
        # A variable that is blank in many rows tells nothing about those, and takes them from every later step.
        left = [index for index in np.argsort(-gain * shares, kind="stable").tolist() if index not in chosen]
        contenders = [index for index in left if not np.isnan(gain[index]) and shares[index] >= least_share][
            :_CONTENDERS
        ]
        if not contenders or len(chosen) == count or not convincing:
            return chosen, gain, convincing
        step = runner.part(1 - 0.75 ** len(chosen), 1 - 0.75 ** (len(chosen) + 1))
        passing = (each for each in contenders if _beats_chance(trial, each, gain[each], min_gain, len(left), step))
        best = contenders[0] if count else next(passing, None)
        if best is None and chosen:
            return chosen, gain, convincing
        convincing = best is not None
        chosen.append(contenders[0] if best is None else best)
        left.remove(chosen[-1])
        trial = replace(trial, given=tuple(chosen))
        for index, estimate in zip(left, step.map(trial.measure, left), strict=True):
            gain[index], shares[index] = estimate.value, estimate.n / trial.rows


def _without_superseded(trial: _Trial, chosen: list[int], min_gain: float) -> list[int]:
    """An early choice can lose its use, as a proxy does once the variable that it stood for is in."""
    while len(chosen) > 1:
        rests = [[other for other in chosen if other != index] for index in chosen]
        losses = np.array([_gain(trial, index, rest) for index, rest in zip(chosen, rests, strict=True)])
        if not losses.min() < min_gain:
            break
        chosen = rests[losses.argmin()]
    return chosen


def _gain(trial: _Trial, index: int, given: list[int]) -> float:
    return replace(trial, given=tuple(given)).measure(index).value


def _beats_chance(trial: _Trial, index: int, gain: float, min_gain: float, rivals: int, runner: Runner) -> bool:
    """Whether the best of so many `rivals` stands out. A few moves give the spread, and Student's t the far tail."""
    from scipy.special import stdtrit

    if gain < min_gain:
        return False
    mean, spread, _ = summarise(gain, trial.chance([index], _STEP_REPLICATES, runner.part(0, 0))[0])
    return bool(gain - mean >= max(min_gain, stdtrit(_STEP_REPLICATES - 1, 1 - LEVEL / rivals) * spread))


def _twin(
    estimator: Estimator, columns: Sequence[Column], chosen: list[int], runner: Runner, index: int
) -> tuple[int, float]:
    if index in chosen:
        return -1, np.nan
    rows = np.arange(0, len(columns[index].values), 1 + len(columns[index].values) // _STEP_ROWS)
    pairs = ([columns[index].take(rows, 0), columns[other].take(rows, 0)] for other in chosen)
    shared = np.array([estimator.between(pair, runner=runner).value for pair in pairs])
    return (-1, np.nan) if np.isnan(shared).all() else (chosen[np.nanargmax(shared)], np.nanmax(shared))
