"""The part of a report that explains the model: its transform, the covariates' effects and the covariance."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.bme.covariates import shown_name
from ....algorithms.bme.fitting import ModelFit
from ....algorithms.bme.fitting.study import Candidate
from ....algorithms.bme.observations import Kind, Sites
from ....algorithms.bme.transforms import Transform
from ....algorithms.bme.trend import Trend
from ....algorithms.bme.trend.effects import Effect, effects
from ....algorithms.bme.trend.regression import RegressionTrend
from ....algorithms.messages import tr
from ...reports.charts import BLUE, GREY, Chart, panels
from ...reports.report import Report, rounded
from ...run import Run
from ..common.estimation import Estimation
from .covariance import add_covariance_fit
from .observation_charts import distribution_chart
from .secondary import add_secondary

_Z90 = 1.645
_MOST_CURVES, _MOST_TICKS = 12, 500


def save_with_fit(report: Report, run: Run, estimation: Estimation) -> None:
    """End with the data, and the transform, trend and covariance that were used for them. Then save the report."""
    observed, fit = estimation.observed, estimation.fit
    observations, quantity, model = observed.observations, observed.quantity, fit.model
    transform, covariance = model.transform or Transform(), model.covariance
    assert covariance is not None and model.trend is not None
    report.heading(tr("The data and their transform"))
    report.table(
        [tr("Kind of row"), tr("Count")], [(kind.label, count) for kind, count in observations.counts().items()]
    )
    report.text(tr("Transform: {name}.", name=transform.describe()))
    scales = {quantity: observations.measured.hardened}
    transformed = transform.forward(scales[quantity])
    transformed = transformed[np.isfinite(transformed)]
    if transform != Transform() and len(transformed) and np.ptp(transformed):
        scales[f"{quantity} ({transform.name})"] = transformed
    caption = tr("The values, with the bell curve of the same mean and spread.")
    if len(scales) > 1:
        caption += " " + tr("On the right they are transformed. The model is fitted on that working scale.")
    if np.any(observations.measured.kinds != Kind.HARD):
        caption += " " + tr("Only here are soft rows drawn as single numbers.")
    report.chart(distribution_chart(scales), caption, (7.5, 2.6))
    if fit.transforms or fit.trends or fit.candidates:
        report.text(
            tr(
                "Whatever was left automatic was chosen in one way. Each candidate predicted every row from the rows "
                "at other places, and was scored by its errors and its intervals, in the data's own units. The model "
                "is a mean of the candidates, in which each weighs as much as it is likely to be the best."
            ),
            tr(
                "In the tables below, a score of 0 is the best, and lower ones are worse. The score also judges the "
                "intervals, so the lowest RMSE need not win. These RMSEs leave out any stray rows."
            ),
        )
    add_candidates(report, fit.transforms, tr("Transform"), lambda one: one.study.transform.describe())

    report.heading(tr("The mean trend"))
    report.text(tr("Mean trend: {name}.", name=model.trend.describe()))
    add_effects(report, model.trend, observations.measured.sites, estimation.covariates.labels)
    add_candidates(report, fit.trends, tr("Trend"), lambda one: _kind_of_drift(one.study.trend))

    report.heading(tr("The covariance"))
    if covariance.sill:
        add_covariance_fit(report, observations.measured, model.alone(), observed.network, run.runner.inner())
    if covariance.covariates:
        report.text(
            tr(
                "Places are more alike where they are alike in {names}, so those effects can differ from one part of "
                "the map to another. The curve above is for places that are equal in them.",
                names=", ".join(covariance.covariates),
            )
        )
    if model.roughness:
        report.text(tr("The uncertainty is wider where near rows differ more than usual, and narrower elsewhere."))
    add_candidates(report, fit.candidates, tr("Covariance"), lambda one: str(one.covariance))
    if observations.secondary:
        add_secondary(report, observations, quantity, model)
    report.save(run)


def describe_accuracy(fit: ModelFit) -> str:
    """A sentence on how well the best of the fitted covariances predicted the rows that it held out."""
    if not fit.candidates:
        return tr("This run held no rows out. To measure its accuracy, use Cross-validate.")
    best = fit.candidates[0]
    scorer = best.study.sample.scorer
    average = scorer.rows.hardened.mean()
    plain = np.fmax(np.fmax(scorer.low - average, average - scorer.high), 0)
    remarks = []
    if np.any(scorer.rows.kinds != Kind.HARD):
        remarks.append(tr("an uncertain row counts only by how far its range is missed"))
    if fit.model.secondary:
        remarks.append(tr("this is without the secondary variables"))
    return tr(
        "When each of {count:,} rows was held out and predicted from other places, the typical error (RMSE) was "
        "{rmse}, against {plain} for their plain average{remarks}.",
        count=len(plain),
        rmse=rounded(np.sqrt(best.skill.square_error.mean())),
        plain=rounded(np.sqrt(np.mean(plain**2))),
        remarks=f" ({'; '.join(remarks)})" if remarks else "",
    )


def add_candidates(
    report: Report, candidates: Sequence[Candidate], heading: str, name: Callable[[Candidate], str]
) -> None:
    if len(candidates) > 1:
        rows = [(name(one), one.skill.rmse, round(one.score, 1), round(100 * one.weight)) for one in candidates]
        report.table([heading, tr("Held-out RMSE"), tr("Score against the best"), tr("Weight (%)")], rows)


def _kind_of_drift(trend: Trend) -> str:
    if not isinstance(trend, RegressionTrend):
        return tr("none")
    logged = dict.fromkeys(shown_name(term.name) for term in trend.terms if term.scale.shape == "log")
    if logged:
        return tr("{trend}; {names} on a logarithmic scale", trend=trend.describe(), names=", ".join(logged))
    return trend.describe()


def add_effects(report: Report, trend: Trend, sites: Sites, class_labels: Mapping[float, str]) -> None:
    """For a drift, each covariate's effect with its interval, and its curve."""
    if not (isinstance(trend, RegressionTrend) and trend.errors and trend.covariates):
        return
    found, rows = effects(trend, sites), []
    for effect in found:
        if effect.name in trend.categorical:
            names = [f"{effect.name} = {_label(code, class_labels)}" for code in effect.values]
            sizes = zip(names, effect.curve.tolist(), effect.sd.tolist(), strict=True)
        else:
            sizes = zip(
                [tr("{name}, per unit", name=shown_name(effect.name))], [effect.slope], [effect.slope_sd], strict=True
            )
        rows += [(name, size, size - _Z90 * sd, size + _Z90 * sd) for name, size, sd in sizes]
    report.text(
        tr(
            "The effects were fitted together with the covariance, and their uncertainty is part of every interval. "
            "They are on the working scale. For a numeric covariate, the effect is its average slope over the data. "
            "For a class, it is the difference from the average place."
        )
    )
    report.table([tr("Covariate"), tr("Effect"), tr("90% interval from"), tr("to")], rows)
    shown = sorted(found, key=lambda effect: -np.ptp(effect.curve))[:_MOST_CURVES]
    caption = tr("What each covariate adds to the mean, with its 90% interval. The ticks mark where there are data.")
    chart = _effects_chart(shown, sites, trend.categorical, class_labels)
    report.chart(chart, caption, (7.5, 2.4 * math.ceil(len(shown) / 3)))


def _label(code: float, class_labels: Mapping[float, str]) -> str:
    return class_labels.get(code, f"{code:.12g}")


def _effects_chart(found: list[Effect], sites: Sites, classes: Sequence[str], labels: Mapping[float, str]) -> Chart:
    def draw(figure: Figure) -> None:
        for index, (axes, effect) in enumerate(zip(panels(figure, len(found), 3, sharey=True), found, strict=True)):
            axes.set(xlabel=shown_name(effect.name), ylabel="" if index % 3 else tr("Effect"))
            if effect.name in classes:
                names = [_label(code, labels) for code in effect.values]
                axes.errorbar(names, effect.curve, _Z90 * effect.sd, fmt="o", color=BLUE)
                axes.margins(x=0.2)
                axes.tick_params(axis="x", labelrotation=90 if len("".join(names)) > 24 else 0)
                continue
            axes.plot(effect.values, effect.curve, color=BLUE)
            band = effect.curve - _Z90 * effect.sd, effect.curve + _Z90 * effect.sd
            axes.fill_between(effect.values, *band, color=BLUE, alpha=0.2, linewidth=0)
            ticks = sites.covariates[effect.name][:: 1 + len(sites) // _MOST_TICKS]
            axes.plot(ticks, 0.02 + 0 * ticks, "|", color=GREY, transform=axes.get_xaxis_transform())

    return draw
