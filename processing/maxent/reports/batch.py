"""The report of a batch of species."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import partial

import numpy as np

from ....algorithms.messages import tr
from ...reports.report import Report
from ...run import Run
from ..common import options
from ..common.batch import LOCATED, Batch
from ..common.batch_maps import BatchMaps
from ..common.study import MaxentStudy
from . import charts

_MOST_MAPS = 8


def write_report(
    run: Run, study: MaxentStudy, batch: Batch, columns: Mapping[str, np.ndarray], maps: BatchMaps
) -> None:
    report = Report(tr("Habitat suitability of {count:,} species", count=len(batch.species)))
    fitted = tr("{fitted:,} of {count:,} species got a model.", fitted=len(batch.fitted), count=len(batch.species))
    report.answer(fitted, _accuracy(batch))
    report.text(
        tr(
            "{method} The predictors are {names}. A cell suits a species from the threshold of the rule '{rule}'. "
            "Suitability is not probability of presence.",
            method=_joint_method(maps) if batch.joint else tr("Each species has its own Maxent model."),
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
    if noted := [[one.name, one.note] for one in batch.species if one.note]:
        report.table([tr("Species"), tr("Note")], noted)
    if batch.joint:
        _comparison(report, batch)
    report.save(run)


def _accuracy(batch: Batch) -> str:
    if not batch.tested:
        return tr("No records were held out, so the scores below flatter the models. To test them, ask for test folds.")
    least, median, greatest = np.quantile([one.test_auc for one in batch.tested], [0, 0.5, 1])
    return tr(
        "On held-out records, the median AUC of {count:,} tested species is {median:.2f}, with a range of {least:.2f} "
        "to {greatest:.2f}. Chance is 0.5.",
        count=len(batch.tested),
        median=median,
        least=least,
        greatest=greatest,
    )


def _comparison(report: Report, batch: Batch) -> None:
    if not batch.tested:
        return
    report.heading(tr("Did fitting together help?"))
    report.text(
        tr(
            "It helped {helped:,} of {count:,} tested species. The table gives AUC at sites that the fit did not see, "
            "for a separate model with a target-group background and for the joint model. A difference of 0.01, or "
            "any with few presences, may be chance.",
            helped=sum(one.helped for one in batch.tested),
            count=len(batch.tested),
        )
    )
    report.table(
        [tr("Species"), tr("Separate"), tr("Joint"), tr("Helped"), tr("Joint, with coordinates")],
        [
            [one.name, one.separate_auc, one.test_auc, tr("yes") if one.helped else tr("no"), one.located_auc]
            for one in batch.tested
        ],
    )


def _joint_method(maps: BatchMaps) -> str:
    method = tr(
        "The species were fitted together, against the sites of all their records: each model mixes a neural network "
        "that they share with the species' own Maxent."
    )
    located = tr("Only the map 'located' also uses coordinates, so it holds for the present alone.")
    return f"{method} {located}" if LOCATED in maps.pictures else method
