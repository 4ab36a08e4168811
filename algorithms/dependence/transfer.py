"""Transfer entropy (Schreiber 2000): what one series tells about another's future, beyond that one's own past."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..core.arrays import Floats, Ints, arange
from ..messages import InputError
from ..runner import Runner, slices
from ..validation.permutation import p_value
from .chance import Shift, summarise
from .estimator import Estimator

MAX_LAG = 1000
MAX_HISTORY = 6

_MOST_ROWS = 100_000
_CHUNK_ROWS = 10_000
_EFFORT = 0.25
_HARMONICS = 3
_LEAST_SHIFT = 0.1


@dataclass(frozen=True)
class SeriesPair:
    """Two variables at rising, distinct whole `steps` of time. A step that is absent, or a NaN, is a gap."""

    steps: Ints
    source: Floats
    target: Floats

    def without_trend(self, line: bool, cycle: float | None) -> SeriesPair:
        """The residuals from a straight line in time, or from three harmonics of a `cycle` (in steps), or both."""
        time = (self.steps - self.steps[0]).astype(float)
        terms = [np.ones(len(time))] + ([time / max(time[-1], 1)] if line else [])
        if cycle:
            for harmonic in range(1, min(_HARMONICS, int(cycle // 2)) + 1):
                terms += [wave(2 * np.pi * harmonic * time / cycle) for wave in (np.cos, np.sin)]
        design, residuals = np.column_stack(terms), []
        for values in (self.source, self.target):
            known = ~np.isnan(values)
            residuals.append(values - design @ np.linalg.lstsq(design[known], values[known], rcond=1e-9)[0])
        return SeriesPair(self.steps, *residuals)


@dataclass(frozen=True)
class TransferCurve:
    """Transfer entropy in one direction, at each of `lags`. `shifted` is (lags, shifts): that of the shifted source."""

    lags: Ints
    te: Floats
    n: Ints
    shifted: Floats
    baseline: Floats
    baseline_sd: Floats
    p: Floats

    @classmethod
    def of(cls, lags: Ints, te: Floats, n: Ints, shifted: Floats) -> TransferCurve:
        return cls(lags, te, n, shifted, *np.transpose([summarise(*pair) for pair in zip(te, shifted, strict=True)]))

    @property
    def excess(self) -> Floats:
        return self.te - self.baseline

    def peak(self) -> tuple[int, float]:
        """The position of the lag that stands out most (-1 if none is known), and a p-value that allows for the search.

        Each shift is the same at every lag, so the peak is compared with the peaks of the shifted curves.
        """
        known = np.flatnonzero(~np.isnan(self.excess))
        if not len(known):
            return -1, np.nan
        curves = np.column_stack([self.te, self.shifted])[known]
        # Scaled by the noise that a lag's number of rows implies: its own spread is too unsteady with few shifts.
        scores = (curves - np.nanmean(curves, axis=1, keepdims=True)) * np.sqrt(self.n[known, None])
        peaks = np.fmax.reduce(scores, axis=0)
        return int(known[scores[:, 0].argmax()]), p_value(peaks[0], peaks[1:])


@dataclass(frozen=True)
class Transfer:
    """`forward` is from the source to the target, `backward` the other way."""

    forward: TransferCurve
    backward: TransferCurve


def transfer_entropy(
    source: ArrayLike,
    target: ArrayLike,
    steps: ArrayLike | None = None,
    *,
    max_lag: int = 12,
    history: int = 1,
    shifts: int = 39,
    estimator: Estimator | None = None,
    runner: Runner | None = None,
) -> Transfer:
    """I(target[t + lag]; source[t] | target[t], ..., target[t - history + 1]) in nats, and the same the other way.

    Parameters
    ----------
    source, target : (times,). In any units. NaN is a gap.
    steps : (times,). Each value's time as a whole number of steps. By default they follow each other.
    max_lag, history : the longest lag, and the length of the target's own past that is allowed for, both in steps.
    shifts : the number of circular shifts of the source that give the baseline and the p-values.

    Examples
    --------
    >>> rain, noise = np.random.default_rng(0).normal(size=(2, 500))
    >>> curve = transfer_entropy(rain, np.roll(rain, 2) + noise, max_lag=3).forward
    >>> position, p = curve.peak()
    >>> int(curve.lags[position]), p
    (2, 0.025)
    """
    source, target = np.asarray(source, float), np.asarray(target, float)
    times = arange(len(source)) if steps is None else np.asarray(steps)
    if not source.shape == target.shape == times.shape or np.any(times % 1) or len(np.unique(times)) < len(times):
        raise InputError("The two series need one value each for every step, and steps are distinct whole numbers.")
    order = np.argsort(times)
    series = SeriesPair(times[order].astype(np.int64), source[order], target[order])
    return transfer_entropies([series], max_lag, history, shifts, estimator or Estimator(), runner or Runner())[0]


def transfer_entropies(
    stations: Sequence[SeriesPair], max_lag: int, history: int, shifts: int, estimator: Estimator, runner: Runner
) -> list[Transfer]:
    """The same for many series. One that is too short gives NaN, unless all are."""
    if not (1 <= max_lag <= MAX_LAG and 1 <= history <= MAX_HISTORY and shifts >= 2):
        raise InputError(
            "The longest lag is 1 to {lag}, the history 1 to {history}, and the shifts at least 2.",
            lag=MAX_LAG,
            history=MAX_HISTORY,
        )
    lags = arange(1, max_lag + 1)
    chunks = [
        (series, backward, lags[part])
        for series in stations
        for backward in (False, True)
        for part in slices(max_lag, max(1, _CHUNK_ROWS // max(len(series.steps), 1)))
    ]
    work = partial(_measure, estimator, history, max_lag, shifts, runner.inner())
    values = np.concatenate(list(runner.map(work, chunks))).reshape(len(stations), 2, max_lag, 2 + shifts)
    estimator.require_rows(int(values[..., 1].max()))
    return [
        Transfer(*(TransferCurve.of(lags, way[:, 0], way[:, 1].astype(np.int64), way[:, 2:]) for way in ways))
        for ways in values
    ]


def _measure(
    estimator: Estimator, history: int, max_lag: int, shifts: int, runner: Runner, chunk: tuple[SeriesPair, bool, Ints]
) -> Floats:
    """(lags, 2 + shifts): the estimate, its number of rows, and the estimate after each shift."""
    series, backward, lags = chunk
    cause, effect = (series.target, series.source) if backward else (series.source, series.target)
    source, future, *past = (
        estimator.column(values, stream, effort=_EFFORT)
        for stream, values in enumerate([cause] + [effect] * (1 + history))
    )
    now = arange(0, len(cause), 1 + len(cause) // _MOST_ROWS)
    past = [column.take(_rows_after(series.steps, now, -back)) for back, column in enumerate(past)]
    futures = [future.take(_rows_after(series.steps, now, lag)) for lag in lags]
    results = np.full((len(lags), 2 + shifts), np.nan)
    results[:, :2] = [estimator.between([source.take(now), y, *past], (1, 1), runner=runner) for y in futures]
    if len(usable := np.flatnonzero(~np.isnan(results[:, 0]))):
        # Given the target's past the test keeps its level even on random walks, and short shifts would only cost power.
        least = max(max_lag + history, math.ceil(_LEAST_SHIFT * np.count_nonzero(~np.isnan(cause))))
        null = Shift(least=least, seamless=False)
        for shift, rows in enumerate(null.moves(cause, shifts, estimator.generator(0, 0))):
            moved = source.take(rows[now], shift)
            for lag in usable:
                results[lag, 2 + shift] = estimator.between([moved, futures[lag], *past], (1, 1), shift, runner).value
    return results


def _rows_after(steps: Ints, rows: Ints, lag: int) -> Ints:
    """The row that is `lag` steps after each of `rows`, or -1 where that time is a gap."""
    found = np.minimum(np.searchsorted(steps, steps[rows] + lag), len(steps) - 1)
    return np.where(steps[found] == steps[rows] + lag, found, -1)
