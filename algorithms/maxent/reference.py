"""What a model remembers of its training points, in tables of bounded size: for MESS and the cumulative output."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..core.arrays import Floats, cumsum
from .model import Distribution, Model, Predictor
from .solver import normalised

_LEVELS = 1000


def with_distribution(
    variable: Predictor, levels: Floats, counts: np.ndarray, typical_counts: Floats, exact: bool
) -> Predictor:
    """`variable` with the distribution of its distinct `levels`, and the typical value of a weighting of them.

    Unless `exact`, at most about 1,000 levels are kept, which moves MESS by under 0.2.
    """
    upto = cumsum(counts)
    kept: slice | np.ndarray = slice(None)
    if len(levels) > _LEVELS and not exact:
        kept = np.unique(np.searchsorted(upto, np.linspace(0, upto[-1], _LEVELS + 1)))
    distribution = Distribution(levels[kept], (upto - counts)[kept].astype(float), upto[kept].astype(float))
    typical = levels[typical_counts.argmax()] if variable.categorical else np.average(levels, weights=typical_counts)
    return replace(variable, typical=float(typical), distribution=distribution)


def cumulative_table(scores: Floats) -> tuple[Floats, Floats]:
    """Scores and the percentage of raw at or below each, at even steps of both percentage and rank."""
    levels, counts = np.unique(scores, return_counts=True)
    percentages = np.minimum(100 * cumsum(normalised(levels + np.log(counts))[0]), 100)
    by_mass = np.searchsorted(percentages, np.linspace(0, 100, _LEVELS)).clip(max=len(levels) - 1)
    kept = np.unique(
        np.concatenate([by_mass, (by_mass - 1).clip(0), np.linspace(0, len(levels) - 1, 200).astype(np.int64)])
    )
    return levels[kept], percentages[kept]


def with_reference(model: Model, values: Floats) -> Model:
    """The model with `values`, (points, variables), as its training points. This completes a `.lambdas` file.

    The fitted distribution has nearly the presences' means, so it stands in for them where they are not known.
    """
    scores = model.scores(values)
    mass, _ = normalised(scores)
    variables = []
    for variable, column in zip(model.variables, np.asarray(values, float).T, strict=True):
        levels, places, counts = np.unique(column, return_inverse=True, return_counts=True)
        known = with_distribution(variable, levels, counts, np.bincount(places, mass), exact=True)
        variables.append(known if variable.typical is None else replace(known, typical=variable.typical))
    return replace(model, variables=tuple(variables), cumulative=cumulative_table(scores))
