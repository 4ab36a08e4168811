"""The synthetic island as files, for the demo, the manual and anyone who wants data to try."""

from __future__ import annotations

import json
from itertools import product
from pathlib import Path

import numpy as np
import pandas as pd
import shapely
from osgeo import gdal, gdal_array, osr

from ...algorithms.core.arrays import Floats, arange
from ...algorithms.grid import Grid
from ...algorithms.maxent import synthetic
from .common.background_cells import in_degrees

_NODATA = -9999


def _write_raster(path: Path, values: Floats, grid: Grid, crs: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    dataset = gdal_array.OpenArray(np.nan_to_num(values, nan=_NODATA))
    dataset.SetGeoTransform(grid.geotransform)
    dataset.SetProjection(osr.GetUserInputAsWKT(crs))
    gdal.Translate(str(path), dataset, noData=_NODATA)


def write_island(folder: str | Path) -> dict[str, str]:
    """Write the island into `folder`, and give each file's path.

    The keys are `occurrences` (a CSV), `truth`, each layer's name, and `warmer/` before each name for the scenario.
    """
    island, crs = synthetic.island(), osr.GetUserInputAsWKT(synthetic.CRS)
    rasters = island.layers | {"truth": island.truth} | {f"warmer/{name}": v for name, v in island.warmer().items()}
    files = {name: Path(folder, f"{name}.tif").absolute() for name in rasters}
    for name, values in rasters.items():
        _write_raster(files[name], values, island.grid, synthetic.CRS)
    files["occurrences"] = Path(folder, "occurrences.csv").absolute()
    places = np.column_stack(in_degrees(crs, island.x, island.y))
    header = "species,longitude,latitude"
    np.savetxt(files["occurrences"], places, "Synthetic species,%.6f,%.6f", header=header, comments="")
    return {name: str(path) for name, path in files.items()}


def write_climate_study(folder: str | Path) -> None:
    """Write the island into `folder` as the downloads of a climate-change study would come. All of it is synthetic.

    `gbif.csv` is laid out as a GBIF download, with some faulty records, and `survey.csv` holds presences and absences.
    The rasters of `present` and `future` are named as WorldClim's. `provinces.geojson` has three zones.
    """
    folder, island, rng = Path(folder), synthetic.island(side=96), np.random.default_rng(0)
    grid = Grid(-40.0, 44.0, 1 / 24, 1 / 24, 96, 96)
    for number, values in enumerate(island.bioclim(), 1):
        _write_raster(folder / "present" / f"wc2.1_2.5m_bio_{number}.tif", values, grid, "EPSG:4326")
    gcms = {"Synthetic-A": (0.7, 0.01), "Synthetic-B": (1.0, -0.02), "Synthetic-C": (1.3, -0.05)}
    for gcm, (pathway, pace), (period, share) in product(
        gcms, {"ssp245": 1.6, "ssp585": 3.0}.items(), {"2041-2060": 0.5, "2081-2100": 1.0}.items()
    ):
        warming, wetting = pace * share * np.array(gcms[gcm])
        file = folder / "future" / f"wc2.1_2.5m_bioc_{gcm}_{pathway}_{period}.tif"
        _write_raster(file, island.bioclim(warming, 1 + wetting), grid, "EPSG:4326")

    scale = grid.cell_width / island.grid.cell_width
    records = pd.DataFrame({"gbifID": arange(1, len(island.x) + 1), "species": "Synthetic species"})
    records["occurrenceStatus"], records["basisOfRecord"] = "PRESENT", "HUMAN_OBSERVATION"
    records["decimalLatitude"] = (grid.north + (island.y - island.grid.north) * scale).round(5)
    records["decimalLongitude"] = (grid.west + (island.x - island.grid.west) * scale).round(5)
    records["coordinateUncertaintyInMeters"] = rng.choice([30, 500, 50_000], len(records), p=[0.6, 0.37, 0.03])
    records.loc[:2, ["decimalLatitude", "decimalLongitude"]] = 0
    records.loc[3:4, "basisOfRecord"] = "FOSSIL_SPECIMEN"
    records.to_csv(folder / "gbif.csv", sep="\t", index=False)

    rows, columns = np.divmod(rng.choice(np.flatnonzero(np.isfinite(island.truth)), 300, replace=False), grid.width)
    (x, y), found = grid.centres(), rng.random(300) < island.truth[rows, columns]
    survey = {"longitude": x[columns], "latitude": y[rows], "presence": found.astype(np.int64)}
    pd.DataFrame(survey).to_csv(folder / "survey.csv", index=False, float_format="%.5f")

    bounds = {"North": (-40, 42.5, -36, 44), "South-west": (-40, 40, -38, 42.5), "South-east": (-38, 40, -36, 42.5)}
    provinces = [
        {"type": "Feature", "properties": {"name": name}, "geometry": shapely.box(*box).__geo_interface__}
        for name, box in bounds.items()
    ]
    (folder / "provinces.geojson").write_text(json.dumps({"type": "FeatureCollection", "features": provinces}))
