"""The report of `softdata`."""

from __future__ import annotations

import numpy as np
from matplotlib.figure import Figure

from ....algorithms.bme.derived import SIGNIFICANCE, Derivation, Recipe
from ....algorithms.bme.derived.links import ClassTable, ClassTables, correlation
from ....algorithms.bme.observations import Kind, Sites
from ....algorithms.core.arrays import arange
from ....algorithms.messages import tr
from ....algorithms.parsing.dates import time_labels
from ...reports.charts import BLUE, GREY, ORANGE, Chart, colour_map
from ...reports.legends import legend_outside
from ...reports.report import Report
from .observation_charts import map_chart, thinned

_MOST_TABLES = 8


def soft_data_report(quantity: str, recipe: Recipe, found: Derivation, sites: Sites, redundancy: float) -> Report:
    report, data, link = Report(tr("Soft data for {quantity}", quantity=quantity)), found.observations, found.link
    used = [name for name, chance in found.chances.items() if chance < SIGNIFICANCE or recipe.method == "as published"]
    report.heading(tr("Which rasters say something"))
    report.text(
        tr(
            "p is the chance of so strong a link between two unrelated fields as smooth as these. A raster is used "
            "when it is below {limit:g}.",
            limit=SIGNIFICANCE,
        )
    )
    rows = [
        (
            name,
            None if name in recipe.categorical else correlation(data.sites.covariates[name], found.values),
            chance,
            tr("yes") if name in used else tr("no"),
        )
        for name, chance in found.chances.items()
    ]
    report.table([tr("Raster"), tr("Correlation"), "p", tr("Used")], rows)
    if link is None or found.model.transform is None:
        report.answer(
            tr(
                "No raster says anything about the observations, so no soft row was made. The map will be that of the "
                "observations alone."
            )
        )
        return report
    report.answer(
        tr(
            "{rows:,} soft rows were made from {names}. At the {count:,} observations that they were learnt from, "
            "what the rasters expect has a correlation of {r:.2f} with the values. To see whether they improve the "
            "map, use Cross-validate.",
            rows=len(sites),
            names=", ".join(used),
            count=len(data),
            r=correlation(link.index(data.sites), found.values),
        )
    )

    report.heading(tr("What they say"))
    inverse = found.model.transform.inverse
    if isinstance(link, ClassTables):
        for name, table in list(link.tables.items())[:_MOST_TABLES]:
            caption = tr(
                "For each class of {name}, the probability of each class of {quantity}.", name=name, quantity=quantity
            )
            report.chart(_table_chart(link, table, name, quantity), caption, (7.5, 2.9))
    report.chart(
        _agreement_chart(found, quantity),
        tr(
            "The observations against what the rasters alone expect, on the working scale (transform: {name}). Orange "
            "rows are soft, and drawn at their expected value.",
            name=found.model.transform.describe(),
        ),
    )
    now = sites.take(sites.t == sites.t[len(sites) // 2])
    caption = tr("The soft rows, coloured by the typical value that the rasters alone expect.")
    if data.timed:
        caption += " " + tr("Time: {time}.", time=time_labels(now.t[:1], data.dated)[0])
    report.chart(map_chart(now, inverse(link.index(now)), quantity), caption, (7.5, 4.5))
    if found.errors is not None:
        report.heading(tr("How much each row counts"))
        report.text(
            tr(
                "BME takes soft rows as independent evidence. What the rasters get wrong has the covariance below, so "
                "{redundancy:.3g} neighbouring rows say as much as one would alone. Each likelihood is flattened by "
                "that power.",
                redundancy=redundancy,
            )
        )
        report.code(str(found.errors))
        if redundancy > 5:
            report.text(
                tr(
                    "With errors this smooth, the same rasters may do more as a trend (a map's covariate rasters). "
                    "Compare the two by cross-validation."
                )
            )
    return report


def _table_chart(link: ClassTables, table: ClassTable, name: str, quantity: str) -> Chart:
    def ranges(cuts: np.ndarray) -> list[str]:
        return [f"≤ {cut:.4g}" for cut in cuts] + [f"> {cut:.4g}" for cut in cuts[-1:]] or [""]

    def draw(figure: Figure) -> None:
        axes, cuts, shares = figure.subplots(), table.classes.cuts, table.probabilities[:-1]
        labels = [f"{cut:g}" for cut in cuts] if table.classes.categorical else ranges(cuts)
        colours = colour_map()(np.linspace(0, 1, shares.shape[1]))
        for k, label in enumerate(ranges(link.edges[1:-1])):
            axes.bar(arange(len(labels)), shares[:, k], bottom=shares[:, :k].sum(axis=1), color=colours[k], label=label)
        axes.set_xticks(arange(len(labels)), labels, rotation=90 if len(labels) > 10 else 0)
        axes.set(xlabel=name, ylabel=tr("Probability"), ylim=(0, 1))
        handles, names = axes.get_legend_handles_labels()
        legend_outside(figure, "right upper", handles[::-1], names[::-1], title=quantity, ncols=1 + len(names) // 11)

    return draw


def _agreement_chart(found: Derivation, quantity: str) -> Chart:
    def draw(figure: Figure) -> None:
        assert found.link is not None
        axes, rows = figure.subplots(), thinned(len(found.values))
        expected, values = found.link.index(found.observations.sites.take(rows)), found.values[rows]
        colours = np.where(found.observations.kinds[rows] == Kind.HARD, BLUE, ORANGE)
        axes.scatter(expected, values, 10, colours, alpha=0.6, linewidths=0, rasterized=len(values) > 500)
        axes.axline((float(expected.mean()),) * 2, slope=1, color=GREY, lw=1)
        axes.set(xlabel=tr("Expected from the rasters"), ylabel=quantity)

    return draw
