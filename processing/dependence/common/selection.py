"""The results of a variable selection, in the forms that other algorithms take."""

from __future__ import annotations

import re
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsProcessingUtils

from ....algorithms.dependence.selection import Selection
from ....algorithms.messages import tr
from ...layers.output.feature_writer import write_table
from ...layers.raster.band import Band
from ...run import Run
from .variables import Variables, log_copies


def write_choice(run: Run, variables: Variables, selection: Selection) -> None:
    """The table, and the chosen fields and rasters. Those that are categorical are listed once more by themselves."""
    chosen = [variables.names[index] for index in selection.chosen]
    log_copies(run, selection.copies)
    run.log(tr("Chosen, in order: {names}.", names=", ".join(chosen)))
    run.warn(*selection.weaknesses())
    if (count := run.optional_integer("COUNT")) and count > len(chosen):
        run.warn(tr("Only {found} of the {count} variables asked for could be chosen.", found=len(chosen), count=count))
    if unknown := [name for name, mi in zip(variables.names, selection.mi, strict=True) if np.isnan(mi)]:
        run.warn(tr("Too few rows in common with the target for an estimate: {names}.", names=", ".join(unknown)))
    write_table(run, "OUTPUT", selection.ranking(variables.names))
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
    path = QgsProcessingUtils.generateTempFilename(re.sub(r"[^\w -]", "_", band.name) + ".vrt", run.context)
    view = gdal.Translate(path, band.path, format="VRT", bandList=[band.number], outputSRS=band.footprint.wkt)
    codes = [low for low, high in band.missing if low == high]
    if codes and view.GetRasterBand(1).GetNoDataValue() is None:
        view.GetRasterBand(1).SetNoDataValue(codes[0])
    view.GetRasterBand(1).SetDescription(band.name)
    view.FlushCache()
    return str(path)
