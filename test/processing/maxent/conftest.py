"""The data that the Maxent tests share."""

import numpy as np
import pytest

from entropia.algorithms.maxent import synthetic


@pytest.fixture(scope="session")
def island():
    return synthetic.island()


@pytest.fixture(scope="session")
def files(qgis_app, tmp_path_factory):
    from entropia.processing.maxent.sample import write_island

    return write_island(tmp_path_factory.mktemp("island"))


@pytest.fixture(scope="session")
def data(files):
    predictors = [files[name] for name in ("temperature", "rain", "noise")]
    return {"INPUT": files["occurrences"], "PREDICTORS": predictors, "CATEGORICAL": [files["soil"]]}


@pytest.fixture(scope="session")
def fitted(run, data, tmp_path_factory):
    """The default model of the island."""
    folder = tmp_path_factory.mktemp("fitted")
    names = {"OUTPUT": "map.tif", "OUTPUT_MODEL": "model.json", "OUTPUT_LAMBDAS": "model.lambdas"}
    return run("maxent", **data, **{name: folder / file for name, file in names.items()})


@pytest.fixture
def on_island(make_raster, island):
    """`on_island("name", values)` writes a raster on the island's grid."""
    place = {"crs": synthetic.CRS, "geotransform": island.grid.geotransform}
    return lambda name, values, **more: make_raster(name, np.asarray(values, np.float32), **place, **more)


@pytest.fixture
def points(make_layer):
    return lambda x, y, **columns: make_layer(columns, x, y, crs=synthetic.CRS)


@pytest.fixture(scope="session")
def bradypus(shared):
    folder = shared / "data" / "bradypus"
    layers = {"PREDICTORS": sorted(folder.glob("bio[0-9]*.tif")), "CATEGORICAL": [folder / "biome.tif"]}
    return {"INPUT": folder / "bradypus.csv", **layers}
