"""Training the neural network. Each member of the committee learns without one fold, and stops by its loss there."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise

import numpy as np

from ..arrays import Bools, Floats, Ints
from ..bayes.update import softmax
from ..messages import InputError, tr
from ..runner import Runner, slices
from . import backprop
from .backprop import BATCH
from .matrix import LANES
from .neuralnet import Encoding, NeuralNet, pack, run, unpack
from .samples import Samples, centre_and_scale
from .validation import NEVER, ClassScores, ValueScores, deal_folds, fit_temperature

MAX_LAYERS, MAX_UNITS, MAX_INPUT_UNITS = 8, 1024, 2000
GAPS_TO_LEARN = 10
"""An input may be missing at prediction if it was missing in so many training samples."""

_ROUND_STEPS = 16, 256  # a round between two looks at the held-out loss is one epoch, within these bounds
_MOST_ROUNDS = 2000
_WATCHED_ROWS = 4096
_WORK_BETWEEN_CHECKS = 2**24  # weights x steps: a fraction of a second
# When the held-out loss has not fallen by the share _GAIN in _PATIENCE rounds, the rate is cut, _DROPS times at most.
_GAIN, _PATIENCE, _DROPS = 0.002, 8, 2


@dataclass(frozen=True)
class Settings:
    """`hidden` gives the units of each hidden layer, and `decay` the weight decay of AdamW."""

    hidden: tuple[int, ...] = (64, 32)
    decay: float = 0.1
    rate: float = 0.01
    max_epochs: int | None = None
    members: int = 4
    seed: int = 0


@dataclass(frozen=True)
class Curve:
    """A member's loss by epoch: log loss, or RMSE in the target's units. Its weights are those at position `best`."""

    epochs: Floats
    training: Floats
    held_out: Floats
    best: int
    converged: bool


@dataclass(frozen=True)
class Fit:
    """`folds` gives the member that never saw each sample. `held_out` is None if no group could be held out."""

    model: NeuralNet
    curves: tuple[Curve, ...]
    folds: Ints
    held_out: ClassScores | ValueScores | None


def fit_neuralnet(samples: Samples, settings: Settings | None = None, runner: Runner | None = None) -> Fit:
    """Train a classifier, or a regression if the samples have no classes.

    >>> x = np.linspace(-1, 1, 200)[:, None]
    >>> fit_neuralnet(Samples.for_values(x, 10 * x[:, 0] ** 2)).model.predict([[0.7]]).predicted.round().tolist()
    [5.0]
    """
    settings, runner = settings or Settings(), runner or Runner()
    encoding = Encoding(*centre_and_scale(samples.x), np.isnan(samples.x).sum(axis=0) >= GAPS_TO_LEARN)
    sizes = (encoding.width(samples.variables), *settings.hidden, len(samples.classes) or 2)
    _check_sizes(sizes)
    (centre,), (scale,) = ((0.0,), (1.0,)) if samples.classes else centre_and_scale(samples.y[:, None])
    x = np.ascontiguousarray(encoding.units(samples.x.T, samples.variables).T)
    folds = deal_folds(samples, max(settings.members, 2), settings.seed)
    y = ((samples.y - centre) / scale).astype(np.float32)
    task = _Task(x, y, len(samples.classes), sizes, float(scale))
    # Samples whose group cannot be held out still guard against overfitting one by one, but are never scored.
    count = folds.max() + 1 if folds.max() > 0 else max(settings.members, 2)
    stops = folds
    if folds.min() == NEVER:
        singly = deal_folds(replace(samples, groups=np.arange(len(samples))), count, settings.seed)
        stops = np.where(folds == NEVER, singly, folds)
    jobs = [(member, stops == member) for member in range(count)]
    members, curves = zip(*runner.map(partial(_train, task, settings, runner.inner()), jobs), strict=True)
    shares = samples.counts / len(samples) if samples.classes else np.zeros(0)
    common = samples.target, samples.variables, samples.classes, shares
    model = NeuralNet(*common, encoding, members, shares, float(centre), float(scale), calibration=1.0)
    scores = held_out_scores(model, samples, folds, runner) if folds.max() >= 0 else None
    if scores is None or not len(scores.truth):
        return Fit(model, curves, folds, None)
    if isinstance(scores, ClassScores):
        logits = np.log(np.maximum(scores.probabilities.T, 1e-300))
        _, calibration = fit_temperature(lambda temperature: logits / temperature, scores.truth, least=0.5)
        scores = replace(scores, probabilities=softmax(logits / calibration).T)
    else:
        # By a quantile, not the mean square, so that a few wild errors do not widen every interval.
        calibration = max(float(np.quantile(np.abs(scores.predicted - scores.truth) / scores.sd, 0.9)) / 1.6449, 1e-6)
        scores = replace(scores, sd=scores.sd * calibration)
    return Fit(replace(model, calibration=calibration), curves, folds, scores)


def held_out_scores(model: NeuralNet, samples: Samples, folds: Ints, runner: Runner) -> ClassScores | ValueScores:
    """Score each sample by the member that did not learn from it."""
    held = [folds == member for member in range(len(model.members))]
    parts = [
        replace(model, members=(member,)).predict(samples.x[rows], runner=runner.inner())
        for member, rows in zip(model.members, held, strict=True)
    ]
    predicted = np.concatenate([part.predicted for part in parts])
    known = ~np.isnan(predicted)
    truth = np.concatenate([samples.y[rows] for rows in held])[known]
    if model.classes:
        return ClassScores(truth, np.vstack([part.probabilities for part in parts])[known])
    return ValueScores(truth, predicted[known], np.concatenate([part.reliability for part in parts])[known])


def importance(fit: Fit, samples: Samples, seed: int = 0, runner: Runner | None = None) -> Floats:
    """How much the held-out loss (log loss or RMSE) rises when each input is shuffled among the samples."""
    runner = runner or Runner()
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(fit.folds >= 0))[: 2 * _WATCHED_ROWS]
    rows = np.tile(rows, max(1, _WATCHED_ROWS // len(rows)))  # few samples are shuffled many times
    work = partial(_shuffled_loss, fit.model, samples.take(rows), fit.folds[rows], seed, runner.inner())
    intact, *shuffled = runner.map(work, [None, *range(len(samples.variables))])
    return np.array(shuffled) - intact


def _shuffled_loss(
    model: NeuralNet, samples: Samples, folds: Ints, seed: int, runner: Runner, index: int | None
) -> float:
    x = samples.x.copy()
    if index is not None:
        x[:, index] = np.random.default_rng([seed, index, 1]).permutation(x[:, index])
    return held_out_scores(model, replace(samples, x=x), folds, runner).loss


def _check_sizes(sizes: tuple[int, ...]) -> None:
    if len(sizes) - 2 > MAX_LAYERS or not all(0 < size <= MAX_UNITS for size in sizes[1:-1]):
        raise InputError(
            tr(
                "There can be {layers} hidden layers at most, of 1 to {units:,} units.",
                layers=MAX_LAYERS,
                units=MAX_UNITS,
            )
        )
    if sizes[0] > MAX_INPUT_UNITS:
        raise InputError(
            tr(
                "The inputs and their categories need {count:,} units, and the limit is {limit:,}. Use fewer.",
                count=sizes[0],
                limit=MAX_INPUT_UNITS,
            )
        )


@dataclass(frozen=True)
class _Task:
    """`x` is (samples, units). A value `y` is standardised, and `scale` undoes that."""

    x: Floats
    y: Floats
    classes: int
    sizes: tuple[int, ...]
    scale: float

    def loss(self, outputs: Floats, y: Floats) -> float:
        if not self.classes:
            return float(np.mean((outputs[0] - y) ** 2))
        return float(-np.log(softmax(outputs)[y.astype(int), np.arange(len(y))] + 1e-7).mean())

    def reported(self, losses: Floats) -> Floats:
        return losses if self.classes else self.scale * np.sqrt(losses)


def _train(task: _Task, settings: Settings, runner: Runner, job: tuple[int, Bools]) -> tuple[tuple[Floats, ...], Curve]:
    """Train one member without the rows that its `job` marks. What is judged and kept is the running average."""
    random, rows = np.random.default_rng([settings.seed, job[0]]), np.flatnonzero(~job[1])
    watched = random.permutation(np.flatnonzero(job[1]) if job[1].any() else rows)[:_WATCHED_ROWS]
    watched_x, watched_y = np.ascontiguousarray(task.x[watched].T), task.y[watched]
    weights, widths = pack(_first_layers(task.sizes, random), LANES)
    state, store = np.array([weights, weights, 0 * weights, 0 * weights]), backprop.work_space(widths)
    full = int(np.clip(len(rows) // BATCH, *_ROUND_STEPS))
    limit = _MOST_ROUNDS * full if settings.max_epochs is None else -(-settings.max_epochs * len(rows) // BATCH)
    rate, done, gained, drops, best, mark = settings.rate, 0, 0, 0, 0, np.inf
    history: list[tuple[float, float, float]] = []
    for batches in _rounds(rows, full, limit, random):
        training = 0.0
        for part in slices(len(batches), max(1, _WORK_BETWEEN_CHECKS // len(weights))):
            runner.check()
            data = task.x, task.y, batches[part], task.classes
            training += backprop.descend(state, widths, *data, store, done, rate, settings.decay) / len(batches)
            done += len(batches[part])
        loss = task.loss(run(state[1], widths, watched_x, task.sizes[-1]), watched_y)
        if not np.isfinite(loss + training):
            raise InputError(tr("The training diverged. Use a lower learning rate."))
        history.append((done * BATCH / len(rows), training, loss))
        if loss <= history[best][2]:
            best, weights = len(history) - 1, state[1].copy()
        if loss < mark * (1 - _GAIN) - (1e-4 if task.classes else 1e-6):
            mark, gained = loss, done
        elif done - gained >= _PATIENCE * full:
            rate, gained, drops = rate / 3, done, drops + 1
            if drops > _DROPS:
                break
    epochs, training_losses, held_losses = np.array(history).T
    curve = Curve(epochs, task.reported(training_losses), task.reported(held_losses), best, drops > _DROPS)
    return unpack(weights, widths, task.sizes), curve


def _rounds(rows: Ints, full: int, limit: int, random: np.random.Generator) -> Iterator[Ints]:
    """Batches of shuffled rows, `full` at a time. The first rounds are short, since few samples are soon overfitted."""
    queue, done = rows[:0], 0
    while done < limit:
        steps = min(done // 2 + 1, full, limit - done)
        while len(queue) < steps * BATCH:
            queue = np.concatenate([queue, random.permutation(rows)])
        yield queue[: steps * BATCH].reshape(steps, BATCH)
        queue, done = queue[steps * BATCH :], done + steps


def _first_layers(sizes: tuple[int, ...], random: np.random.Generator) -> list[Floats]:
    """Glorot's uniform start. The last layer starts small, so that an untrained network gives the plain mean."""
    *hidden, last = (random.uniform(-1, 1, (a + 1, b)) * np.sqrt(6 / (a + b)) for a, b in pairwise(sizes))
    return [*hidden, last / 10]
