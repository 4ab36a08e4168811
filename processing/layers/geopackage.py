"""Files that hold several layers: what is in one, and adding to a GeoPackage without touching the rest."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from osgeo import gdal

from ...algorithms.messages import InputError, tr

gdal.UseExceptions()


def layer_names(path: Path) -> list[str]:
    """The tables of a file, then any rasters of a GeoPackage. None are found in a file that cannot be opened."""
    try:
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR | gdal.OF_RASTER)
        names = [dataset.GetLayer(index).GetName() for index in range(dataset.GetLayerCount())]
        if dataset.GetDriver().ShortName == "GPKG":
            rows = dataset.ExecuteSQL(
                "SELECT table_name FROM gpkg_contents UNION SELECT name FROM sqlite_master WHERE name = 'qgis_projects'"
            )
            names += [row.GetField(0) for row in rows]
            dataset.ReleaseResultSet(rows)
    except RuntimeError:
        return []
    return [name for name in dict.fromkeys(names) if name != "ogr_empty_table"]


def feature_count(path: Path) -> int | None:
    """How many rows the first layer of a file really holds; None if it cannot be read."""
    with suppress(RuntimeError):
        dataset = gdal.OpenEx(str(path), gdal.OF_VECTOR)
        return int(dataset.GetLayer(0).GetFeatureCount()) if dataset.GetLayerCount() else None
    return None


def add_layers(package: Path, layers: Mapping[str, Path]) -> None:
    """Copy in the layer of each file under its name, in place of any so called: all of them, or none."""
    try:
        if package.exists():
            target = gdal.OpenEx(str(package), gdal.OF_VECTOR | gdal.OF_UPDATE, ["GPKG"])
        else:
            target = gdal.GetDriverByName("GPKG").Create(str(package), 0, 0, 0, gdal.GDT_Unknown)
        target.StartTransaction()
        try:
            for name, file in layers.items():
                origin = gdal.OpenEx(str(file), gdal.OF_VECTOR)
                copy = target.CopyLayer(origin.GetLayer(0), name, ["OVERWRITE=YES"])
                if copy is None or copy.GetFeatureCount() != origin.GetLayer(0).GetFeatureCount():
                    raise RuntimeError(gdal.GetLastErrorMsg())
            target.CommitTransaction()
        except BaseException:
            with suppress(RuntimeError):  # on a full disk SQLite has already done so
                target.RollbackTransaction()
            raise
    except RuntimeError as error:
        raise InputError(
            tr(
                "The result could not be added to '{file}' ({cause}). Check the free space, or choose another file.",
                file=package.name,
                cause=error,
            )
        ) from error
