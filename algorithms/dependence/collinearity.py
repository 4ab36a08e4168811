"""The filter of correlations and variance inflation factors that is usual before a species distribution model."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..core.arrays import Bools, Floats, Ints, arange
from ..messages import InputError
from ..runner import Runner
from .estimator import as_matrix

_SINGULAR = 1e-12


@dataclass(frozen=True)
class Limits:
    """The greatest absolute `correlation` and `vif` that may stay. With `ranks`, the correlation is Spearman's."""

    correlation: float = 0.7
    vif: float = 10.0
    ranks: bool = False


@dataclass(frozen=True)
class Collinearity:
    """Arrays have a value for each variable, and NaN for a categorical one, which is always kept.

    `vif_all` is among all the variables, and `vif` among those kept or, for one that its VIF removed, at that step.
    `partner` is the kept variable whose correlation removed one, or else -1. `n` counts the complete rows.
    """

    limits: Limits
    correlation: Floats
    vif_all: Floats
    vif: Floats
    kept: Bools
    partner: Ints
    n: int

    def table(self, variables: Collection[str]) -> dict[str, np.ndarray]:
        """The columns that say what became of each variable."""
        names, paired = np.array(variables, object), self.partner >= 0
        return {
            "vif_all": self.vif_all,
            "vif": self.vif,
            "removed_by": np.where(self.kept, np.array(None), np.where(paired, "correlation", "vif")),
            "partner": np.where(paired, names[self.partner], np.array(None)),
            "r": np.where(paired, self.correlation[arange(len(names)), self.partner], np.nan),
        }


def inflation_factors(correlation: Floats) -> Floats:
    """Each variable's VIF, 1 / (1 - R²) of its regression on the others: the diagonal of the inverse `correlation`.

    It is about 1e12 for one that the others fix exactly, as the annual range is by the two extremes.

    >>> inflation_factors(np.array([[1, 0.6], [0.6, 1]])).round(4).tolist()
    [1.5625, 1.5625]
    """
    values, vectors = np.linalg.eigh(correlation)
    return np.asarray(vectors**2 @ (1 / np.maximum(values, _SINGULAR)))


def filter_collinear(
    data: ArrayLike,
    limits: Limits | None = None,
    *,
    merit: Floats | None = None,
    categorical: Collection[int] = (),
    runner: Runner | None = None,
) -> Collinearity:
    """Keep each variable that is not too correlated with a better one. Then drop the highest VIF until all are low.

    Parameters
    ----------
    data : (rows, variables). Only the rows that have every numeric variable are used.
    limits : by default, a correlation of 0.7 and a VIF of 10 (Dormann and others 2013).
    merit : (variables,), such as the information about a target. Without it, the lower VIF is the better.
    categorical : the positions of the columns that hold codes of classes.

    Examples
    --------
    >>> a, b, noise = np.random.default_rng(0).normal(size=(3, 500))
    >>> filter_collinear(np.column_stack([a, b, a + 0.3 * noise]), merit=np.array([1, 2, 3])).kept.tolist()
    [False, True, True]
    """
    data, limits, runner = as_matrix(data), limits or Limits(), runner or Runner()
    count = data.shape[1]
    numeric = [index for index in range(count) if index not in categorical]
    rows = pd.DataFrame(data[:, numeric]).dropna()
    if not numeric or len(rows) <= len(numeric) or (rows.min() == rows.max()).any():
        raise InputError(
            "The filter needs numeric variables that vary, and more complete rows than variables. There are "
            "{rows:,} such rows for {count:,} variables. Leave out those with the most blanks.",
            rows=len(rows),
            count=len(numeric),
        )
    pearson, correlation = np.full((2, count, count), np.nan)
    pearson[np.ix_(numeric, numeric)] = np.corrcoef(rows.T)
    correlation[np.ix_(numeric, numeric)] = np.corrcoef((rows.rank() if limits.ranks else rows).T)
    vif_all, vif = np.full((2, count), np.nan)
    vif_all[numeric] = inflation_factors(pearson[np.ix_(numeric, numeric)])
    partner, kept = np.full(count, -1, np.int64), list[int]()
    for index in np.argsort(vif_all if merit is None else -merit, kind="stable").tolist():
        if np.any((closeness := np.abs(correlation[index, kept])) > limits.correlation):
            partner[index] = kept[closeness.argmax()]
        elif index not in categorical:
            kept.append(index)
    while True:
        runner.check()
        vif[kept] = inflation_factors(pearson[np.ix_(kept, kept)])
        if len(kept) == 1 or vif[kept].max() <= limits.vif:
            break
        del kept[-1 - int(vif[kept[::-1]].round(9).argmax())]  # two alone have the same VIF, and the lesser goes
    stays = np.isin(arange(count), [*kept, *categorical])
    return Collinearity(limits, correlation, vif_all, vif, stays, partner, len(rows))
