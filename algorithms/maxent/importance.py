"""What each variable does in a model: response curves and three measures of importance."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..core.arrays import Floats
from ..runner import Runner
from ..validation.metrics import auc
from . import evaluation
from .design import Points
from .fitting import MaxentFit, fit_points
from .model import Model
from .novelty import typical_values
from .reference import cumulative_table
from .samples import Settings

_SHUFFLES = 5
_FINE_STEPS = 2000


def curve_values(model: Model, place: int) -> Floats:
    """Where to draw a variable's response: its classes, or its training range and a tenth more on each side."""
    variable = model.variables[place]
    if variable.categorical and variable.distribution is not None:
        return variable.distribution.levels
    margin = (variable.high - variable.low) / 10
    return np.linspace(variable.low - margin, variable.high + margin, 241)


def response(model: Model, place: int, values: Floats, output: str = "cloglog") -> Floats:
    """The prediction as one variable takes `values`, with the others at their typical value at the presences."""
    return model.predict(_varying(model, place, values), output)


@dataclass(frozen=True)
class Curve:
    """The `response` to the variable at `place`, at each of `values`.

    `band` is (4, values): the mean, standard deviation, least and greatest response of the replicates, or NaN.
    `optimum` is the best value within the training range, and `suitable` the ends of the stretch around it that
    reaches `threshold`. They are NaN where they have no meaning: for a flat curve, and the ends for classes.
    """

    place: int
    values: Floats
    response: Floats
    band: Floats
    threshold: float
    optimum: float
    suitable: tuple[float, float]

    @classmethod
    def of(
        cls, model: Model, place: int, threshold: float, replicates: Sequence[Model] = (), output: str = "cloglog"
    ) -> Curve:
        variable, values = model.variables[place], curve_values(model, place)
        band = np.full((4, len(values)), np.nan)
        if len(replicates) > 1:
            each = np.array([response(one, place, values, output) for one in replicates])
            band = np.array([each.mean(axis=0), each.std(axis=0), each.min(axis=0), each.max(axis=0)])
        fine = values if variable.categorical else np.linspace(variable.low, variable.high, _FINE_STEPS + 1)
        heights = response(model, place, fine, output)
        optimum, suitable, best = math.nan, (math.nan, math.nan), np.flatnonzero(heights == heights.max())
        if len(best) < len(fine):
            peak = best[len(best) // 2]  # the middle of a plateau
            optimum = float(fine[peak])
            if not variable.categorical and heights[peak] >= threshold:
                poor = np.flatnonzero(heights < threshold)
                first, last = poor[poor < peak].max(initial=-1) + 1, poor[poor > peak].min(initial=len(fine)) - 1
                suitable = float(fine[first]), float(fine[last])
        return cls(place, values, response(model, place, values, output), band, threshold, optimum, suitable)


def single_variable_models(fitted: MaxentFit, runner: Runner | None = None) -> list[Model]:
    """For each variable, the model that is fitted to it alone, on the same points."""
    runner, variables = runner or Runner(), fitted.model.variables

    def alone(place: int) -> Model:
        own = fit_points(fitted.points, fitted.settings, runner.inner(), [place])
        thresholds = evaluation.scores_of(own.thresholds())
        return replace(
            own.equation, variables=variables, cumulative=cumulative_table(own.scores), thresholds=thresholds
        )

    return list(runner.map(alone, range(len(variables))))


def _varying(model: Model, place: int, values: Floats) -> Floats:
    points = np.repeat(typical_values(model)[:, None], len(values), axis=1)
    points[place] = values
    return points.T


def _percentages(amounts: Floats) -> Floats:
    amounts = np.maximum(amounts, 0)
    return 100 * amounts / amounts.sum() if amounts.sum() > 0 else amounts


def permutation_importance(fitted: MaxentFit, seed: int = 0, runner: Runner | None = None) -> Floats:
    """The fall in training AUC when a variable is shuffled over presences and background.

    This is the measure of maxent.jar, as the mean of five shuffles rather than one.

    Parameters
    ----------
    fitted : the result of `fit`.

    Returns
    -------
    (variables,): percentages that sum to 100.

    Examples
    --------
    >>> from entropia.algorithms.maxent.fitting import Samples, fit
    >>> background = np.random.default_rng(0).normal(size=(500, 2))
    >>> fitted = fit(Samples(background[background[:, 0] > 1], background, ["warmth", "noise"]))
    >>> int(permutation_importance(fitted).argmax())
    0
    """
    samples, count = fitted.points.samples, len(fitted.points.presences)
    points = np.vstack([samples.presences, samples.background]).T.copy()

    def training_auc() -> float:
        (runner or Runner()).check()
        scores = fitted.equation.scores(points.T)
        return auc(scores[:count], scores[count:])

    rng = np.random.default_rng(seed)
    orders = [rng.permutation(points.shape[1]) for _ in range(_SHUFFLES)]
    whole, falls = training_auc(), np.zeros(len(points))
    for place in np.union1d(fitted.equation.terms.first, fitted.equation.terms.second):
        own = points[place].copy()
        for order in orders:
            points[place] = own[order]
            falls[place] += whole - training_auc()
        points[place] = own
    return _percentages(falls)


def contribution(fitted: MaxentFit) -> Floats:
    """Each variable's percentage of the variation in suitability over the fitting points, from the final model alone.

    The cloglog output is regressed on the variables' fitted responses, and the explained variance is split by
    relative weights (Johnson 2000), which share what correlated variables explain alike. No order or path enters.
    """
    model, shares = fitted.model, np.zeros(len(fitted.points.values))
    responses = np.array([model.scores(_varying(model, place, row)) for place, row in enumerate(fitted.points.values)])
    used = np.ptp(responses, axis=1) > 1e-9
    suitability = model.convert(fitted.scores)
    if used.any() and np.ptp(suitability) > 0:
        correlations = np.corrcoef(responses[used], suitability)
        spectrum, vectors = np.linalg.eigh(correlations[:-1, :-1])
        root = (vectors * np.sqrt(np.maximum(spectrum, 1e-12))) @ vectors.T
        shares[used] = root**2 @ np.linalg.solve(root, correlations[:-1, -1]) ** 2
    return _percentages(shares)


@dataclass(frozen=True)
class Jackknife:
    """Refits `without` each variable and with `only` it: (variables, 3) of training gain, test gain and test AUC."""

    without: Floats
    only: Floats


def jackknife(fitted: MaxentFit, test: Floats | None = None, runner: Runner | None = None) -> Jackknife:
    """The test columns are NaN without `test`, the variables at test presences."""
    runner, everyone = runner or Runner(), range(len(fitted.points.values))
    subsets = [[other for other in everyone if other != place] for place in everyone] + [[place] for place in everyone]
    rows = np.array(list(runner.map(partial(_refit, fitted.points, fitted.settings, test, runner.inner()), subsets)))
    return Jackknife(rows[: len(everyone)], rows[len(everyone) :])


def _refit(
    points: Points, settings: Settings, test: Floats | None, runner: Runner, variables: list[int]
) -> tuple[float, float, float]:
    fitted = fit_points(points, settings, runner, variables)
    if test is None:
        return fitted.gain, math.nan, math.nan
    validation = fitted.validate(test)
    return fitted.gain, validation.gain, validation.auc


def correlated_pairs(fitted: MaxentFit, limit: float = 0.8) -> list[tuple[str, str, float]]:
    """Continuous variables whose correlation over the fitting points passes `limit`, the strongest first."""
    variables = fitted.equation.variables
    places = [place for place, v in enumerate(variables) if not v.categorical and v.low < v.high]
    if len(places) < 2:
        return []
    matrix = np.corrcoef(fitted.points.values[places])
    pairs = [
        (variables[places[a]].name, variables[places[b]].name, float(matrix[a, b]))
        for a, b in zip(*np.nonzero(np.triu(np.abs(matrix) > limit, 1)), strict=True)
    ]
    return sorted(pairs, key=lambda pair: -abs(pair[2]))
