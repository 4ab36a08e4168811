"""The report of `fitcovariance`."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ....algorithms.bme.covariance import Covariance
from ....algorithms.bme.empirical import Empirical, long_axis
from ....algorithms.bme.fitting import ModelFit
from ....algorithms.bme.fitting.study import Candidate
from ....algorithms.bme.least_squares import Target
from ....algorithms.messages import tr
from ...reports.report import Report
from ...run import Run
from .covariance import add_model, add_variogram, describe_main_structure
from .covariance_charts import RIVALS_DRAWN, by_direction, by_lag, draw_fit, draw_rivals, draw_split
from .model import describe_accuracy


def report_study(run: Run, quantity: str, fit: ModelFit, empirical: Empirical) -> None:
    """`fit.model` has no covariance where none was fitted or given."""
    model = fit.model
    assert model.transform is not None and model.trend is not None
    report = Report(tr("Covariance of {quantity}", quantity=quantity))
    report.heading(tr("The model") if model.covariance else tr("The variogram"))
    if model.covariance:
        report.answer(describe_main_structure(empirical, model.covariance), describe_accuracy(fit))
        add_model(report, empirical, model.covariance)
    else:
        report.answer(tr("No covariance was fitted. The variogram shows how rows differ as they lie farther apart."))
    report.text(
        tr(
            "All of this describes what is left of the values after the transform ({transform}) and the mean trend "
            "({trend}). Sills are partial sills on that scale. A range is the practical one, at which about 5% of the "
            "correlation is left.",
            transform=model.transform.describe(),
            trend=model.trend.describe(),
        )
    )
    add_variogram(report, empirical, model.covariance)
    if empirical.has_pairs:
        _add_candidates(report, fit.candidates, run.choice("METHOD"), empirical)
        _add_other_views(report, empirical, model.covariance)
    report.save(run)


def _add_candidates(report: Report, candidates: list[Candidate], method: str, empirical: Empirical) -> None:
    if len(candidates) < 2:
        return
    report.heading(tr("The candidates"))
    rule = (
        tr("They are ranked by score. An automatic fit is their weighted mean; otherwise the first is taken.")
        if method == "likelihood"
        else tr("They are ranked by misfit.")
    )
    meaning = tr(
        "The score says how well a model predicts held-out rows, against the best, and a difference under 2 means "
        "little. BIC weighs the likelihood of the data against the number of parameters: lower is better (ΔBIC is "
        "against the first). The misfit is the typical gap between curve and dots, with most weight on short lags."
    )
    report.text(f"{meaning} {rule}")
    target = Target.of(empirical)
    rows = []
    for rank, one in enumerate(candidates, 1):
        bic, misfit = one.fitted.bic - candidates[0].fitted.bic, 100 * target.relative_misfit(one.covariance)
        rows.append(
            (rank, str(one.covariance), round(one.score, 1), round(100 * one.weight), round(bic, 1), round(misfit, 1))
        )
    report.table([tr("Rank"), tr("Covariance"), tr("Score"), tr("Weight (%)"), tr("ΔBIC"), tr("Misfit (%)")], rows)
    report.chart(
        partial(draw_rivals, empirical=empirical, models=[one.covariance for one in candidates[:RIVALS_DRAWN]]),
        tr(
            "The best candidates, by rank, over all directions. Models that agree at short lags give nearly the same "
            "map."
        ),
    )


def _add_other_views(report: Report, empirical: Empirical, covariance: Covariance | None) -> None:
    report.heading(tr("Other views"))
    report.chart(
        partial(draw_fit, empirical=replace(empirical, directions=None), model=covariance, as_covariance=True),
        tr(
            "The covariance, as BMEGUI draws it. It starts at the variance and falls. The dots are measured from the "
            "data's own mean, so where the range is long they lie below a good model by a constant amount."
        ),
        (7.5, 3.9),
    )
    # An anisotropic model is already drawn by direction.
    if empirical.directions and not (covariance and long_axis(covariance) is not None):
        report.chart(
            partial(draw_split, empirical=empirical, series=by_direction(empirical.directions), model=covariance),
            tr(
                "By direction, in degrees clockwise from north. If one direction rises clearly more slowly at short "
                "lags, the field is anisotropic. Differences at long lags point to a trend."
            ),
        )
    if empirical.mixed:
        report.chart(
            partial(
                draw_split, empirical=empirical, series=by_lag(empirical.mixed, dated=empirical.dated), model=covariance
            ),
            tr(
                "Mixed lags: the variogram in space between rows that are also apart in time. It tests how the model "
                "joins the two."
            ),
        )
