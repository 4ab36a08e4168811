"""The report of a model under many climates."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.colors import ListedColormap
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import tr
from ...layers.output.maps import Picture
from ...layers.output.styles import class_colours
from ...layers.raster.stack import RasterStack
from ...reports.charts import GREY, colour_map, panels
from ...reports.legends import legend_outside
from ...reports.maps import frame_map
from ...reports.report import Report
from ...run import Run
from ..common import options
from ..common.areas import NO_CLASS, Zones
from ..common.change import CHANGE_COLOURS, change_labels
from ..common.suitability import break_colours, break_labels
from ..scenarios.maps import ENSEMBLE, Ensemble, Projector
from ..scenarios.table import Leg, Row, suitable
from . import charts
from .classes import add_zones, arrow_ends

_MOST_MAPS = 24


@dataclass(frozen=True)
class ScenarioFindings:
    """All that the report shows. The first of the `ensembles` is the present."""

    projector: Projector
    stack: RasterStack
    threshold: float
    breaks: Sequence[float]
    ensembles: Sequence[Ensemble]
    rows: Sequence[Row]
    legs: Sequence[Leg]
    zones: Zones | None

    @property
    def of_whole_map(self) -> list[Row]:
        return [row for row in self.rows if not row.get("zone")]

    @property
    def means(self) -> list[Row]:
        """The last row of each pathway and period, which is that of the mean or of the only GCM."""
        return [[*rows][-1] for _, rows in groupby(self.of_whole_map, lambda row: (row["pathway"], row["period"]))]


def write_report(run: Run, found: ScenarioFindings) -> None:
    species = found.projector.model.facts.get("species") or Path(run.text("MODEL")).stem
    report = Report(tr("Climate scenarios: {species}", species=species))
    _areas(report, found)
    _classes_and_change(report, found)
    _uncertainty(report, found)
    _track(report, run, found)
    if found.zones:
        titles = [ensemble.scenario.title for ensemble in found.ensembles]
        add_zones(report, titles, found.zones.names, np.transpose([suitable(one.mean)[1:] for one in found.ensembles]))
        report.text(
            tr("These are the suitable areas. The table of results also has each zone's classes, gain and loss.")
        )
    report.log()
    _methods(report, run, found)
    report.save(run)


def _table(report: Report, rows: Sequence[Row], titles: Mapping[str, str]) -> None:
    """Those of the columns that hold anything, after the pathway and the period."""
    titles = {"pathway": tr("Pathway"), "period": tr("Period"), **titles}
    shown = [field for field in titles if any(row[field] is not None and row[field] == row[field] for row in rows)]
    report.table([titles[field] for field in shown], [[row[field] for field in shown] for row in rows])


def _change_titles() -> dict[str, str]:
    return {"change_pct": tr("± %"), "loss_km2": tr("Lost"), "gain_km2": tr("Gained"), "stable_km2": tr("Stable")}


def _areas(report: Report, found: ScenarioFindings) -> None:
    now, *later = found.means
    least, most = (pick(later, key=lambda row: row["suit_km2"]) for pick in (min, max))
    report.answer(
        tr(
            "At present {now:,.0f} km² are suitable, from a threshold of {value:.3g}. In the scenarios that becomes "
            "between {least:,.0f} and {most:,.0f} km², if the species can reach all new ground. If it cannot move, "
            "only the stable area is left. These are changes in suitable conditions, not forecasts of where the "
            "species will be.",
            now=now["suit_km2"],
            value=found.threshold,
            least=least["suit_km2"],
            most=most["suit_km2"],
        )
    )
    caption = tr("The suitable area. Lines follow the mean map of the GCMs, and small dots are the single GCMs.")
    report.chart(partial(_area_chart, found), caption, (7.5, 3))
    titles = {"suit_km2": tr("Suitable km²"), "suit_min": tr("Least GCM"), "suit_max": tr("Most GCM")}
    _table(report, found.means, titles | _change_titles())


def _classes_and_change(report: Report, found: ScenarioFindings) -> None:
    labels, colours = break_labels(found.breaks), break_colours(len(found.breaks) + 1)
    report.heading(tr("Suitability classes"))
    present = _known(found.ensembles[0].pictures["classes"])
    chart = partial(charts.class_map, present, labels, colours, np.empty(0))
    report.chart(chart, tr("The present. Its breaks are used for every scenario."), charts.map_size(present))
    _maps(report, found, "classes", tr("The classes of the mean over the GCMs."), labels, colours)
    _table(report, found.means, {f"class{number}_km2": f"{label}, km²" for number, label in labels.items()})
    report.heading(tr("Gain and loss"))
    _maps(report, found, "change", tr("The mean over the GCMs, against the present."), change_labels(), CHANGE_COLOURS)


def _uncertainty(report: Report, found: ScenarioFindings) -> None:
    report.heading(tr("How sure it is"))
    _maps(report, found, "agreement", tr("Agreement: how many of the GCMs make a cell suitable."))
    _maps(report, found, "sd", tr("Spread: the standard deviation of suitability over the GCMs."))
    caption = tr(
        "Novel climate: in how many of the GCMs some variable is outside its training range. The model has no "
        "evidence there."
    )
    _maps(report, found, "novel", caption)
    rows = [row for row in found.of_whole_map[1:] if row["gcm"] != ENSEMBLE]
    titles = {"gcm": tr("GCM"), "suit_km2": tr("Suitable km²"), **_change_titles(), "novel_km2": tr("Novel km²")}
    _table(report, rows, titles)


def _track(report: Report, run: Run, found: ScenarioFindings) -> None:
    if not found.legs:
        return
    report.heading(tr("The track of the centre"))
    ends = arrow_ends(run, [shift for _, shift in found.legs], found.stack)
    caption = tr(
        "The centre of the suitable area, from the present (black) through each period: on the map, and enlarged."
    )
    report.chart(partial(_track_chart, found, ends), caption, (7.5, 3.8))
    rows = [
        row | {axis: f"{row[axis]:.4f}°" for axis in ("longitude", "latitude") if not math.isnan(row[axis])}
        for row in found.means
    ]
    titles = {"longitude": tr("Longitude"), "latitude": tr("Latitude"), "shift_km": tr("km from the present")}
    _table(report, rows, titles | {"bearing": tr("Bearing")})


def _methods(report: Report, run: Run, found: ScenarioFindings) -> None:
    later, scale, projector = found.ensembles[1:], found.projector.scale, found.projector

    def listed(names: Sequence[str]) -> str:
        return ", ".join(sorted({*names} - {""})) or "–"

    report.heading(tr("Methods"))
    report.text(
        tr(
            "We projected {fit} to the GCMs {gcms}, under the pathways {pathways} and for the periods {periods}, from "
            "[source]. Beyond the training range, the rule was to {how}. For each pathway and period, the {output} "
            "maps of the GCMs were averaged. A cell was suitable from {value:.3g} ({rule}), in the present and in "
            "every scenario. Areas were measured on the ellipsoid, and the centre of a range is the mean of its cells, "
            "weighted by their areas. Climate was called novel where any variable left its training range.",
            fit=tr("the mean of {count} replicates", count=len(projector.model.replicates))
            if projector.of_mean
            else tr("the one fit to all presences"),
            gcms=listed([gcm for one in later for gcm in one.gcms]),
            pathways=listed([one.scenario.pathway for one in later]),
            periods=listed([one.scenario.period for one in later]),
            how=options.extrapolations()[scale.extrapolation],
            output=scale.output,
            value=found.threshold,
            rule=tr("[reason]") if run.given("THRESHOLD") else options.rules()[run.choice("RULE")],
        )
    )


def _known(picture: Picture) -> Picture:
    """A picture of a map of bytes, blank where it has no data."""
    picture.values[picture.values == NO_CLASS] = np.nan
    return picture


def _maps(
    report: Report,
    found: ScenarioFindings,
    kind: str,
    caption: str,
    labels: Mapping[int, str] | None = None,
    colours: Sequence[str] = (),
) -> None:
    """The maps of one kind side by side, a line for each pathway, as classes if there are `labels`."""
    shown = [one for one in found.ensembles[1:] if kind in one.pictures][:_MOST_MAPS]
    if not shown:
        return
    pictures = {one.scenario.title: _known(one.pictures[kind]) for one in shown}
    periods = len({one.scenario.period for one in shown})
    across = min(periods if periods > 1 else len(shown), 4)
    if labels:
        look = {"cmap": ListedColormap(colours), "vmin": min(labels) - 0.5, "vmax": max(labels) + 0.5}
    elif kind == "sd":
        top = max(np.nanmax(picture.values, initial=1e-9) for picture in pictures.values())
        look = {"cmap": colour_map("uncertainty"), "vmin": 0, "vmax": top}
    else:
        top = max(len(one.gcms) for one in shown)
        ramp = colour_map("probability" if kind == "novel" else "value").resampled(top + 1)
        look = {"cmap": ramp, "vmin": -0.5, "vmax": top + 0.5}
    height = min(6.2 / across * found.stack.grid.height / found.stack.grid.width, 3) + 0.3
    chart = partial(_map_grid, pictures, across, look, labels, kind != "sd")
    report.chart(chart, caption, (7.5, max(height * math.ceil(len(shown) / across), 1.6)))


def _map_grid(
    pictures: Mapping[str, Picture],
    across: int,
    look: Mapping[str, Any],
    labels: Mapping[int, str] | None,
    whole_numbers: bool,
    figure: Figure,
) -> None:
    every = panels(figure, len(pictures), across)
    for axes, (title, picture) in zip(every, pictures.items(), strict=True):
        image = charts.show_map(axes, picture, **look)
        axes.set_title(title, fontsize=8)
    frame_map(every[0], picture.crs)
    bar = figure.colorbar(image, ax=every, shrink=min(1, 2.2 / figure.get_figheight()), aspect=12)
    if labels:
        bar.set_ticks([*labels], labels=[label.partition(" (")[0] for label in labels.values()], fontsize=8)
    elif whole_numbers:
        bar.set_ticks(MaxNLocator(integer=True))


def _pathway_colours(found: ScenarioFindings) -> dict[str, str]:
    pathways = [*dict.fromkeys(one.scenario.pathway for one in found.ensembles[1:])]
    return dict(zip(pathways, class_colours(len(pathways)), strict=True))


def _area_chart(found: ScenarioFindings, figure: Figure) -> None:
    axes, (present, *later), colours = figure.subplots(), found.ensembles, _pathway_colours(found)
    periods = sorted({one.scenario.period for one in later})
    for number, (pathway, colour) in enumerate(colours.items()):
        own = [one for one in later if one.scenario.pathway == pathway]
        aside = 0.2 * (number - (len(colours) - 1) / 2) / len(colours)
        places = [periods.index(one.scenario.period) + 1 + aside for one in own]
        areas = [suitable(one.mean)[0] for one in (present, *own)]
        axes.plot([0, *places], areas, "o-", color=colour, markersize=5, label=pathway or tr("Scenarios"))
        for place, one in zip(places, own, strict=True):
            areas = [suitable(outcome)[0] for outcome in one.gcms.values()]
            axes.plot([place] * len(areas), areas, ".", color=colour, markersize=4, alpha=0.6)
    axes.set_xticks(range(len(periods) + 1), [tr("Present"), *(period or tr("Scenarios") for period in periods)])
    axes.set(ylabel=tr("Suitable km²"), ylim=(0, None))
    legend_outside(figure, "right center")


def _track_chart(found: ScenarioFindings, ends: Floats, figure: Figure) -> None:
    (overview, close), colours = figure.subplots(1, 2), _pathway_colours(found)
    picture, count = _known(found.ensembles[0].pictures["classes"]), len(found.breaks) + 1
    charts.show_map(overview, picture, cmap=ListedColormap(break_colours(count)), vmin=0.5, vmax=count + 0.5, alpha=0.5)
    for (scenario, _), (start, end) in zip(found.legs, ends, strict=True):
        colour = colours[scenario.pathway]
        overview.plot(*np.transpose([start, end]), color=colour)
        arrow = {"arrowstyle": "-|>", "color": colour, "shrinkA": 0, "shrinkB": 1}
        close.annotate("", tuple(end), tuple(start), arrowprops=arrow)
        close.annotate(scenario.period, tuple(end), (3, 3), textcoords="offset points", fontsize=6, color=GREY)
    for pathway, colour in colours.items():
        own = ends[[scenario.pathway == pathway for scenario, _ in found.legs], 1]
        close.plot(*own.T, "o", color=colour, markersize=3, label=pathway or tr("Scenarios"))
    for axes in (overview, close):
        axes.plot(*ends[0, 0], "o", color="black", markersize=4)
    close.set_aspect("equal", "datalim")
    close.margins(0.15)
    close.locator_params(nbins=4)
    close.ticklabel_format(useOffset=False, style="plain")
    legend_outside(figure, "right center")
