"""The report of a batch of species."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import partial

import numpy as np

from ....algorithms.messages import tr
from ...reports.report import Report
from ...run import Run
from ..common import options
from ..common.batch import Species
from ..common.batch_maps import BatchMaps
from ..common.study import MaxentStudy
from . import charts

_MOST_MAPS = 8


def write_report(
    run: Run, study: MaxentStudy, species: Sequence[Species], columns: Mapping[str, np.ndarray], maps: BatchMaps
) -> None:
    report = Report(tr("Habitat suitability of {count:,} species", count=len(species)))
    report.text(
        tr(
            "Each species has its own Maxent model on the predictors {names}. A cell suits a species from the "
            "threshold of the rule '{rule}'. Suitability is not probability of presence.",
            names=", ".join(study.predictors.names),
            rule=options.rules()[run.choice("RULE")],
        )
    )
    if pictures := dict(list(maps.pictures.items())[:_MOST_MAPS]):
        width, height = charts.map_size(next(iter(pictures.values())))
        caption = tr(
            "How many species each cell suits. This overstates real richness, since no species fills all its range."
        )
        size = width, height if len(pictures) == 1 else 0.6 * height * math.ceil(len(pictures) / 2)
        report.chart(partial(charts.richness_maps, pictures), caption, size)
    report.heading(tr("Species"))
    report.text(
        tr(
            "AUC is the chance that a presence scores above a background point, and the Boyce index (-1 to 1) whether "
            "presences get denser as suitability rises. Both are training scores, which flatter a model, most of all "
            "with few presences. Against target-group background AUC is lower, since the easy contrast with unvisited "
            "land is gone."
        )
    )
    titles = {
        "species": tr("Species"),
        "scenario": tr("Scenario"),
        "presences": tr("Presences"),
        "train_auc": tr("AUC"),
        "test_auc": tr("Test AUC"),
        "boyce": tr("Boyce"),
        "threshold": tr("Threshold"),
        "area_km2": "km²",
        "change_pct": tr("± %"),
    }
    shown = {title: columns[field].tolist() for field, title in titles.items()}
    shown = {title: values for title, values in shown.items() if any(value and value == value for value in values)}
    report.table([*shown], zip(*shown.values(), strict=True))
    if noted := [[one.name, one.note] for one in species if one.note]:
        report.table([tr("Species"), tr("Note")], noted)
    report.save(run)
