"""Writing observations as a layer that every BME algorithm reads."""

from __future__ import annotations

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....algorithms.bme.observations import Kind, Observations
from ....algorithms.core.arrays import Floats
from ....algorithms.parsing.dates import time_column
from ...layers.output.feature_writer import Columns, point_geometries, write_table
from ...layers.output.styles import Style
from ...run import Run


def observation_columns(data: Observations) -> dict[str, np.ndarray]:
    """The fields `station`, `time` and `pdf` where the data have them, and `value`, `sd`, `lower` and `upper`."""
    columns = {} if data.station is None else {"station": data.station}
    if data.timed:
        columns["time"] = time_column(data.sites.t, data.dated)
    columns |= {"value": data.value, "sd": data.sd, "lower": data.lower, "upper": data.upper}
    return columns | ({"pdf": data.pdf} if Kind.PDF in data.counts() else {})


def write_points(
    run: Run, name: str, x: Floats, y: Floats, crs: QgsCoordinateReferenceSystem, columns: Columns, style: Style | None
) -> None:
    """Without a CRS, as for the series of one place, it is a plain table."""
    geometries = point_geometries(x, y) if crs.isValid() else None
    write_table(run, name, columns, geometries=geometries, crs=crs, style=style)
