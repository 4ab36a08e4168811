"""Measuring every pair of variables, for the association matrix and the dependence tree."""

from __future__ import annotations

import numpy as np

from ....algorithms.core.arrays import Ints
from ....algorithms.dependence.association import Association, association
from ....algorithms.messages import tr
from ...run import Run
from .null_model import choose_null
from .repeats import log_copies, read_sites
from .variables import Variables, read_estimator, read_stack, read_variables


def measure_pairs(run: Run, *, tree_only: bool = False) -> tuple[Variables, Association]:
    estimator, replicates = read_estimator(run), run.integer("REPLICATES")
    variables = read_variables(run, read_stack(run), by_cell=True).usable(run, estimator, least=2)
    result = association(
        variables.values,
        categorical=variables.categorical,
        estimator=estimator,
        replicates=replicates,
        null=choose_null(run, variables) if replicates else None,
        tree_only=tree_only,
        sites=read_sites(run, variables),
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
    _log_repeats(run, variables, result)
    return variables, result


def _log_repeats(run: Run, variables: Variables, result: Association) -> None:
    log_copies(run, result.copies)
    more = np.triu(result.repeats - result.copies, 1).clip(0)
    if more.any():
        first, second = np.unravel_index(more.argmax(), more.shape)
        run.log(
            tr(
                "In {count:,} pair(s), neither value varies within a station, place or cell, so each of those counts "
                "once. The most repeats are in '{a}' and '{b}': {repeats:,} row(s), which leaves {rows:,}.",
                count=np.count_nonzero(more),
                a=variables.names[first],
                b=variables.names[second],
                repeats=result.repeats[first, second],
                rows=result.n[first, second],
            )
        )


def pair_columns(variables: Variables, result: Association, first: Ints, second: Ints) -> dict[str, np.ndarray]:
    names = np.array(variables.names)
    fields = ("mi", "strength", "pearson", "spearman", "n", "baseline", "p")
    return {"a": names[first], "b": names[second], **{name: getattr(result, name)[first, second] for name in fields}}
