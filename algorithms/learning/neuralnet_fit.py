"""Training the neural network.

A committee is trained first: each member learns without one fold, and stops by its loss there. One network then
learns to give the committee's average answer (distillation), so that mapping costs no more than for one member.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..bayes.update import softmax
from ..core.arrays import Floats, Ints, arange
from ..messages import InputError
from ..runner import Runner, slices
from ..validation.folds import NEVER
from ..validation.metrics import Z_90, ClassScores, ValueScores
from . import backprop
from .backprop import BATCH, Layers, pack, run, unpack
from .calibration import fit_temperature
from .neuralnet import Encoding, NeuralNet
from .samples import Samples, centre_and_scale

MAX_LAYERS, MAX_UNITS, MAX_INPUT_UNITS = 8, 1024, 2000
GAPS_TO_LEARN = 10
"""An input may be missing at prediction if it was missing in so many training samples."""

_ROUND_STEPS = 16, 256  # a round between two looks at the held-out loss is one epoch, within these bounds
_MOST_ROUNDS = 2000
_DISTIL_STEPS, _DISTIL_VALUES = (500, 20_000), 2**24
_VALIDATION_ROWS = 4096
_WORK_BETWEEN_CHECKS = 2**24  # weights x steps: a fraction of a second
# When the held-out loss has not fallen by the share _GAIN in _PATIENCE rounds, the rate is cut, _DROPS times at most.
_GAIN, _PATIENCE, _DROPS = 0.002, 8, 2


@dataclass(frozen=True)
class Settings:
    """How a neural network is built and trained.

    Parameters
    ----------
    hidden : the number of units in each hidden layer.
    decay, rate : the weight decay and the first learning rate of AdamW.
    max_epochs : the most passes over the samples. With None, training stops when the held-out loss no longer falls.
    members : the number of networks in the committee, and so of folds.

    Examples
    --------
    >>> Settings(hidden=(16,), max_epochs=50).members
    4
    """

    hidden: tuple[int, ...] = (64, 32)
    decay: float = 0.1
    rate: float = 0.01
    max_epochs: int | None = None
    members: int = 4
    seed: int = 0


@dataclass(frozen=True)
class LearningCurve:
    """A member's loss by epoch: log loss, or RMSE in the target's units. Its weights are those at position `best`."""

    epochs: Floats
    training: Floats
    held_out: Floats
    best: int
    converged: bool


@dataclass(frozen=True)
class NeuralNetFit:
    """`held_out` is None if no group could be held out.

    A member's weights are chosen on its fold, and would flatter it. So each half of the fold is scored by the weights
    that the other half chose: `scorers` holds those, and `halves` gives each sample's scorer, or `NEVER`.
    """

    model: NeuralNet
    curves: tuple[LearningCurve, ...]
    scorers: tuple[Layers, ...]
    halves: Ints
    held_out: ClassScores | ValueScores | None = None


def fit_neuralnet(samples: Samples, settings: Settings | None = None, runner: Runner | None = None) -> NeuralNetFit:
    """Train a neural network, and assess it on held-out samples.

    Parameters
    ----------
    samples : made by `Samples.for_classes` for a classifier, or by `Samples.for_values` for a regression.

    Examples
    --------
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
    y = np.eye(len(samples.classes))[samples.y] if samples.classes else np.outer((samples.y - centre) / scale, [1, 0])
    task = _TrainingSet(x, y.astype(np.float32), len(samples.classes), sizes, float(scale))
    stops, halves = _deal_halves(samples, settings)
    jobs = [(member, stops) for member in range(max(stops.max() // 2 + 1, 2))]
    trained, curves = zip(*runner.part(0, 0.7).map(partial(_train, task, settings, runner.inner()), jobs), strict=True)
    members, scorers = (
        tuple(chosen[0] for chosen in trained),
        tuple(scorer for chosen in trained for scorer in chosen[1:]),
    )
    steps = int(np.mean([curve.epochs[curve.best] for curve in curves]) * len(samples) / BATCH)
    layers = _distil(task, members, steps, settings, runner.part(0.7, 1))
    shares = samples.counts / len(samples) if samples.classes else np.zeros(0)
    common = samples.target, samples.variables, samples.classes, shares
    model = NeuralNet(*common, encoding, layers, shares, float(centre), float(scale), calibration=1.0)
    fit = NeuralNetFit(model, curves, scorers, halves)
    scores = _held_out_scores(fit, samples, runner)
    if not len(scores.truth):
        return fit
    if isinstance(scores, ClassScores):
        logits = np.log(np.maximum(scores.probabilities.T, 1e-30))
        least = 0.5 if len(scores.truth) >= 500 else 1  # a few samples, all right by luck, must not make it surer
        _, calibration = fit_temperature(lambda temperature: logits / temperature, scores.truth, least)
        scores = replace(scores, probabilities=softmax(logits / calibration).T)
    else:
        # By a quantile, not the mean square, so that a few wild errors do not widen every interval.
        calibration = max(float(np.quantile(np.abs(scores.predicted - scores.truth) / scores.sd, 0.9)) / Z_90, 1e-6)
        scores = replace(scores, sd=scores.sd * calibration)
    return replace(fit, model=replace(model, calibration=calibration), held_out=scores)


def _deal_halves(samples: Samples, settings: Settings) -> tuple[Ints, Ints]:
    """Each sample's half fold (twice its member, plus 0 or 1) for stopping, and for scoring.

    Samples whose group cannot be held out still guard against overfitting, one by one, but are never scored.
    """
    count = max(settings.members, 2)
    stops = folds = samples.folds(count, settings.seed)
    if folds.min() == NEVER:
        singly = replace(samples, groups=arange(len(samples)))
        count = folds.max() + 1 if folds.max() > 0 else count
        stops = np.where(folds == NEVER, singly.folds(count, settings.seed), folds)
    halves = np.full(len(samples), NEVER)
    for fold in range(stops.max() + 1):
        halves[stops == fold] = 2 * fold + np.unique(samples.groups[stops == fold], return_inverse=True)[1] % 2
    return halves, np.where(folds == NEVER, NEVER, halves)


def _held_out_scores(fit: NeuralNetFit, samples: Samples, runner: Runner) -> ClassScores | ValueScores:
    model, held = fit.model, [fit.halves == half for half in range(len(fit.scorers))]
    parts = [
        replace(model, layers=scorer).predict(samples.x[rows], runner=runner.inner())
        for scorer, rows in zip(fit.scorers, held, strict=True)
    ]
    predicted = np.concatenate([part.predicted for part in parts])
    known = ~np.isnan(predicted)
    truth = np.concatenate([samples.y[rows] for rows in held])[known]
    if model.classes:
        return ClassScores(truth, np.vstack([part.probabilities for part in parts])[known])
    return ValueScores(truth, predicted[known], np.concatenate([part.reliability for part in parts])[known])


def importance(fit: NeuralNetFit, samples: Samples, seed: int = 0, runner: Runner | None = None) -> Floats:
    """How much the held-out loss rises when each input is shuffled among the samples.

    Parameters
    ----------
    fit, samples : the result of `fit_neuralnet`, and the samples that it was given.

    Returns
    -------
    (inputs,): the rise in log loss (nats), or in RMSE (the target's units).

    Examples
    --------
    >>> x = np.random.default_rng(0).normal(size=(200, 2))
    >>> samples = Samples.for_values(x, 3 * x[:, 1])
    >>> int(importance(fit_neuralnet(samples, Settings(max_epochs=30)), samples).argmax())
    1
    """
    runner = runner or Runner()
    rows = np.random.default_rng(seed).permutation(np.flatnonzero(fit.halves != NEVER))[: 2 * _VALIDATION_ROWS]
    rows = np.tile(rows, max(1, _VALIDATION_ROWS // len(rows)))  # few samples are shuffled many times
    work = partial(_shuffled_loss, replace(fit, halves=fit.halves[rows]), samples.take(rows), seed, runner.inner())
    intact, *shuffled = runner.map(work, [None, *range(len(samples.variables))])
    return np.array(shuffled) - intact


def _shuffled_loss(fit: NeuralNetFit, samples: Samples, seed: int, runner: Runner, index: int | None) -> float:
    x = samples.x.copy()
    if index is not None:
        x[:, index] = np.random.default_rng([seed, index, 1]).permutation(x[:, index])
    return _held_out_scores(fit, replace(samples, x=x), runner).loss


def _check_sizes(sizes: tuple[int, ...]) -> None:
    if len(sizes) - 2 > MAX_LAYERS or not all(0 < size <= MAX_UNITS for size in sizes[1:-1]):
        raise InputError(
            "There can be {layers} hidden layers at most, of 1 to {units:,} units.", layers=MAX_LAYERS, units=MAX_UNITS
        )
    if sizes[0] > MAX_INPUT_UNITS:
        raise InputError(
            "The inputs and their categories need {count:,} units, and the limit is {limit:,}. Use fewer.",
            count=sizes[0],
            limit=MAX_INPUT_UNITS,
        )


@dataclass(frozen=True)
class _TrainingSet:
    """`x` is (samples, units). `y` is as the kernels take it, and `scale` is the target's."""

    x: Floats
    y: Floats
    classes: int
    sizes: tuple[int, ...]
    scale: float

    def losses(self, outputs: Floats, y: Floats) -> Floats:
        if not self.classes:
            return (outputs[0] - y[:, 0]) ** 2
        return -np.log(softmax(outputs)[y.argmax(axis=1), arange(len(y))] + 1e-7)

    def reported(self, losses: Floats) -> Floats:
        return losses if self.classes else self.scale * np.sqrt(losses)


class _Optimiser:
    """A network in training. What is judged and kept is the running `average` of its weights."""

    def __init__(self, task: _TrainingSet, layers: Sequence[Floats], runner: Runner) -> None:
        weights, self.widths = pack(layers, training=True)
        self._state = backprop.initial_state(weights)
        self._task, self._runner, self._store = task, runner, backprop.work_space(self.widths)
        self.average, self.done = self._state[1], 0

    def take(self, batches: Ints, rate: float, decay: float) -> float:
        """Take a step for each batch, and give their mean loss."""
        task, total = self._task, 0.0
        for part in slices(len(batches), max(1, _WORK_BETWEEN_CHECKS // len(self.average))):
            self._runner.check()
            data = task.x, task.y, batches[part], task.classes
            total += backprop.descend(self._state, self.widths, *data, self._store, self.done, rate, decay)
            self.done += len(batches[part])
        return total / len(batches)


def _train(
    task: _TrainingSet, settings: Settings, runner: Runner, job: tuple[int, Ints]
) -> tuple[list[Layers], LearningCurve]:
    """Train a member without its fold. Gives the running average of its weights where that did best on the whole
    fold, on its second half and on its first.
    """
    member, halves = job
    rng, own = np.random.default_rng([settings.seed, member]), halves // 2 == member
    rows, held = np.flatnonzero(~own), rng.permutation(np.flatnonzero(own if own.any() else ~own))[:_VALIDATION_ROWS]
    subsets = np.array([np.ones(len(held), bool), halves[held] % 2 == 1, halves[held] % 2 == 0])
    held_x, held_y = np.ascontiguousarray(task.x[held].T), task.y[held]
    optimiser = _Optimiser(task, backprop.initial_layers(task.sizes, rng), runner)
    full = int(np.clip(len(rows) // BATCH, *_ROUND_STEPS))
    limit = _MOST_ROUNDS * full if settings.max_epochs is None else -(-settings.max_epochs * len(rows) // BATCH)
    rate, gained, drops, mark = settings.rate, 0, 0, np.inf
    least, kept = np.full(3, np.inf), np.array([optimiser.average] * 3)
    history: list[tuple[float, float, float]] = []
    for batches in _rounds(rows, full, limit, rng):
        training, done = optimiser.take(batches, rate, settings.decay), optimiser.done
        outputs = run(optimiser.average, optimiser.widths, held_x, task.sizes[-1])
        totals = np.where(subsets, task.losses(outputs, held_y), 0).sum(axis=1)
        loss = totals[0] / len(held)
        if not np.isfinite(loss + training):
            raise InputError("The training diverged. Use a lower learning rate.")
        history.append((done * BATCH / len(rows), training, loss))
        kept[totals <= least], least = optimiser.average, np.minimum(least, totals)
        if loss < mark * (1 - _GAIN) - (1e-4 if task.classes else 1e-6):
            mark, gained = loss, done
        elif done - gained >= _PATIENCE * full:
            rate, gained, drops = rate / 3, done, drops + 1
            if drops > _DROPS:
                break
    epochs, training_losses, held_losses = np.array(history).T
    best = int(held_losses.argmin())
    curve = LearningCurve(epochs, task.reported(training_losses), task.reported(held_losses), best, drops > _DROPS)
    return [unpack(each, optimiser.widths, task.sizes) for each in kept], curve


def _distil(task: _TrainingSet, members: Sequence[Layers], steps: int, settings: Settings, runner: Runner) -> Layers:
    """Teach the first member the committee's answers, at the samples and at points on the way from one to another."""
    rng = np.random.default_rng([settings.seed, len(members)])
    steps = int(np.clip(steps, *_DISTIL_STEPS))
    count = min(steps * BATCH // 4, _DISTIL_VALUES // task.x.shape[1])
    x = task.x[np.resize(rng.permutation(len(task.x)), count)]
    x += (task.x[rng.integers(len(task.x), size=count)] - x) * (rng.random((count, 1), np.float32) ** 3 / 2)
    answer = partial(_committee_mean, [pack(layers) for layers in members], task)
    parts = slices(count, max(BATCH, min(4096, 2**30 // sum(layer.size for layer in members[0]))))
    y = np.vstack(list(runner.part(0, 0.3).map(answer, [x[part] for part in parts])))
    optimiser = _Optimiser(replace(task, x=x, y=np.ascontiguousarray(y)), members[0], runner)
    for batches in _rounds(arange(count), _ROUND_STEPS[0], steps, rng):
        share = optimiser.done / steps
        runner.check(0.3 + 0.7 * share)
        optimiser.take(batches, settings.rate / 2 * min(10 * share + 0.1, 1 - share), decay=0.0)
    return unpack(optimiser.average, optimiser.widths, task.sizes)


def _committee_mean(members: Sequence[tuple[Floats, Ints]], task: _TrainingSet, x: Floats) -> Floats:
    units = np.ascontiguousarray(x.T)
    mean = np.mean([run(*member, units, task.sizes[-1]) for member in members], axis=0)
    return softmax(mean).T if task.classes else np.column_stack([mean[0], np.exp(np.clip(mean[1], -20, 6))])


def _rounds(rows: Ints, full: int, limit: int, rng: np.random.Generator) -> Iterator[Ints]:
    """Batches of shuffled rows, `full` at a time. The first rounds are short, since few samples are soon overfitted."""
    queue, done = rows[:0], 0
    while done < limit:
        steps = min(done // 2 + 1, full, limit - done)
        while len(queue) < steps * BATCH:
            queue = np.concatenate([queue, rng.permutation(rows)])
        yield queue[: steps * BATCH].reshape(steps, BATCH)
        queue, done = queue[steps * BATCH :], done + steps
