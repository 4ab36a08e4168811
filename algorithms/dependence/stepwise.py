"""Stepwise selection with two tests: a smooth model for weak gains, and nearest neighbours for odd shapes."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy.special import stdtrit

from ..core.arrays import Floats, Ints
from ..runner import Runner, slices
from .chance import LEVEL, Null, Shuffle, summarise
from .estimator import Column, Estimate, Estimator
from .regression import Regression

_STEP_REPLICATES = 20
_CONTENDERS = 3
_LEAST_SHARE = 0.5
_BATCH = 10
_MOST_GIVEN = 4
"""Given more variables than this, a nearest-neighbour estimate sees next to nothing."""
_TEST_LEVEL = LEVEL / 2
_TRIES = 20


@dataclass(frozen=True)
class ConditionalInformation:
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

    def _null_batch(self, chunk: tuple[int, slice]) -> list[float]:
        """The same with the candidate moved. Ten samples are enough to bring its noise near that of the estimate."""
        index, batch = chunk
        column, rng = self.columns[index], self.estimator.generator(index, batch.start, len(self.given))
        moves = self.null.moves(column.values, batch.stop - batch.start, rng)
        draws = range(min(len(self.samples), 10))
        return [self._mean(column, draws, rows).value for rows in moves]

    def _mean(self, column: Column, draws: range, moved: Ints | None = None) -> Estimate:
        others, estimates = [*(self.columns[index] for index in self.given), self.target], []
        if self.samples[0] is None:
            draws = draws[: max(len(each.keys) for each in [column, *others])]
        for draw in draws:
            rows = self.samples[draw]
            origins = rows
            if moved is not None:
                origins = moved if rows is None else moved[rows]
            x = column if origins is None else column.take(origins, draw)
            *given, y = others if rows is None else [other.take(rows, draw) for other in others]
            estimates.append(self.estimator.between([x, y, *given], (1, 1), draw, self.runner))
        known = [estimate for estimate in estimates if not np.isnan(estimate.value)]
        value, count = np.mean(known or estimates, axis=0)
        return Estimate(float(value), round(count))

    def null_distribution(self, candidates: Sequence[int], replicates: int, runner: Runner) -> Floats:
        chunks = [(index, batch) for index in candidates for batch in slices(replicates, _BATCH)]
        return np.concatenate(list(runner.map(self._null_batch, chunks))).reshape(len(candidates), replicates)


@dataclass(frozen=True)
class _Entry:
    """A variable that a forward step took: whether the model passed it, and whether the neighbours put it first."""

    index: int
    by_model: bool
    by_neighbours: bool


@dataclass(frozen=True)
class StepwiseSearch:
    """`mi` is what each candidate tells by itself, and `shares` its share of complete rows.

    The forward pass lets the model take the rows as independent. The test against the null model waits for the
    backward pass: until all true predictors are in, the patterns of those left out count as chance against each one.
    """

    information: ConditionalInformation
    regression: Regression
    mi: Floats
    shares: Floats
    min_gain: float

    def run(self, count: int | None, runner: Runner) -> tuple[list[int], Floats, bool]:
        """The chosen, each candidate's gain, and whether any beats chance."""
        entries = self._forward(runner.part(0, 0.5))
        kept = self._backward(entries, runner.part(0.5, 0.9))
        convincing = bool(kept)
        chosen = [entry.index for entry in kept or entries[:1]] or self._in_order(self.mi, self.shares, [])[:1]
        chosen = chosen[:count]
        while True:
            gain, _, shares = self._evidence(chosen, runner.part(0.9, 0.9))
            if len(chosen) >= (count or 0) or np.isnan(gain).all():
                break
            chosen.append(int(np.nanargmax(gain * shares)))
        by_neighbours = {entry.index for entry in entries if entry.by_neighbours}
        for place, index in enumerate(chosen):
            gain[index] = self.regression.given(chosen[:place]).evidence(index).gain if place else self.mi[index]
            if place and index in by_neighbours:
                gain[index] = np.fmax(gain[index], self._given(chosen[:place]).measure(index).value)
            runner.check(0.9 + 0.1 * place / len(chosen))
        return chosen, gain, convincing

    def _given(self, chosen: list[int]) -> ConditionalInformation:
        return replace(self.information, given=tuple(chosen[:_MOST_GIVEN]))

    def _evidence(self, chosen: list[int], runner: Runner) -> Floats:
        """(3, candidates): the model's gain, its log odds and the share of complete rows. NaN for the chosen."""
        left = [index for index in range(len(self.mi)) if index not in chosen and not np.isnan(self.mi[index])]
        found = np.full((len(self.mi), 3), np.nan)
        if left:
            found[left] = list(runner.map(self.regression.given(chosen).evidence, left))
        return np.transpose(found / [1, 1, len(self.regression.rows)])

    def _in_order(self, gain: Floats, shares: Floats, chosen: list[int]) -> list[int]:
        # A variable that is blank in many rows tells nothing about those, and takes them from every later step.
        usable = ~np.isnan(gain) & (shares >= _LEAST_SHARE * self.shares.max())
        return [
            each for each in np.argsort(-gain * shares, kind="stable").tolist() if usable[each] and each not in chosen
        ]

    def _forward(self, runner: Runner) -> list[_Entry]:
        entries: list[_Entry] = []
        while entry := self._step(
            [each.index for each in entries], runner.part(1 - 0.8 ** len(entries), 1 - 0.8 ** (len(entries) + 1))
        ):
            entries.append(entry)
        return entries

    def _step(self, chosen: list[int], runner: Runner) -> _Entry | None:
        """The greatest gain among those that pass either test."""
        rivals = max(len(self.mi) - len(chosen), 1)
        gain, log_odds, shares = self._evidence(chosen, runner.part(0, 0.3))
        passing = (gain >= self.min_gain) & (log_odds >= np.log(rivals / _TEST_LEVEL))
        best = next(iter(self._in_order(np.where(passing, gain, np.nan), shares, chosen)), None)
        if len(chosen) <= _MOST_GIVEN:
            information, near = self._given(chosen), self.mi.copy()
            if chosen:
                left = self._in_order(gain, shares, chosen)
                near[left] = [each.value for each in runner.part(0.3, 1).map(information.measure, left)]
            for index in self._in_order(near, shares, chosen)[:_CONTENDERS]:
                if best is not None and near[index] * shares[index] <= gain[best] * shares[best]:
                    break
                if index == best or self._is_significant(information, index, near[index], rivals, runner.part(1, 1)):
                    return _Entry(index, bool(passing[index]), True)
        return None if best is None else _Entry(best, True, False)

    def _backward(self, entries: list[_Entry], runner: Runner) -> list[_Entry]:
        """Drop, from the weakest up, what chance explains or later choices made needless, as they do a proxy."""
        kept, settled, passes = list(entries), set[_Entry](), 0
        odds = dict(zip(kept, runner.part(0, 0).map(partial(self._odds, kept), kept), strict=True))
        while queue := sorted((entry for entry in kept if entry not in settled), key=odds.__getitem__):
            for done, entry in enumerate(queue):
                runner.check(1 - 0.5**passes * (1 - 0.5 * done / len(queue)))
                if self._is_needed(entry, kept, runner):
                    settled.add(entry)
                else:
                    kept.remove(entry)
                    settled.clear()
            passes += 1
        return kept

    def _odds(self, kept: list[_Entry], entry: _Entry) -> float:
        return self.regression.given([other.index for other in kept if other != entry]).evidence(entry.index).log_odds

    def _model_needs(self, entry: _Entry, kept: list[_Entry]) -> bool:
        index, model = entry.index, self.regression.given([other.index for other in kept if other != entry])
        plain, bar = model.evidence(index), np.log((len(self.mi) - len(kept) + 1) / _TEST_LEVEL)
        passes = bool(plain.gain >= self.min_gain and plain.log_odds >= bar)
        if not passes or isinstance(self.information.null, Shuffle):
            return passes
        rng = self.information.estimator.generator(index, 0, 0, 0, 0, 0)
        return bool(model.evidence(index, self.information.null, rng).log_odds >= bar)

    def _is_needed(self, entry: _Entry, kept: list[_Entry], runner: Runner) -> bool:
        if self._model_needs(entry, kept):
            return True
        rest = [other.index for other in kept if other != entry]
        index, rivals = entry.index, len(self.mi) - len(rest)
        if not entry.by_neighbours or (entry.by_model and len(rest) > _MOST_GIVEN):
            return False
        tests, quiet = [(rest, rivals)], replace(runner, progress=lambda _: None)
        if not entry.by_model:
            # Later choices blur a shape that the model does not see. But noise had a try at every step, so a test
            # without them must be stricter.
            place = kept.index(entry)
            earlier = rest[:place] + [other.index for other in kept[place + 1 :] if not other.by_model]
            tests.append((earlier, rivals * _TRIES))
        estimators = ((self._given(given), tries) for given, tries in tests)
        return any(
            self._is_significant(information, index, information.measure(index).value, tries, quiet)
            for information, tries in estimators
        )

    def _is_significant(
        self, information: ConditionalInformation, index: int, gain: float, rivals: int, runner: Runner
    ) -> bool:
        """Whether the best of so many `rivals` stands out. A few moves give the spread, and Student's t the tail."""
        if not gain >= self.min_gain:
            return False
        mean, spread, _ = summarise(gain, information.null_distribution([index], _STEP_REPLICATES, runner)[0])
        return bool(gain - mean >= max(self.min_gain, stdtrit(_STEP_REPLICATES - 1, 1 - _TEST_LEVEL / rivals) * spread))
