"""The sample data as files of the user's own: the shipped sets, the example models, and the synthetic island."""

from __future__ import annotations

import shutil
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr

from ..algorithms.maxent import synthetic
from .layers.output.staging import new_folder
from .maxent.sample import write_climate_study, write_island

RESOURCES = Path(__file__).parents[1] / "resources"

_STATIONS = 150


def write_samples(folder: Path) -> None:
    """Write whatever `folder` lacks. A file that is there may have been edited, so it stays as it is."""
    folder.mkdir(parents=True, exist_ok=True)
    draft = new_folder(folder, ".new-")
    try:
        shutil.copytree(
            RESOURCES / "samples",
            draft,
            dirs_exist_ok=True,
            copy_function=shutil.copyfile,
            ignore=shutil.ignore_patterns("*-wal", "*-shm"),
        )
        shutil.copytree(RESOURCES / "models", draft / "models", copy_function=shutil.copyfile)
        write_island(draft / "island")
        _write_island_layers(draft / "island")
        write_climate_study(draft / "climate")
        for file in [file for file in draft.rglob("*") if file.is_file()]:
            if not (place := folder / file.relative_to(draft)).exists():
                place.parent.mkdir(parents=True, exist_ok=True)
                file.rename(place)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _write_island_layers(folder: Path) -> None:
    """The records as points, the coast, and weather stations that read the island's true temperature and rain."""
    island, crs = synthetic.island(), osr.SpatialReference(osr.GetUserInputAsWKT(synthetic.CRS))
    land = np.isfinite(island.layers["rain"])
    cells = np.random.default_rng(0).choice(np.flatnonzero(land), _STATIONS, replace=False)
    rows, columns = np.unravel_index(cells, land.shape)
    x, y = gdal.ApplyGeoTransform(island.grid.geotransform, 0.5, 0.5)
    x, y = x + columns * island.grid.cell_width, y - rows * island.grid.cell_height
    readings = {name: island.layers[name][rows, columns] for name in ("temperature", "rain")}
    _write_points(folder / "stations.gpkg", crs, x, y, readings)
    _write_points(folder / "occurrences.gpkg", crs, island.x, island.y, {})
    raster = gdal_array.OpenArray(land.astype(np.uint8))
    raster.SetGeoTransform(island.grid.geotransform)
    coast = ogr.GetDriverByName("GPKG").CreateDataSource(str(folder / "coast.gpkg"))
    gdal.Polygonize(
        raster.GetRasterBand(1), raster.GetRasterBand(1), coast.CreateLayer("coast", crs, ogr.wkbPolygon), -1
    )


def _write_points(
    path: Path, crs: osr.SpatialReference, x: np.ndarray, y: np.ndarray, columns: dict[str, np.ndarray]
) -> None:
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = dataset.CreateLayer(path.stem, crs, ogr.wkbPoint)
    layer.CreateFields([ogr.FieldDefn(name, ogr.OFTReal) for name in columns])
    layer.StartTransaction()
    for row in range(len(x)):
        feature = ogr.Feature(layer.GetLayerDefn())
        feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT ({x[row]} {y[row]})"))
        for name, column in columns.items():
            feature.SetField(name, round(float(column[row]), 1))
        layer.CreateFeature(feature)
    layer.CommitTransaction()
