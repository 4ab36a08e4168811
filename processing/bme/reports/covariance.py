"""The part of a report that shows a covariance model against the data, and says what it means."""

from __future__ import annotations

from functools import partial

import numpy as np

from ....algorithms.bme.covariance import (
    CONSTANT,
    NUGGET,
    STRAIGHT,
    TAIL_DOWN,
    TAIL_UP,
    Correlation,
    Covariance,
    Structure,
)
from ....algorithms.bme.empirical import Empirical, empirical_variograms, lags_to_show, long_axis
from ....algorithms.bme.fitting.imputation import drawn_residuals
from ....algorithms.bme.model import Model
from ....algorithms.bme.observations import Observations
from ....algorithms.bme.observations.space import Network
from ....algorithms.messages import tr
from ....algorithms.runner import Runner
from ...reports.report import Report
from .covariance_charts import FEW_PAIRS, draw_fit
from .depth import add_depth_variograms

_PAIRS_FOR_A_PICTURE = 3e7


def add_covariance_fit(
    report: Report, data: Observations, model: Model, network: Network | None, runner: Runner
) -> None:
    """Add the model's covariance, its meaning and its chart, under whatever heading the caller has given."""
    covariance = model.covariance
    assert covariance is not None
    observations, residuals, drawn = drawn_residuals(data, model, network, runner, sample=True)
    space, time = lags_to_show(observations, covariance)
    angle = long_axis(covariance)
    empirical = empirical_variograms(
        observations,
        residuals,
        space=space,
        time=time,
        mixed=False,
        directions=0 if angle is None else 4,
        angle=angle or 0.0,
        network=network,
        max_pairs=_PAIRS_FOR_A_PICTURE,
        runner=runner,
    )
    add_model(report, empirical, covariance)
    if observations.sites.depth is None:
        add_variogram(report, empirical, covariance)
    else:
        add_depth_variograms(report, observations, residuals, covariance)
    if drawn:
        report.text(
            tr("In the variogram, {count:,} soft row(s) count as one draw from their joint posterior.", count=drawn)
        )


def describe_main_structure(empirical: Empirical, covariance: Covariance) -> str:
    """A sentence on the structure that holds the most variance."""
    main = max(covariance.structures, key=lambda part: part.sill)
    return tr("The largest part of the model: {meaning}", meaning=_meaning(main, covariance.sill, empirical))


def add_model(report: Report, empirical: Empirical, covariance: Covariance) -> None:
    report.code(str(covariance))
    report.text(" ".join(_meaning(part, covariance.sill, empirical) for part in covariance.structures if part.sill))
    if covariance.nugget > 0.9 * covariance.sill:
        report.text(tr("Nearly all of the variation is noise to this model, so a map shows little but the mean."))


def add_variogram(report: Report, empirical: Empirical, covariance: Covariance | None) -> None:
    shown = [part for part in (empirical.space, empirical.time) if part]
    if not empirical.has_pairs:
        report.text(tr("There are too few pairs of rows to draw a variogram."))
        return
    caption = [
        tr(
            "The variogram: half the mean squared difference between two rows, by how far apart they are. It rises as "
            "rows grow less alike. The dashed line is their variance, and dots well above it point to a trend. A good "
            "model follows the dots at short lags, which decide a map."
        )
    ]
    if covariance and covariance.follows_flow:
        caption.append(
            tr(
                "With flow, the curve in space holds between places with no confluence between them. The dots count "
                "all pairs, so they lie above it."
            )
        )
    if any(np.any((part.pairs > 0) & (part.pairs < FEW_PAIRS)) for part in shown):
        caption.append(tr("Hollow dots rest on fewer than {count} pairs.", count=FEW_PAIRS))
    if empirical.space and (lag := empirical.space.lag_to[0]):
        lag_text = _duration(lag, empirical)
        caption.append(tr("Few rows are simultaneous, so in space those within {lag} are paired.", lag=lag_text))
    if empirical.time and (distance := empirical.time.distance_to[0]):
        caption.append(tr("Few places recur, so in time those within {length} are paired.", length=_length(distance)))
    if empirical.share < 1:
        caption.append(tr("A random {share:.2g}% or more of the pairs was used.", share=100 * empirical.share))
    report.chart(partial(draw_fit, empirical=empirical, model=covariance), " ".join(caption), (7.5, 3.9))


def _meaning(part: Structure, sill: float, empirical: Empirical) -> str:
    share = f"{part.sill / sill:.0%}" if part.sill >= 0.01 * sill else tr("Under 1%")
    if part.is_noise:
        return tr(
            "{share} of the variance is nugget: measurement error, or variation too fine for the data to show.",
            share=share,
        )
    clauses = [_in_space(part)] if empirical.space is not None or part.space != CONSTANT else []
    if empirical.time is not None or not clauses:
        clauses.append(_in_time(part.in_time, empirical))
    described = tr("{first}, and {second}", first=clauses[0], second=clauses[1]) if len(clauses) > 1 else clauses[0]
    return tr("{share} of the variance {described}.", share=share, described=described)


def _in_space(part: Structure) -> str:
    if part.space == CONSTANT:
        return tr("is shared by all places")
    if part.space == NUGGET:
        return tr("belongs to each place alone")
    reach = _length(part.space.range)
    if part.ratio != 1:
        reach = tr(
            "{long} along {angle:.0f}° from north and {short} across",
            long=reach,
            angle=part.angle % 180,
            short=_length(part.space.range * part.ratio),
        )
    if part.vertical:
        reach = tr("{reach}, and {vertical} in depth", reach=reach, vertical=_length(part.vertical))
    if part.path == TAIL_UP:
        return tr("is carried downstream for about {reach}, and diluted at each confluence", reach=reach)
    if part.path == TAIL_DOWN:
        return tr("is shared within about {reach} along the river, also between branches", reach=reach)
    if part.path == STRAIGHT:
        return tr("is shared within about {reach} over land", reach=reach)
    if part.space.family == "holesin":
        return tr("comes in patches, whose highs and lows span about {reach}", reach=reach)
    return tr("is shared by places within about {reach}", reach=reach)


def _in_time(time: Correlation, empirical: Empirical) -> str:
    if time == CONSTANT:
        return tr("does not change with time")
    if time == NUGGET:
        return tr("is new at every time")
    if time.family in ("holecos", "holesin"):
        return tr("swings with a period of {period}", period=_duration(2 * time.range, empirical))
    return tr("lasts for about {duration}", duration=_duration(time.range, empirical))


def _rounded(number: float) -> str:
    return f"{float(f'{number:.3g}'):,.10g}"


def _length(metres: float) -> str:
    return f"{_rounded(metres / 1000)} km" if metres >= 1000 else f"{_rounded(metres)} m"


def _duration(lag: float, empirical: Empirical) -> str:
    if not empirical.dated:
        return tr("{lag} units of time", lag=_rounded(lag))
    return tr("{lag} days", lag=_rounded(lag)) if lag >= 2 else tr("{lag} hours", lag=_rounded(24 * lag))
