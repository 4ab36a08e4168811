"""The synthetic island as files, for the demo, the manual and anyone who wants data to try."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, osr

from ...algorithms.maxent import synthetic
from .common.background_cells import in_degrees

_NODATA = -9999


def write_island(folder: str | Path) -> dict[str, str]:
    """Write the island into `folder`, and give each file's path.

    The keys are `occurrences` (a CSV), `truth`, each layer's name, and `warmer/` before each name for the scenario.
    """
    island, crs = synthetic.island(), osr.GetUserInputAsWKT(synthetic.CRS)
    rasters = island.layers | {"truth": island.truth} | {f"warmer/{name}": v for name, v in island.warmer().items()}
    files = {name: Path(folder, f"{name}.tif").absolute() for name in rasters}
    for name, values in rasters.items():
        files[name].parent.mkdir(parents=True, exist_ok=True)
        dataset = gdal_array.OpenArray(np.nan_to_num(values, nan=_NODATA))
        dataset.SetGeoTransform(island.grid.geotransform)
        dataset.SetProjection(crs)
        dataset.GetRasterBand(1).SetNoDataValue(_NODATA)
        gdal.Translate(str(files[name]), dataset)
    files["occurrences"] = Path(folder, "occurrences.csv").absolute()
    places = np.column_stack(in_degrees(crs, island.x, island.y))
    header = "species,longitude,latitude"
    np.savetxt(files["occurrences"], places, "Synthetic species,%.6f,%.6f", header=header, comments="")
    return {name: str(path) for name, path in files.items()}
