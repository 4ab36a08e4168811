"""Fixtures for all tests. The Processing layer is tested on a real QGIS."""

import runpy
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest
from hypothesis import settings

ROOT = Path(__file__).resolve().parents[1]
runpy.run_path(str(ROOT / "tools" / "headless.py"))["import_checkout"]()

from entropia.tools import headless  # noqa: E402

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shared():
    """The folder of real data and reference results, beside the checkout."""
    folder = ROOT.parent / "shared"
    if not folder.is_dir():
        pytest.skip("the folder shared/, with data and reference results, is not beside the checkout")
    return folder


@pytest.fixture(scope="session")
def qgis_app():
    return headless.start_qgis()[0]


@dataclass
class Outcome:
    """The results of a run by name, with its log."""

    results: dict
    log: str
    context: object

    def __getitem__(self, name):
        return self.results[name]

    def layer(self, name="OUTPUT"):
        from qgis.core import QgsProcessingUtils

        value = self.results[name]
        return QgsProcessingUtils.mapLayerFromString(value, self.context) if isinstance(value, str) else value

    def table(self, name="OUTPUT"):
        """A vector result as a data frame."""
        import pandas as pd
        from qgis.core import NULL

        layer = self.layer(name)
        rows = [[None if value == NULL else value for value in row.attributes()] for row in layer.getFeatures()]
        return pd.DataFrame(rows, columns=layer.fields().names())

    def raster(self, name="OUTPUT"):
        """A raster result as floats, NaN for no-data: (rows, columns), or (bands, rows, columns)."""
        from osgeo import gdal

        dataset = gdal.Open(self.results[name])
        values = dataset.ReadAsArray().astype(float)
        return np.where(values == dataset.GetRasterBand(1).GetNoDataValue(), np.nan, values)

    def report(self):
        return Path(self.results["REPORT"]).read_text(encoding="utf-8")


@pytest.fixture(scope="session")
def run(qgis_app):
    """`run("bmegrid", INPUT=..., TRANSFORM="log")` calls `processing.run`. A choice may be given by its first word.

    With `load=True` the layers are styled as if loaded into the project.
    """
    import processing
    from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputLayerDefinition, QgsProject

    def call(name, feedback=None, load=False, **parameters):
        algorithm = qgis_app.processingRegistry().algorithmById(f"entropia:{name}")
        for key, value in parameters.items():
            definition = algorithm.parameterDefinition(key)
            assert definition is not None, f"{name} has no parameter {key}"
            if definition.type() == "enum" and isinstance(value, str):
                parameters[key] = [label.partition(":")[0] for label in definition.options()].index(value)
            elif isinstance(value, Path):
                parameters[key] = str(value)
            elif isinstance(value, list):
                parameters[key] = [str(item) if isinstance(item, Path) else item for item in value]
            if load and definition.type() in ("sink", "rasterDestination"):
                parameters[key] = QgsProcessingOutputLayerDefinition(parameters[key], QgsProject.instance())
        feedback = feedback or QgsProcessingFeedback()
        context = QgsProcessingContext()
        context.setProject(QgsProject.instance())
        finish = {"onFinish": lambda *_, **__: True} if load else {}
        results = processing.run(algorithm.id(), parameters, feedback=feedback, context=context, **finish)
        outcome = Outcome(results, "", context)
        for destination, details in context.layersToLoadOnCompletion().items():
            if details.postProcessor():
                layer = Outcome({"OUTPUT": destination}, "", context).layer()
                details.postProcessor().postProcessLayer(layer, context, feedback)
        outcome.log = feedback.textLog()
        return outcome

    return call


@pytest.fixture(scope="session")
def make_layer(qgis_app):
    """`make_layer({"z": [...]}, x, y)` makes a memory layer: points, shapes from `wkt`, or a plain table."""
    from qgis.core import QgsCoordinateReferenceSystem, QgsFeature, QgsGeometry, QgsVectorLayer

    from entropia.processing.layers.output.feature_writer import _fields, _rows, point_geometries

    def make(columns, x=None, y=None, *, wkt=None, crs="EPSG:32632", name="samples"):
        arrays = {key: np.asarray(columns[key]) for key in columns}
        fields, rows = _fields(arrays), _rows(arrays.values())
        if wkt is not None:
            kind, geometries = wkt[0].split("(")[0].strip(), [QgsGeometry.fromWkt(text) for text in wkt]
        elif x is not None:
            kind, geometries = "Point", list(point_geometries(np.asarray(x, float), np.asarray(y, float)))
        else:
            kind, geometries = "None", [None] * len(rows)
        layer = QgsVectorLayer(kind, name, "memory")
        layer.setCrs(QgsCoordinateReferenceSystem(crs))
        layer.dataProvider().addAttributes(fields)
        layer.updateFields()
        features = []
        for geometry, row in zip(geometries, rows or [()] * len(geometries), strict=True):
            features.append(QgsFeature(layer.fields()))
            features[-1].setAttributes(list(row))
            if geometry is not None:
                features[-1].setGeometry(geometry)
        assert layer.dataProvider().addFeatures(features)[0]
        layer.updateExtents()
        return layer

    return make


@pytest.fixture
def refused():
    """`with refused("words"):` expects a clear message that matches, not a traceback."""
    from contextlib import contextmanager

    from qgis.core import QgsProcessingException

    @contextmanager
    def expect(pattern):
        with pytest.raises(QgsProcessingException, match=pattern) as caught:
            yield
        assert "Traceback" not in str(caught.value)

    return expect


@pytest.fixture(scope="session")
def qgis_process(tmp_path_factory):
    """`qgis_process("run", "entropia:bmegrid", "--", ...)` runs the real program, and gives what it printed."""
    profile = tmp_path_factory.mktemp("profile")
    headless.link_checkout(profile)
    return lambda *arguments: headless.qgis_process(profile, *map(str, arguments))


@pytest.fixture(scope="session")
def plugin_zip(qgis_app, tmp_path_factory):
    """The ZIP that `make zip` builds."""
    from entropia.tools import package

    archive = tmp_path_factory.mktemp("dist") / "entropia.zip"
    package.build(archive)
    return archive


@pytest.fixture
def make_raster(qgis_app, tmp_path):
    """`make_raster("rain", values)` writes a GeoTIFF of one or several bands, and gives its path."""
    from osgeo import gdal, gdal_array, osr

    def make(name, values, *, west=500_000, north=5_000_000, cell=100, crs="EPSG:32632", nodata=None, **more):
        """`more`: `bands` (descriptions), `scale`, `offset`, `geotransform`."""
        path = tmp_path / f"{name}.tif"
        path.parent.mkdir(exist_ok=True)
        dataset = gdal.GetDriverByName("GTiff").CreateCopy(str(path), gdal_array.OpenArray(np.array(values)))
        dataset.SetGeoTransform(more.get("geotransform", (west, cell, 0, north, 0, -cell)))
        dataset.SetProjection(crs and osr.GetUserInputAsWKT(crs))
        for index, description in enumerate(more.get("bands", [""] * dataset.RasterCount)):
            band = dataset.GetRasterBand(index + 1)
            band.SetDescription(description)
            band.SetScale(more.get("scale", 1))
            band.SetOffset(more.get("offset", 0))
            if nodata is not None:
                band.SetNoDataValue(nodata)
        return str(path)

    return make


@pytest.fixture(scope="session", autouse=True)
def _samples_as_shipped():
    """QGIS bumps a counter in each GeoPackage that it opens, which git would show as a change."""
    before = {file: file.read_bytes() for file in (ROOT / "resources" / "samples").glob("*.gpkg")}
    yield
    for file, content in before.items():
        if file.read_bytes() != content:
            file.write_bytes(content)
