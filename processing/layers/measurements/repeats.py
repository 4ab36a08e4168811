"""Rows that share a place and a time: are they replicates, or does another column tell them apart?"""

from __future__ import annotations

import re

import numpy as np
import scipy
from qgis.core import Qgis, QgsFeatureRequest, QgsWkbTypes

from ....algorithms.bme.places import number_places
from ....algorithms.core.arrays import Floats, Ints, arange, cumsum
from ....algorithms.messages import InputError, tr
from ...run import Run
from ..vector.fields import quoted
from ..vector.table import Table
from ..vector.values import plain
from .layout import Layout, name_words, named

_DEPTH = "depth|depths|top|bottom|horizon|from|elevation|elev|altitude|tiefe|profondeur|profundidad|深度"
_BESIDE_DEPTH = (
    "depth top bottom upper lower from to min max mid end height interval bgs soil metres meters feet in m cm ft"
)
_TIME_WORDS = {
    "date",
    "time",
    "datetime",
    "timestamp",
    "day",
    "hour",
    "month",
    "year",
    "week",
    "t",
    "dt",
    "日期",
    "时间",
}
_REPLICATE_NAMES = {"rep", "sample", "subsample", "aliquot", "poc", "run", "trial", "repeat", "id", "no", "number"}
_REPLICATE_WORDS = re.compile(r"\b(?:dup|replicate|duplicate|remark|comment|note)s?\d*\b|备注|平行")
_MOST_ROWS, _MOST_OF_A_GROUP = 2000, 400
_Z = "Z"


def check_repeats(
    run: Run, table: Table, layout: Layout, rows: Ints, groups: Ints, values: Floats, *, has_depth: bool = False
) -> None:
    """Refuse to merge `rows` of the table that are in the same one of `groups`, unless they are replicates.

    `values` has a number for each of the rows. The other columns are read only for a sample of the repeats. With
    `has_depth`, the groups already keep depths apart.
    """
    fields, has_z = list(layout.others), QgsWkbTypes.hasZ(table.source.wkbType()) and not has_depth
    if layout.fields["STATION"] and table.source.wkbType() == Qgis.WkbType.NoGeometry:
        fields.append(layout.fields["STATION"])
    if "HOUR" in layout.guessed:
        fields.append(layout.fields["HOUR"])
    has_axes = {"x", "y"} <= {name.casefold() for name in fields}
    depths = [] if has_depth else named(fields, _DEPTH + ("|z" if has_axes else ""), _BESIDE_DEPTH)
    if has_z or named(depths, "depth", _BESIDE_DEPTH):
        run.log(tr("The points' heights and depths are not used, since DEPTH is blank."))
    sample = _sample(groups, values) if fields or has_z else rows[:0]
    if not len(sample):
        return
    # Where the user has asked to average over a field of depths, a column that only follows the depth is no news.
    averaged = named(set(run.texts("IGNORE_FIELDS")) & {*table.source.fields().names()}, _DEPTH, _BESIDE_DEPTH)
    columns = _read(run, table, table.ids[rows[sample]], [*fields, *averaged], has_z)
    groups = number_places(groups[sample], *(_numbered(columns.pop(name)) for name in averaged))
    scale = np.sort(np.append(values[:: 1 + len(values) // _MOST_ROWS], values[sample]))
    ranks = np.searchsorted(scale, values[sample]) / len(scale)
    if not layout.fields["TIME"]:  # a map without time averages over time, as it was asked to
        layer = table.source.fields()
        timely = [name for name in fields if layer.field(name).isDateOrTime() or name_words(name) & _TIME_WORDS]
        if timely := [name for name in timely if _differing(groups, columns[name]).any()]:
            run.warn(tr("Rows that differ in '{field}' are merged. To keep them apart, choose TIME.", field=timely[0]))
            groups = number_places(groups, *(_numbered(columns.pop(name)) for name in timely))
    _refuse_depths(run, table, groups, {name: columns[name] for name in (*depths, _Z) if name in columns})
    for name, labels in columns.items():
        if not _marks_replicates(name, labels) and _tells_apart(groups, labels, ranks):
            raise InputError(
                "In layer '{layer}', rows at the same place and time would be merged, but '{field}' tells them "
                "apart: {labels}. Choose that field in ANALYTE and type one of these in ANALYTE_NAME, or choose it in "
                "HOUR if it is the time of day. If the rows are replicates, list it in IGNORE_FIELDS.",
                layer=table.name,
                field=name,
                labels=", ".join(filter(None, list(dict.fromkeys(labels))[:12])),
            )


def _refuse_depths(run: Run, table: Table, groups: Ints, depths: dict[str, list[str]]) -> None:
    several = []
    for name, labels in depths.items():
        stated = np.array(list(map(bool, labels)))
        if stated.any() and _differing(groups[stated], list(filter(None, labels))).any():
            several.append(name)
    if several:
        advice = (
            tr("Choose the field of depths in DEPTH.")
            if run.algorithm.parameterDefinition("DEPTH")
            else tr(
                "BME map and the workbench have a setting for depth. Elsewhere, select or filter the rows of one depth."
            )
        )
        raise InputError(
            "Layer '{layer}' has several depths at one place, in {fields}, and they would be averaged. {advice} To "
            "average all depths, list those fields in IGNORE_FIELDS, and remove any Z with Drop M/Z Values.",
            advice=advice,
            layer=table.name,
            fields=quoted(several),
        )


def _sample(groups: Ints, values: Floats) -> Ints:
    """Positions in groups whose values differ: whole groups from all over the layer, or the start of a large one."""
    one_of_each = np.empty(groups.max() + 1)
    one_of_each[groups] = values
    mixed = np.flatnonzero(np.bincount(groups[values != one_of_each[groups]]))
    sizes = np.minimum(np.bincount(groups)[mixed], _MOST_OF_A_GROUP)
    taken = np.zeros(len(one_of_each), bool)
    taken[mixed[:: 1 + sizes.sum() // _MOST_ROWS]] = True
    found = np.flatnonzero(taken[groups])
    found = found[np.argsort(groups[found], kind="stable")]
    counts = np.unique(groups[found], return_counts=True)[1]
    return found[arange(len(found)) - np.repeat(cumsum(counts) - counts, counts) < _MOST_OF_A_GROUP]


def _read(run: Run, table: Table, ids: Ints, fields: list[str], has_z: bool) -> dict[str, list[str]]:
    """The `fields` of some features as text, and their Z coordinate if they have one."""
    request = QgsFeatureRequest().setFilterFids(ids.tolist())
    unchecked, found = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks, dict.fromkeys(ids.tolist(), None)
    for feature in table.source.getFeatures(request, unchecked):
        run.runner.check()
        if feature.id() in found:
            found[feature.id()] = feature
    features = [feature for feature in found.values() if feature is not None]
    cells = {name: [plain(feature[name]) for feature in features] for name in fields}
    if has_z:
        cells[_Z] = [feature.geometry().vertexAt(0).z() for feature in features]
    return {name: ["" if cell is None else str(cell).strip() for cell in column] for name, column in cells.items()}


def _numbered(labels: list[str]) -> Ints:
    return np.unique(labels, return_inverse=True)[1]


def _differing(groups: Ints, labels: list[str]) -> Ints:
    """For each group, how many labels it has beyond one."""
    pairs = np.unique(np.column_stack([groups, _numbered(labels)]), axis=0)
    return np.unique(pairs[:, 0], return_counts=True)[1] - 1


def _marks_replicates(name: str, labels: list[str]) -> bool:
    texts = (" ".join(name_words(name)), *{label.casefold() for label in labels})
    return name_words(name) <= _REPLICATE_NAMES or any(map(_REPLICATE_WORDS.search, texts))


def _tells_apart(groups: Ints, labels: list[str], ranks: Floats) -> bool:
    """Whether the same few labels divide most groups, and the values disagree as replicates do not.

    `ranks` are among all values, from 0 to 1. Sample ids and other measurements have too many labels. Values disagree
    if they vary nearly as much within groups as overall, or if an analysis of variance of their ranks finds a steady
    difference between the labels.
    """
    groups, levels = np.unique(groups, return_inverse=True)[1], _numbered(labels)
    sizes, counts = np.bincount(groups), np.bincount(levels)
    divided = np.count_nonzero(_differing(groups, labels))
    if 2 * divided <= np.count_nonzero(sizes > 1) or len(counts) > min(2 * int(sizes.max()), len(labels) // 2):
        return False
    within = ranks - (np.bincount(groups, ranks) / sizes)[groups]
    spread, freedom, variance = within @ within, len(ranks) - len(sizes), 1 / 12
    explained = np.sum(np.bincount(levels, within) ** 2 / counts)
    # Among replicates, the share that the labels leave unexplained follows a beta distribution.
    left = max(1 - explained / spread, 0) if spread else 1
    chance = scipy.special.betainc(max(freedom - len(counts) + 1, 0.1) / 2, (len(counts) - 1) / 2, left)
    steady = chance < 0.001 and explained / freedom > variance / 20
    return bool((len(sizes) > 1 and spread / freedom > variance / 2) or steady)
