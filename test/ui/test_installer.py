"""Getting numba, in a real QGIS that lacks it. pip has no network here, only wheels of this environment's numba."""

import json
import os
import sys
import sysconfig
import zipfile
from importlib import metadata
from pathlib import Path

import numpy as np
import pytest

from entropia.tools import headless

ABSENT = ("numba", "llvmlite")


def python_without_numba(view):
    """Fill `view` with links to everything in this Python's prefix, but for numba and llvmlite."""
    prefix, packages = Path(sys.prefix), Path(sysconfig.get_path("purelib")).resolve()
    for folder in {packages, *packages.parents} - set(prefix.parents):
        (view / folder.relative_to(prefix)).mkdir(parents=True, exist_ok=True)
        for entry in folder.iterdir():
            if not packages.is_relative_to(entry) and not entry.name.startswith(ABSENT):
                (view / entry.relative_to(prefix)).symlink_to(entry)
    return view


def write_wheel(name, folder):
    package = metadata.distribution(name)
    info = f"{name}-{package.version}.dist-info"
    with zipfile.ZipFile(folder / f"{name}-{package.version}-py3-none-any.whl", "w") as wheel:
        for file in package.locate_file(name).rglob("*"):
            if file.is_file() and file.suffix != ".pyc":
                wheel.write(file, file.relative_to(package.locate_file("")))
        wheel.writestr(f"{info}/METADATA", package.read_text("METADATA") or package.read_text("PKG-INFO"))
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
        wheel.writestr(f"{info}/RECORD", "")


@pytest.fixture(scope="module")
def profile(tmp_path_factory):
    return tmp_path_factory.mktemp("用户 profile")


@pytest.fixture(scope="module")
def story(profile, tmp_path_factory, plugin_zip, make_layer):
    """What a user saw at each stage, in the desktop and then from `qgis_process`."""
    from qgis.core import QgsVectorFileWriter, QgsVectorFileWriterTask

    wheels = tmp_path_factory.mktemp("wheels")
    for name in ABSENT:
        write_wheel(name, wheels)
    wells = make_layer({"z": [1.0, 3.0, 2.0]}, [500_000, 501_000, 500_500], [5_000_000, 5_000_000, 5_001_000])
    assert QgsVectorFileWriterTask(wells, str(profile / "wells.gpkg"), QgsVectorFileWriter.SaveVectorOptions()).run()
    inputs = {"INPUT": "wells.gpkg", "VALUE": "z", "COVARIANCE": "exponential(1, 2000)", "CELL_SIZE": 100}
    (profile / "run.json").write_text(json.dumps(inputs))
    command = ["run", "entropia:bmegrid", "--", *(f"{key}={value}" for key, value in inputs.items()), "OUTPUT=cli.tif"]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONHOME", str(python_without_numba(tmp_path_factory.mktemp("python"))))
        patch.setenv("PYTHONNOUSERSITE", "1")
        patch.setenv("PIP_CONFIG_FILE", os.devnull)
        patch.setenv("PIP_NO_INDEX", "1")
        patch.setenv("PIP_FIND_LINKS", str(wheels))
        headless.install_zip(profile, plugin_zip)
        with pytest.raises(RuntimeError) as before:
            headless.qgis_process(profile, *command)
        headless.qgis_desktop(profile, Path(__file__).with_name("install_numba.py"))
        seen = json.loads((profile / "seen.json").read_text())
        assert seen["installed"]["ready"], seen["installed"]["log"]
        headless.qgis_process(profile, *command)

        (folder,) = (profile / "profiles/default/python/entropia-packages").iterdir()
        folder.rename(folder.with_name(folder.name.replace(sys.implementation.cache_tag, "cpython-39")))
        with pytest.raises(RuntimeError) as upgraded:
            headless.qgis_process(profile, *command)
    return seen | {"before": str(before.value), "upgraded": str(upgraded.value)}


def test_without_numba_the_provider_loads_and_asks_before_it_installs(story):
    asked = story["asked"]
    assert asked["messages"] == ["Entropia needs numba, which this QGIS lacks."]
    assert (asked["ready"], asked["busy"], asked["installed"]) == (False, False, [])
    assert "lacks: numba" in story["before"]
    assert "Traceback" not in story["before"]


def test_stopping_or_failing_leaves_nothing_and_a_failure_gives_the_manual_steps(story):
    assert story["stopped"]["installed"] == story["failed"]["installed"] == []
    assert story["stopped"]["log"].endswith("Nothing was installed.")
    assert "No matching distribution found for numba" in story["failed"]["log"]
    assert 'conda install -c conda-forge "numba>=0.59"' in story["failed"]["log"]


def test_installing_adds_numba_alone_and_leaves_numpy(story):
    after = story["installed"]
    assert after["installed"] == ["llvmlite", "numba"]
    assert after["numpy"] == story["asked"]["numpy"]
    assert after["numpy"][0] == np.__version__
    assert after["compiling"]
    assert after["messages"] == []


def test_then_bmegrid_runs_at_once_in_the_desktop_and_in_qgis_process(story, profile):
    from osgeo import gdal

    desktop, shell = (gdal.Open(str(profile / name)).ReadAsArray() for name in ("desktop.tif", "cli.tif"))
    np.testing.assert_array_equal(desktop, shell)
    assert 1 <= desktop.min() < 1.3
    assert 2.7 < desktop.max() <= 3


def test_packages_for_another_python_are_not_used(story):
    assert "lacks: numba" in story["upgraded"]


def test_compiling_rehearses_every_run_without_a_fault(qgis_app):
    from entropia.ui.installer.tasks import CompileTask

    task = CompileTask()
    task.work()
    assert task.progress() == 100


@pytest.mark.parametrize(
    ("platform", "words"),
    [
        ("win32", "\npython"),
        ("darwin", "python"),
        ("linux", "python3"),
    ],
)
def test_manual_steps_suit_the_platform_and_hold_numpy(qgis_app, platform, words):
    from entropia.processing.requirements import manual_steps

    steps = manual_steps(["numba", "pandas"], platform)
    assert words in steps
    assert f' -m pip install --user "numba>=0.59" "pandas>=2.0" numpy=={np.__version__}' in steps


def test_qgis_itself_is_never_taken_for_python(qgis_app, tmp_path, monkeypatch):
    from entropia.processing.requirements import interpreter

    programs = tmp_path / "QGIS.app" / "Contents" / "MacOS"
    (programs / "bin").mkdir(parents=True)
    monkeypatch.setattr(sys, "executable", str(programs / "QGIS"))
    monkeypatch.setattr(sys, "prefix", str(programs.with_name("Frameworks")))
    assert interpreter() is None
    (programs / "bin" / "python3").touch()
    assert interpreter() == programs / "bin" / "python3"
    for name in ("python3.12", "python"):
        (programs / name).touch()
    for running in ("QGIS", "python3.12"):
        monkeypatch.setattr(sys, "executable", str(programs / running))
        assert interpreter() == programs / "python"


def test_pip_gets_the_web_proxy_of_qgis(qgis_app):
    from qgis.PyQt.QtNetwork import QNetworkProxy

    from entropia.ui.installer.tasks import proxy_address

    proxy = QNetworkProxy(QNetworkProxy.ProxyType.HttpProxy, "proxy.invalid", 8080, "li", "a@b/c")
    assert proxy_address(proxy) == "http://li:a%40b%2Fc@proxy.invalid:8080"
    assert proxy_address(QNetworkProxy()) == ""
