"""The results of a variable selection, in the forms that other algorithms take."""

from __future__ import annotations

import math
import re
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsProcessingUtils

from ....algorithms.dependence.collinearity import Collinearity, Limits, filter_collinear
from ....algorithms.dependence.estimator import Estimator
from ....algorithms.dependence.selection import Selection
from ....algorithms.messages import InputError, tr
from ...layers.output.feature_writer import write_table
from ...layers.raster.band import Band
from ...run import Run
from .repeats import log_copies
from .variables import Variables, read_stack, read_variables


def read_limits(run: Run) -> Limits | None:
    """The limits of the filter, or None if nothing asks for it."""
    usual = run.choice("METHOD") == "collinearity"
    if not usual and not run.wants(["MAX_CORRELATION", "MAX_VIF", "OUTPUT_CORRELATIONS"]):
        return None
    default = Limits() if usual else Limits(1, math.inf)
    return Limits(
        run.number("MAX_CORRELATION") if run.given("MAX_CORRELATION") else default.correlation,
        run.number("MAX_VIF") if run.given("MAX_VIF") else default.vif,
        run.choice("CORRELATION") == "spearman",
    )


def filter_alone(run: Run) -> None:
    """The filter of correlation and VIF, for variables with no target."""
    if run.given("COUNT") or run.integer("REPLICATES"):
        raise InputError("A number to choose, or a test, needs a target. Give one, or leave those blank.")
    variables = read_variables(run, read_stack(run)).usable(run, Estimator(), least=2)
    found = filter_collinear(variables.values, read_limits(run), categorical=variables.categorical, runner=run.runner)
    _write_filter(run, variables, found)
    write_table(run, "OUTPUT", {"variable": variables.names, "selected": found.kept, **found.table(variables.names)})
    _pass_on(run, variables, [name for name, kept in zip(variables.names, found.kept, strict=True) if kept])
    if run.given("REPORT"):
        from ..reports.selection import filter_report

        filter_report(variables.names, found).save(run)


def _write_filter(run: Run, variables: Variables, found: Collinearity) -> None:
    names = np.array(variables.names)
    run.log(
        tr(
            "The filter of correlation and VIF, on {rows:,} complete rows, removed: {names}.",
            rows=found.n,
            names=", ".join(names[~found.kept]) or "–",
        )
    )
    label = "variable"
    while label in map(str.casefold, variables.names):
        label += "_"
    write_table(
        run, "OUTPUT_CORRELATIONS", {label: names, **dict(zip(variables.names, found.correlation, strict=True))}
    )


def write_choice(run: Run, variables: Variables, selection: Selection) -> None:
    """The table, the log, and the chosen fields and rasters."""
    chosen = [variables.names[index] for index in selection.chosen]
    log_copies(run, selection.copies)
    if selection.collinearity:
        _write_filter(run, variables, selection.collinearity)
    _pass_on(run, variables, chosen)
    if selection.clustered:
        run.log(
            tr(
                "The presences lie in few patches. The chosen variables describe those, but another map as smooth "
                "could do so too: judge by the species' ecology whether they are causes."
            )
        )
    run.warn(*selection.weaknesses())
    if (count := run.optional_integer("COUNT")) and count > len(chosen):
        run.warn(tr("Only {found} of the {count} variables asked for could be chosen.", found=len(chosen), count=count))
    if unknown := [name for name, mi in zip(variables.names, selection.mi, strict=True) if np.isnan(mi)]:
        run.warn(tr("Too few rows in common with the target for an estimate: {names}.", names=", ".join(unknown)))
    write_table(run, "OUTPUT", selection.ranking(variables.names))


def _pass_on(run: Run, variables: Variables, chosen: list[str]) -> None:
    """The chosen fields and rasters as results. Those that are categorical are listed once more by themselves."""
    run.log(tr("Chosen, in order: {names}.", names=", ".join(chosen)))
    fields = [name for name in chosen if name not in variables.bands]
    layers = {name: _as_layer(run, variables.bands[name]) for name in chosen if name in variables.bands}
    run.results |= {
        "SELECTED_FIELDS": ";".join(fields),
        "SELECTED_CATEGORICAL_FIELDS": ";".join(name for name in fields if name in variables.classes),
        "SELECTED_RASTERS": list(layers.values()),
        "SELECTED_CATEGORICAL": [layer for name, layer in layers.items() if name in variables.classes],
    }


def _as_layer(run: Run, band: Band) -> str:
    """The band's own layer if it has no others, or else a virtual raster of just that band, under its name."""
    for parameter in run.wants(["RASTERS", "CATEGORICAL"]):
        for layer in run.algorithm.parameterAsLayerList(run.parameters, parameter, run.context):
            if (layer.name(), layer.source().partition("|")[0], layer.bandCount()) == (band.name, band.path, 1):
                # A project's layer has a name, a CRS and no-data values that its file may lack.
                if layer.project() is not None:
                    return str(layer.id())
                if Path(band.path).stem == band.name:
                    return band.path
    path = QgsProcessingUtils.generateTempFilename(re.sub(r"[^\w .-]", "_", band.name) + ".vrt", run.context)
    view = gdal.Translate(path, band.path, format="VRT", bandList=[band.number], outputSRS=band.footprint.wkt)
    codes = [*((low - band.offset) / band.scale for low, high in band.hidden if low == high), *band.codes]
    if codes and view.GetRasterBand(1).GetNoDataValue() is None:
        view.GetRasterBand(1).SetNoDataValue(codes[0])
    view.GetRasterBand(1).SetDescription(band.name)
    view.FlushCache()
    return str(path)
