"""The reports of BME estimates: the result first, then how it came about."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import shapely

from ....algorithms.bme.estimator.posterior import Posterior, Request
from ....algorithms.bme.observations import Kind, Observations
from ....algorithms.core.arrays import Ints
from ....algorithms.messages import tr
from ...reports.report import Report, rounded
from ...run import Run
from ..common.estimation import EstimateTally, Estimation
from ..common.grids import Preview
from ..common.options import statistic_texts
from ..common.targets import Targets
from .depth import add_profiles, add_section, find_profiles
from .map_charts import maps_chart, maps_size
from .model import describe_accuracy, save_with_fit
from .observation_charts import map_chart, series_chart

_MOST_SERIES = 8


def report_maps(
    run: Run,
    estimation: Estimation,
    request: Request,
    tally: EstimateTally,
    preview: Preview,
    section: shapely.LineString | None,
) -> None:
    observed = estimation.observed
    report = Report(tr("BME map of {quantity}", quantity=observed.quantity))
    report.heading(tr("The map"))
    first, threshold = tally.typical(estimation.fit.model), request.threshold
    labels = {
        name: tr("{result} of {quantity}", quantity=observed.quantity, result=texts[0])
        for name, texts in statistic_texts().items()
    }
    if threshold is not None:
        labels["exceedance"] = tr("Probability above {threshold:g}", threshold=threshold)
    spreads = ["sd"] if threshold is None else ["exceedance", "sd"]
    meanings = statistic_texts()
    figures = [[first], spreads] if len(preview.bands) == 1 else [[name] for name in (first, *spreads)]
    for shown in figures:
        caption = [tr("{result}. {meaning}", result=labels[name], meaning=meanings[name][1]) for name in shown]
        if shown == [first]:
            caption += _describe_marks(preview, observed.observations, threshold)
        chart = maps_chart(preview, shown, observed.observations, [labels[name] for name in shown], threshold)
        report.chart(chart, " ".join(caption), maps_size(preview, len(shown)))
        if shown == ["median"]:
            explain_median(report, tally)
    if section is not None:
        add_section(report, run, estimation, preview.frame, section, replace(request, statistics=(first, *spreads)))
    report.heading(tr("The estimates"))
    save_with_summary(report, run, estimation, request, tally)


def _describe_marks(preview: Preview, observations: Observations, threshold: float | None) -> list[str]:
    polygons = observations.sites.is_polygon
    hard = (observations.kinds == Kind.HARD)[~polygons]
    sentences = [tr("White lines are the observed polygons.")] if polygons.any() else []
    if hard.any():
        sentences.append(tr("Black dots are exact observations."))
    if not hard.all():
        sentences.append(tr("White dots are uncertain observations, such as non-detects."))
    if threshold is not None:
        chances = np.array([preview.images["exceedance", band] for band in preview.bands])
        if np.any(chances < 0.5) and np.any(chances > 0.5):
            line = tr("On the black line, the truth is as likely above {threshold:g} as below.", threshold=threshold)
            sentences.append(line)
    if len(preview.bands) < (count := len(preview.frame.times)):
        sentences.append(tr("{shown} of the {count} bands are shown.", shown=len(preview.bands), count=count))
    sentences.append(tr("Coordinates are in {crs}.", crs=preview.frame.crs.userFriendlyIdentifier()))
    return sentences


def explain_median(report: Report, tally: EstimateTally) -> None:
    report.text(
        tr(
            "The median is shown first, because a small chance of very high values rules the mean: it averages {mean}, "
            "and the median {median}. Use the median for what a new sample would typically show, and the mean for "
            "averages and totals.",
            mean=rounded(tally.average("mean")),
            median=rounded(tally.average("median")),
        )
    )


def _add_answer(report: Report, estimation: Estimation, request: Request, tally: EstimateTally) -> None:
    if not tally.estimated:
        return
    first = tally.typical(estimation.fit.model)
    least, _, greatest = tally.ranges[first]
    found = tr(
        "The estimate of {quantity} ({result}) runs from {least} to {greatest}, and averages {average}.",
        quantity=estimation.observed.quantity,
        result=tr("the median") if first == "median" else tr("the mean"),
        least=rounded(least),
        greatest=rounded(greatest),
        average=rounded(tally.average(first)),
    )
    if "exceedance" in tally.ranges:
        doubt = tr(
            "The truth is expected to be above {threshold:g} in {share:.1%} of what was estimated.",
            threshold=request.threshold,
            share=tally.average("exceedance"),
        )
    else:
        doubt = tr("Its standard deviation is {sd} on average.", sd=rounded(tally.average("sd")))
    report.answer(found, doubt, describe_accuracy(estimation.fit))


def report_points(
    run: Run, estimation: Estimation, request: Request, tally: EstimateTally, targets: Targets, result: Posterior
) -> None:
    observed = estimation.observed
    report = Report(tr("BME estimates of {quantity}", quantity=observed.quantity))
    report.heading(tr("The estimates"))
    known = np.flatnonzero(np.isfinite(result["mean"]))
    sites = targets.sites.take(known)
    if profiles := find_profiles(targets.sites, known):
        add_profiles(report, estimation, targets, result, profiles)
    elif len(known) and targets.times is not None and len(targets.times) > 1:
        by_target = np.split(known, np.flatnonzero(np.diff(targets.rows[known])) + 1)
        _add_series(report, estimation, request, targets, result, by_target)
    elif len(known) > 1 and not sites.spread_in_space and sites.spread_in_time:
        _add_series(report, estimation, request, targets, result, [known[np.argsort(sites.t)]])
    elif len(known):
        first = tally.typical(estimation.fit.model)
        caption = tr("The median at each target.") if first == "median" else tr("The mean at each target.")
        if request.threshold is not None and tally.ranges[first][2] > request.threshold:
            caption += " " + tr("A red ring marks one above {threshold:g}.", threshold=request.threshold)
        report.chart(map_chart(sites, result[first][known], observed.quantity, request.threshold), caption, (7.5, 5))
        if first == "median":
            explain_median(report, tally)
    save_with_summary(report, run, estimation, request, tally)


def _add_series(
    report: Report,
    estimation: Estimation,
    request: Request,
    targets: Targets,
    result: Posterior,
    series: Sequence[Ints],
) -> None:
    """`series` has the positions among the targets for each place. A covariate may be lacking at some of its times."""
    observations, space = estimation.observed.observations, estimation.estimator.space
    places, times = space.coordinates(observations.sites.x, observations.sites.y), observations.sites.t
    data: dict[str, Observations] = {}
    estimates = {}
    for line in series[:_MOST_SERIES]:
        sites = targets.sites.take(line)
        distances = np.linalg.norm(places - space.coordinates(sites.x[:1], sites.y[:1]), axis=1)
        nearest = distances.argmin()
        name = tr("Feature {id}", id=targets.table.ids[targets.rows[line[0]]])
        if distances[nearest] >= 1:
            name = tr("{name} (data from {distance:,.0f} m away)", name=name, distance=distances[nearest])
        elif observations.station is not None and observations.station[nearest] not in (None, *data):
            name = observations.station[nearest]
        data[name] = observations.take(
            (distances == distances[nearest]) & (sites.t[0] <= times) & (times <= sites.t[-1])
        )
        estimates[name] = np.stack([sites.t, *(result[statistic][line] for statistic in ("lower", "mean", "upper"))])
    caption = tr(
        "The line is the mean, and the band the {confidence:g}% interval. Dots are hard data.",
        confidence=request.confidence,
    )
    if any(np.any(rows.kinds != Kind.HARD) for rows in data.values()):
        caption += " " + tr("Bars are soft data, and arrows limits.")
    if len(series) > _MOST_SERIES:
        caption += " " + tr("The first {shown} of {count:,} targets are shown.", shown=_MOST_SERIES, count=len(series))
    report.chart(
        series_chart(data, estimation.observed.quantity, estimates),
        caption,
        (7.5, 1.0 + 1.8 * math.ceil(len(data) / 2)),
    )


def save_with_summary(report: Report, run: Run, estimation: Estimation, request: Request, tally: EstimateTally) -> None:
    """Open the report with the answer, and end it with the details."""
    _add_answer(report, estimation, request, tally)
    rows = []
    for name, (label, meaning) in statistic_texts().items():
        if name in request.statistics and name in tally.ranges:
            least, _, greatest = tally.ranges[name]
            least = 0.0 if 0 < least < 1e-9 * greatest else least  # rather than 1e-106
            rows.append((label, least, tally.average(name), greatest, meaning))
    report.table([tr("Result"), tr("Least"), tr("Average"), tr("Greatest"), tr("Meaning")], rows)
    if "lower" in request.statistics or "upper" in request.statistics:
        report.text(tr("The interval has a confidence of {confidence:g}%.", confidence=request.confidence))
    report.text(
        tr(
            "All results are in the data's own units. An estimate exactly on a hard observation equals it, with no "
            "uncertainty. A nugget is variation over very short distances, so the map may step right beside such a "
            "point. The uncertainty takes the fitted covariance as true; Cross-validate checks that."
        )
    )
    save_with_fit(report, run, estimation)
