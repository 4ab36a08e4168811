"""Pictures of estimates in depth: a vertical section along a line, profiles under some targets, and variograms."""

from __future__ import annotations

import math

import numpy as np
import shapely
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from ....algorithms.bme.covariance import Covariance
from ....algorithms.bme.estimator.posterior import Posterior, Request
from ....algorithms.bme.observations import Observations, Sites
from ....algorithms.bme.places import number_places
from ....algorithms.core.arrays import Floats, Ints, cumsum
from ....algorithms.messages import tr
from ...layers.output.scales import ColourScale
from ...reports.charts import BLUE, panels
from ...reports.maps import colour_bar, coloured, drawable
from ...reports.report import Report
from ...run import Run
from ..common.depths import as_given
from ..common.estimation import Estimation
from ..common.grids import RAMPS, Frame
from ..common.options import statistic_texts
from ..common.targets import Targets

_COLUMNS, _ROWS = 160, 50
_NEAR = 0.05  # samples within this share of the line's length are drawn
_MOST_PROFILES = 8
_MOST_PAIRED, _CLASSES, _ENOUGH = 1200, 12, 500


def add_section(
    report: Report, run: Run, estimation: Estimation, frame: Frame, line: shapely.LineString, request: Request
) -> None:
    """The statistics of `request` under the line, from the top to the bottom of the data and the bands."""
    data, as_heights = estimation.observed.observations, estimation.observed.as_heights
    assert data.sites.depth is not None
    span = np.append(data.sites.depth, frame.depths)
    shares, depths = np.linspace(0, 1, _COLUMNS), np.linspace(span.min(), span.max(), _ROWS)
    x, y = shapely.get_coordinates(shapely.line_interpolate_point(line, shares, normalized=True)).T
    metres = np.append(0, cumsum(np.linalg.norm(np.diff(data.space.coordinates(x, y), axis=0), axis=1)))
    sites = Sites.of(x, y[None].repeat(_ROWS, axis=0), frame.times[0], data.sites.crs)
    sites = estimation.covariates.at_places(run, sites.at_depth(depths.repeat(_COLUMNS)), frame.crs)
    result = estimation.estimator.predict(sites, request, run.runner.inner())

    places = data.sites.one_per_place()
    holes = shapely.points(places.x, places.y)
    near = (shapely.distance(holes, line) <= _NEAR * line.length)[data.sites.places]
    along = np.interp(shapely.line_locate_point(line, holes, normalized=True), shares, metres)[data.sites.places]
    unit, per_unit = ("km", 1000) if metres[-1] > 5000 else ("m", 1)
    samples = along[near] / per_unit, as_given(data.sites.depth[near], as_heights)

    def draw(figure: Figure) -> None:
        rows = figure.subplots(len(request.statistics), sharex=True, squeeze=False)[:, 0]
        for axes, name in zip(rows, request.statistics, strict=True):
            image = result[name].reshape(_ROWS, _COLUMNS)
            scale = ColourScale.of(image, (0, 1) if name == "exceedance" else None, frame.plausible(name))
            look, levels = coloured(scale, RAMPS.get(name, "value")), as_given(depths, as_heights)
            shown = axes.pcolormesh(metres / per_unit, levels, drawable(scale, image), rasterized=True, **look)
            axes.scatter(*samples, 5, "black", edgecolors="white", linewidths=0.3, rasterized=True)
            _point_down(axes, as_heights)
            colour_bar(figure, shown, [axes], scale, statistic_texts()[name][0])
        rows[-1].set_xlabel(tr("Distance along the line ({unit})", unit=unit))

    report.heading(tr("A section"))
    caption = tr(
        "The section runs from {start} to {end}. Dots are the samples within {near:,.4g} {unit} of it.",
        start=f"({x[0]:.8g}, {y[0]:.8g})",
        end=f"({x[-1]:.8g}, {y[-1]:.8g})",
        near=float(f"{_NEAR * metres[-1] / per_unit:.2g}"),
        unit=unit,
    )
    if data.timed:
        caption += " " + tr("It shows the first of the times.")
    report.chart(draw, caption, (7.5, 0.5 + 1.9 * len(request.statistics)))


def find_profiles(sites: Sites, known: Ints) -> list[Ints]:
    """The `known` sites of the first few places and times that have several depths."""
    if sites.depth is None:
        return []
    holes = number_places(sites.x[known], sites.y[known], sites.t[known])
    _, firsts, counts = np.unique(holes, return_index=True, return_counts=True)
    return [known[holes == holes[first]] for first in np.sort(firsts[counts > 1])[:_MOST_PROFILES]]


def add_profiles(
    report: Report, estimation: Estimation, targets: Targets, result: Posterior, profiles: list[Ints]
) -> None:
    sites, observed = targets.sites, estimation.observed
    assert sites.depth is not None
    data, levels = observed.observations, as_given(sites.depth, observed.as_heights)

    def draw(figure: Figure) -> None:
        assert data.sites.depth is not None
        for axes, unsorted in zip(panels(figure, len(profiles), 4, sharey=True), profiles, strict=True):
            rows = unsorted[np.argsort(levels[unsorted])]
            axes.fill_betweenx(levels[rows], result["lower"][rows], result["upper"][rows], color=BLUE, alpha=0.2)
            axes.plot(result["mean"][rows], levels[rows], color=BLUE)
            own = (data.sites.x == sites.x[rows[0]]) & (data.sites.y == sites.y[rows[0]])
            own &= data.sites.t == sites.t[rows[0]]
            axes.plot(data.hardened[own], as_given(data.sites.depth[own], observed.as_heights), "k.")
            title = tr("Feature {id}", id=targets.table.ids[targets.rows[rows[0]]])
            axes.set(title=title, xlabel=observed.quantity)
            _point_down(axes, observed.as_heights)

    caption = tr(
        "The line is the mean, the band its interval, and dots are the samples at that place. At most {count} "
        "profiles are shown.",
        count=_MOST_PROFILES,
    )
    report.chart(draw, caption, (7.5, 2.8 * math.ceil(len(profiles) / 4)))


def add_depth_variograms(report: Report, data: Observations, residuals: Floats, covariance: Covariance) -> None:
    """The variogram along the ground and in depth, each from the pairs that are closest in the other directions."""
    rows = np.argsort(np.random.default_rng(0).permutation(len(data))[data.sites.places])[:_MOST_PAIRED]
    sites, (first, second) = data.sites.take(rows), np.triu_indices(len(rows), 1)
    assert sites.depth is not None
    points, squares = sites.points(data.space), (residuals[rows][first] - residuals[rows][second]) ** 2 / 2
    east, north, up, lag = (points[first] - points[second]).T
    along, down = np.sqrt(east**2 + north**2 + up**2), np.abs(sites.depth[first] - sites.depth[second])
    expected = covariance.sill - covariance(along, lag, np.degrees(np.arctan2(east, north)), down)
    directions = {tr("Distance along the ground (m)"): (along, down), tr("Difference in depth (m)"): (down, along)}

    def draw(figure: Figure) -> None:
        for axes, (label, (apart, aside)) in zip(figure.subplots(1, 2, sharey=True), directions.items(), strict=True):
            pairs = np.flatnonzero((apart > 0) & (apart <= 0.7 * apart.max(initial=0)))
            for other in (aside, np.abs(lag)):
                if len(pairs) > _ENOUGH:
                    pairs = pairs[other[pairs] <= np.partition(other[pairs], _ENOUGH)[_ENOUGH]]
            classes = np.unique(_CLASSES * apart[pairs] // apart[pairs].max(initial=0), return_inverse=True)[1]
            lags, found, model = (
                np.bincount(classes, own[pairs]) / np.bincount(classes) for own in (apart, squares, expected)
            )
            axes.plot(lags, found, "ko", lags, model, BLUE)
            axes.set(xlabel=label, xlim=(0, None))
        figure.axes[0].set(ylabel=tr("Semivariance"), ylim=(0, None))

    caption = tr(
        "The variogram: half the mean squared difference between two rows, at about one depth (left) and at about one "
        "place (right). The line is the model's for the same pairs, and should follow the dots."
    )
    report.chart(draw, caption, (7.5, 3.2))


def _point_down(axes: Axes, as_heights: bool) -> None:
    axes.set_ylabel(tr("Height (m)") if as_heights else tr("Depth (m)"))
    axes.yaxis.set_inverted(not as_heights)
