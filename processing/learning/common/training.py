"""Reading training samples, from fields or from the rasters under labelled features."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ....algorithms.core.arrays import Floats, Ints, arange
from ....algorithms.learning.samples import Samples
from ....algorithms.messages import InputError, tr
from ...layers.predictors import Predictor, chosen_fields, read_classes
from ...layers.vector.fields import quoted, read_numbers
from ...layers.vector.labels import holds_words
from ...layers.vector.table import Table, read_table
from ...run import Run
from .training_cells import has_polygons, sample_rasters

_FEW_SAMPLES = 5
_MOST_CODES, _MOST_POLYGON_CODES = 12, 50


def read_samples(run: Run, task: str) -> Samples:
    """`task` is "classification", "regression" or "automatic"."""
    target, group = run.text("TARGET"), run.text("GROUP")
    fields = chosen_fields(run)
    over_rasters = bool(run.wants(["RASTERS", "CATEGORICAL"]))
    if over_rasters == bool(fields):
        raise InputError("Give the inputs either as RASTERS or as FIELDS.")
    table = read_table(run, "INPUT", [target, group, *fields])
    y, classes = _read_target(run, table, task, over_rasters and has_polygons(table))
    groups = _read_groups(run, table, group)
    if over_rasters:
        rows, inputs, patches = sample_rasters(run, table, y, bool(classes))
        groups = groups[rows] if group else patches
        y = y[rows]
    else:
        for name in [name for name in fields if name.casefold() in (target.casefold(), group.casefold())]:
            run.log(tr("'{name}' is the target or the group, so it is no input.", name=name))
            fields.remove(name)
        inputs = {name: _read_input(run, table, name) for name in fields}
    samples = _assemble(run, inputs, y, classes, groups)
    _log_samples(run, samples)
    return samples


def _read_target(run: Run, table: Table, task: str, polygons: bool) -> Predictor:
    target = run.text("TARGET")
    if task == "regression":
        return Predictor(read_numbers(run, table, target))
    if task == "automatic" and not holds_words(table, target):
        y = read_numbers(run, table, target)
        if not _are_class_codes(y[~np.isnan(y)], polygons):
            run.log(tr("'{target}' is learnt as a number (regression).", target=target))
            return Predictor(y)
        run.log(tr("'{target}' is learnt as codes of classes. If it is an amount, set the task.", target=target))
    return read_classes(run, table, target)


def _are_class_codes(values: Floats, polygons: bool) -> bool:
    """Whether the values are a few whole numbers that repeat. A polygon may be the only one of its class."""
    distinct = np.unique(values)
    if np.any(distinct % 1):
        return False
    repeated = 1.5 * len(distinct) <= len(values)
    if polygons:
        return len(distinct) <= (_MOST_POLYGON_CODES if repeated else _MOST_CODES)
    return repeated and len(distinct) <= _MOST_CODES


def _read_groups(run: Run, table: Table, field: str) -> Ints:
    """A row with no group is one of its own."""
    codes = read_classes(run, table, field).values if field else np.full(len(table), np.nan)
    if field and (count := np.count_nonzero(np.isnan(codes))):
        run.log(tr("{count:,} feature(s) with no '{field}' are each a group of their own.", count=count, field=field))
    return np.where(np.isnan(codes), len(table) + arange(len(table)), codes).astype(np.intp)


def _read_input(run: Run, table: Table, field: str) -> Predictor:
    run.runner.check()
    if field in run.texts("CATEGORICAL_FIELDS") or holds_words(table, field):
        return read_classes(run, table, field)
    return Predictor(read_numbers(run, table, field))


def _assemble(run: Run, inputs: dict[str, Predictor], y: Floats, classes: Sequence[str], groups: Ints) -> Samples:
    target, kept = run.text("TARGET"), ~np.isnan(y)
    if not kept.all():
        run.log(tr("{count:,} row(s) with no '{target}' are left out.", count=np.count_nonzero(~kept), target=target))
    if np.count_nonzero(kept) < 2:
        raise InputError("Fewer than two samples have a '{target}' and inputs. Check the layer.", target=target)
    for name, (values, _) in list(inputs.items()):
        known = values[kept & ~np.isnan(values)]
        if not len(known) or known.min() == known.max():
            run.warn(tr("'{name}' is constant or empty in the samples, so it is left out of the model.", name=name))
            del inputs[name]
    if not inputs:
        raise InputError("No input varies between the samples, so there is nothing to learn from. Add others.")
    x = np.array([values for values, _ in inputs.values()], float).T
    if count := np.count_nonzero(empty := kept & np.isnan(x).all(axis=1)):
        run.log(tr("{count:,} sample(s) with no data in any input are left out.", count=count))
    kept &= ~empty
    x, y, categories = x[kept], y[kept], {}
    for column, (name, (_, labels)) in zip(x.T, inputs.items(), strict=True):
        if labels:  # only those that some sample has, so that the others count as unseen
            seen, column[~np.isnan(column)] = np.unique(column[~np.isnan(column)], return_inverse=True)
            categories[name] = [labels[int(code)] for code in seen]
    details: dict[str, Any] = {
        "names": list(inputs),
        "categories": categories,
        "groups": groups[kept],
        "target": target,
    }
    if not classes:
        return Samples.for_values(x, y, **details)
    samples = Samples.for_classes(x, np.array(classes)[y.astype(np.int64)], **details)
    if lost := [label for label in classes if label not in samples.classes]:
        run.warn(tr("No sample of {classes} has data, so the model cannot predict it.", classes=quoted(lost)))
    return samples


def _log_samples(run: Run, samples: Samples) -> None:
    groups = len(np.unique(samples.groups))
    run.log(tr("{count:,} samples of {inputs} input(s).", count=len(samples), inputs=len(samples.variables)))
    if groups < len(samples):
        run.log(tr("They form {count:,} groups, and a group is always held out whole.", count=groups))
    else:
        run.log(tr("Samples are held out one by one. If neighbours are alike, give a group field."))
    if names := [variable.name for variable in samples.variables if variable.categories]:
        run.log(tr("Categorical inputs: {names}.", names=quoted(names)))
    if count := np.count_nonzero(np.isnan(samples.x).any(axis=1)):
        run.log(tr("{count:,} sample(s) lack some input, and are used all the same.", count=count))
    if not samples.classes:
        return
    if len(samples.classes) > max(len(samples) / 2, _MOST_CODES):
        raise InputError(
            "Nearly every sample has its own '{target}', so it is no field of classes.", target=samples.target
        )
    if few := [label for label, count in zip(samples.classes, samples.counts, strict=True) if count < _FEW_SAMPLES]:
        run.warn(
            tr(
                "Fewer than {least} samples of {classes}: too few to learn well.",
                least=_FEW_SAMPLES,
                classes=quoted(few),
            )
        )
