"""Each way to install gives the same map, away from the checkout."""

import os
import shutil
import site
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal

from entropia.tools import headless, package

ROOT = Path(__file__).resolve().parents[1]
MEUSE = ROOT / "resources" / "samples" / "meuse.gpkg"
SETTINGS = {"VALUE": "zinc", "COVARIANCE": "nugget(0.05) + spherical(0.59, 900)", "TRANSFORM": 2, "CELL_SIZE": 200}
EXTENT = "178600,181400,329800,333600"

FROM_ARRAYS = f"""
import importlib.util, sys
import numpy as np
from entropia.algorithms.bme import Estimator, Grid, Model, Observations, estimate_grid, fit_model, parse_covariance
assert importlib.util.find_spec("qgis") is None and sys.argv[1] in sys.modules["entropia"].__file__
data = Observations.of(*np.load("meuse.npy"), crs="EPSG:28992")
model = fit_model(data, Model(covariance=parse_covariance({SETTINGS["COVARIANCE"]!r})), transform="log").model
np.save("map.npy", estimate_grid(Estimator(data, model), Grid.covering(178600, 329800, 181400, 333600, 200))["mean"][0])
"""


@pytest.fixture(scope="module")
def expected(run):
    return run("bmegrid", INPUT=MEUSE, **SETTINGS, EXTENT=EXTENT, OUTPUT="TEMPORARY_OUTPUT").raster()


def test_the_zip_runs_in_a_clean_profile_and_compiles_only_once(plugin_zip, expected, tmp_path, monkeypatch):
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    with zipfile.ZipFile(plugin_zip) as archive:
        archive.extractall(headless.plugins_folder(tmp_path))
    headless.qgis_process(tmp_path, "plugins", "enable", "entropia")
    parameters = SETTINGS | {"INPUT": MEUSE, "EXTENT": EXTENT, "OUTPUT": tmp_path / "map.tif"}
    command = ["run", "entropia:bmegrid", "--", *(f"{name}={value}" for name, value in parameters.items())]
    assert "Compiling" in headless.qgis_process(tmp_path, *command)
    assert "Compiling" not in headless.qgis_process(tmp_path, *command)
    np.testing.assert_array_equal(gdal.Open(str(tmp_path / "map.tif")).ReadAsArray(), expected)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_pip_gives_the_same_map_from_arrays_without_qgis(source, expected, tmp_path):
    clone, target = tmp_path / "some-clone", tmp_path / "installed"
    for name in (*package.shipped_files(), Path("pyproject.toml")):
        (clone / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, clone / name)

    def call(*command, folder=tmp_path, **variables):
        subprocess.run([*map(str, command)], cwd=folder, env=os.environ | variables, check=True)

    offline = "--quiet", "--no-deps", "--no-index", "--no-build-isolation"
    if source == "wheel":
        call(sys.executable, "-m", "pip", "wheel", *offline, clone)
        (address,) = tmp_path.glob("qgis_entropia-*.whl")
    else:
        for command in ("init -q", "add -A", "-c user.name=test -c user.email=test@example.org commit -qm all"):
            call("git", *command.split(), folder=clone)
        address = f"git+{clone.as_uri()}"
    call(sys.executable, "-m", "pip", "install", *offline, "--target", target, address)

    dataset = gdal.OpenEx(str(MEUSE))
    rows = [(*row.geometry().GetPoint_2D(), row["zinc"]) for row in dataset.GetLayer()]
    np.save(tmp_path / "meuse.npy", np.transpose(rows))
    # Without `site`, nothing adds QGIS's own folders to the path.
    libraries = os.pathsep.join([str(target), *site.getsitepackages()])
    call(sys.executable, "-S", "-c", FROM_ARRAYS, target, PYTHONPATH=libraries)
    np.testing.assert_allclose(np.load(tmp_path / "map.npy"), expected, rtol=1e-6)
