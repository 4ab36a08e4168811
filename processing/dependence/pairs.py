"""Measuring every pair of variables, for the association matrix and the dependence tree."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...algorithms.arrays import Ints
from ...algorithms.dependence.association import ALIKE, Association, association
from ...algorithms.messages import tr
from .null_model import choose_null
from .options import read_estimator
from .variables import Variables, read_stack, read_variables

if TYPE_CHECKING:
    from ..run import Run

_PAIRS_CHECKED = 10


def measure_pairs(run: Run, *, tree_only: bool = False) -> tuple[Variables, Association]:
    estimator, replicates = read_estimator(run), run.integer("REPLICATES")
    variables = read_variables(run, read_stack(run)).usable(run, estimator, least=2)
    result = association(
        variables.values,
        categorical=variables.categorical,
        estimator=estimator,
        replicates=replicates,
        null=choose_null(run, variables) if replicates else None,
        tree_only=tree_only,
        runner=run.runner.part(0.1, 0.9),
    )
    first, second = np.nonzero(np.triu(np.isnan(result.mi), 1))
    if len(first):
        run.warn(
            tr(
                "{count} pair(s) have too few rows in common for an estimate, such as '{a}' and '{b}'.",
                count=len(first),
                a=variables.names[first[0]],
                b=variables.names[second[0]],
            )
        )
    _warn_of_repeats(run, variables, result, estimator.min_rows)
    return variables, result


def _warn_of_repeats(run: Run, variables: Variables, result: Association, least: int) -> None:
    """Name a pair whose strength may come only from repeated rows, as when a site's values stand in all its records."""
    unexplained = np.triu((result.strength > ALIKE) & (np.abs(result.spearman) < ALIKE), 1)
    for first, second in np.argwhere(unexplained)[:_PAIRS_CHECKED]:
        run.runner.check()
        pairs = variables.values[:, first] + 1j * variables.values[:, second]
        distinct = np.unique(pairs[~np.isnan(pairs)])
        own = min(len(np.unique(distinct.real)), len(np.unique(distinct.imag)))
        if least <= len(distinct) <= min(result.n[first, second] / 2, 1.5 * own):
            run.warn(
                tr(
                    "'{a}' and '{b}' hold only {distinct:,} different pairs of values in {rows:,} rows. Repeated rows "
                    "make any two variables look dependent. If they repeat a site's values, keep one row per site.",
                    a=variables.names[first],
                    b=variables.names[second],
                    distinct=len(distinct),
                    rows=result.n[first, second],
                )
            )
            return


def pair_columns(variables: Variables, result: Association, first: Ints, second: Ints) -> dict[str, np.ndarray]:
    names = np.array(variables.names)
    fields = ("mi", "strength", "pearson", "spearman", "n", "baseline", "p")
    return {"a": names[first], "b": names[second], **{name: getattr(result, name)[first, second] for name in fields}}
