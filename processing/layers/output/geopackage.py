"""Files that hold several layers: what is in one, and adding to a GeoPackage without touching the rest."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from osgeo import gdal
from qgis.core import QgsVectorLayer

from ....algorithms.messages import InputError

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


@contextmanager
def adding_layers(package: Path, layers: Mapping[str, Path]) -> Iterator[None]:
    """Copy in the layer of each file under its name, in place of any so called. They stay if the block ends well."""
    try:
        if package.exists():
            _have_qgis_note_the_date(package)
            target = gdal.OpenEx(str(package), gdal.OF_VECTOR | gdal.OF_UPDATE, ["GPKG"])
        else:
            target = gdal.GetDriverByName("GPKG").Create(str(package), 0, 0, 0, gdal.GDT_Unknown)
        target.StartTransaction()
        try:
            for name, file in layers.items():
                # With groups of no rows, GDAL starts no transactions of its own inside ours.
                gdal.VectorTranslate(
                    target, str(file), options=["-overwrite", "-preserve_fid", "-gt", "0", "-nln", name]
                )
            yield
            target.CommitTransaction()
        except BaseException:
            with suppress(RuntimeError):  # on a full disk SQLite has already done so
                target.RollbackTransaction()
            raise
        finally:
            del target  # closes the file
    except RuntimeError as error:
        raise InputError(
            "The result could not be written into '{file}' ({cause}). Check the free space, or choose another.",
            file=package.name,
            cause=error,
        ) from error


def _have_qgis_note_the_date(package: Path) -> None:
    """QGIS shares open files among layers, and would look for the new tables in one that was opened before them.

    It drops those when the file's date has changed, but notes that date only when a layer is opened by name.
    """
    for name in layer_names(package)[:1]:
        QgsVectorLayer(f"{package}|layername={name}", "", "ogr", QgsVectorLayer.LayerOptions(loadDefaultStyle=False))
