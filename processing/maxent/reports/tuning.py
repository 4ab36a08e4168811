"""The part of a report that compares the settings that were tried."""

from __future__ import annotations

from functools import partial

from ....algorithms.maxent import tuning
from ....algorithms.messages import InputError, tr
from ...reports.report import Report
from ..common import options
from ..common.tuning_result import TuningResult
from . import charts


def add_comparison(report: Report, search: TuningResult) -> None:
    report.heading(tr("The settings that were tried"))
    caption = tr("The ring marks the chosen setting. Higher is better for AUC and Boyce; lower for ΔAICc and omission.")
    report.chart(partial(charts.tuning, search), caption, (7.5, 4.6))
    winners = []
    for criterion, meaning in options.criteria().items():
        try:
            settings = tuning.best(search.candidates, criterion).settings
            winners.append([meaning, settings.features, settings.regularization])
        except InputError:
            winners.append([meaning, tr("undefined"), None])
    report.table([tr("Best by"), tr("Feature classes"), tr("Multiplier")], winners)
    report.text(
        tr(
            "AICc weighs the fit to all presences against the number of parameters, and is undefined unless there are "
            "two more presences than those. The AUC gap is training less test: a wide one means overfitting. The best "
            "test score of many is a little optimistic."
        )
    )
    columns = search.columns()
    titles = {
        "features": tr("Feature classes"),
        "multiplier": tr("Multiplier"),
        "parameters": tr("Parameters"),
        "test_auc": tr("Test AUC"),
        "auc_diff": tr("AUC gap"),
        "omit_p10": tr("Omission"),
        "boyce": tr("Boyce"),
        "delta_aicc": "ΔAICc",
    }
    report.table([*titles.values()], zip(*(columns[field].tolist() for field in titles), strict=True))
    if search.null:
        caption = tr(
            "{count} models were fitted to random background points and tested on the real held-out presences. The "
            "chance of doing as well as the real model is p = {p:.3g}.",
            count=len(search.null.null),
            p=search.null.p_value,
        )
        report.chart(partial(charts.null_models, search.null.observed, search.null.null), caption, (7.5, 2.4))
