"""Putting results in place, where an open file cannot be replaced. `make test-windows` runs this on Windows too."""

import importlib.util
import os
import sys
from pathlib import Path
from types import ModuleType

import numpy as np
import pytest

if importlib.util.find_spec("qgis") is None:  # no QGIS runs under Wine, and staging needs only Qt's lock file from it
    import PyQt6.QtCore

    sys.modules |= {"qgis": ModuleType("qgis"), "qgis.PyQt": PyQt6, "qgis.PyQt.QtCore": PyQt6.QtCore}

from entropia.algorithms.messages import InputError
from entropia.processing.layers.output.staging import Staging, require_replaceable

windows_only = pytest.mark.skipif(os.name != "nt", reason="other systems replace a file that is open")


def contents(folder):
    return {file.relative_to(folder): file.is_file() and file.read_bytes() for file in folder.rglob("*")}


@pytest.fixture
def staged(tmp_path):
    """New versions of three earlier files, and one more file, all ready to be committed."""
    staging = Staging()
    for name in ("a.txt", "b.txt", "c.txt"):
        (tmp_path / name).write_text(f"earlier {name}")
    (tmp_path / "a.txt.aux.xml").write_text("statistics")
    before = contents(tmp_path)
    for name in ("new.txt", "a.txt", "b.txt", "c.txt"):
        staging.path_for(tmp_path / name).write_text("new")
    return staging, before


def raster(path):
    import rasterio

    shape = {"width": 2, "height": 2, "count": 1, "dtype": "uint8", "transform": rasterio.Affine(2, 0, 0, 0, -2, 0)}
    with rasterio.open(path, "w", **shape) as dataset:
        dataset.write(np.eye(2, dtype="uint8"), 1)
    return rasterio.open(path)


def test_a_commit_replaces_the_files_and_drops_their_stale_sidecars(staged, tmp_path):
    staged[0].commit()
    staged[0].discard()
    assert contents(tmp_path) == {Path(f"{name}.txt"): b"new" for name in ("a", "b", "c", "new")}


@windows_only
def test_a_raster_that_gdal_holds_is_refused_before_the_work_and_replaced_once_closed(tmp_path):
    with raster(tmp_path / "sd.tif"), pytest.raises(InputError, match=r"sd\.tif' is open.*Remove its layer"):
        require_replaceable(tmp_path / "sd.tif")
    require_replaceable(tmp_path / "sd.tif")


@windows_only
@pytest.mark.parametrize("held", ["mean.tif", "sd.tif"])
@pytest.mark.parametrize("noticed", [True, False], ids=["during the run", "during the commit"])
def test_a_raster_that_gdal_opens_later_loses_no_earlier_file(tmp_path, monkeypatch, held, noticed):
    import rasterio

    staging, names = Staging(), ("mean.tif", "sd.tif")
    for name in names:
        raster(tmp_path / name).close()
    before = contents(tmp_path)
    for name in names:
        staging.path_for(tmp_path / name).write_text("new")
    if not noticed:
        monkeypatch.setattr(sys.modules[Staging.__module__], "require_replaceable", lambda _: None)
    with rasterio.open(tmp_path / held):
        with pytest.raises((InputError, PermissionError)):
            staging.commit()
        staging.discard()
        assert {name: (tmp_path / name).read_bytes() for name in names} == {str(k): v for k, v in before.items()}


@windows_only
def test_an_open_part_of_a_shapefile_is_named(tmp_path):
    with (tmp_path / "wells.dbf").open("w"), pytest.raises(InputError, match=r"wells\.dbf' is open"):
        require_replaceable(tmp_path / "wells.shp")


def fail_moves(monkeypatch, into, back):
    """The new file cannot be moved to `into`, and the earlier one cannot be moved back to `back`."""
    replace = Path.replace

    def refusing(origin, end):
        if end == (back if origin.parent.name == "earlier" else into):
            raise PermissionError("in use")
        return replace(origin, end)

    monkeypatch.setattr(Path, "replace", refusing)


@pytest.mark.parametrize("stuck", ["a.txt", "b.txt", "a.txt.aux.xml"])
def test_every_earlier_file_comes_back_even_if_a_step_of_the_undo_fails(staged, tmp_path, monkeypatch, stuck):
    staging, before = staged
    fail_moves(monkeypatch, tmp_path / "c.txt", tmp_path / stuck)
    with pytest.raises(PermissionError):
        staging.commit()
    staging.discard()
    assert contents(tmp_path) == before


def test_an_earlier_file_that_cannot_come_back_is_kept_and_named(staged, tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError("in use")

    staging, _ = staged
    fail_moves(monkeypatch, tmp_path / "c.txt", tmp_path / "b.txt")
    monkeypatch.setattr("shutil.copyfile", refuse)
    with pytest.raises(InputError, match=r"b\.txt' could not be put back") as caught:
        staging.commit()
    staging.discard()
    later = Staging()
    later.prepare(tmp_path)
    later.discard()
    assert Path(str(caught.value).split("'")[-2]).read_text() == "earlier b.txt"
    assert [(tmp_path / name).read_text() for name in ("a.txt", "c.txt")] == ["earlier a.txt", "earlier c.txt"]


def test_a_folder_that_denies_access_is_asked_only_once(tmp_path, monkeypatch):
    asked = []

    def deny(path, *_):
        asked.append(Path(path))
        raise PermissionError("Access is denied")

    monkeypatch.setattr(os, "mkdir", deny)
    with pytest.raises(InputError, match="Choose another folder"):
        Staging().prepare(tmp_path)
    assert [path.parent for path in asked].count(tmp_path) == 1


def test_results_are_written_in_folders_with_ordinary_permissions(tmp_path, monkeypatch):
    """On Windows, a folder made with the mode 0o700 passes that on to the files which are moved out of it."""
    modes, mkdir, staging = [], os.mkdir, Staging()
    monkeypatch.setattr(os, "mkdir", lambda path, mode=0o777: (modes.append(mode), mkdir(path, mode)))
    staging.path_for(tmp_path / "map.tif")
    staging.discard()
    assert set(modes) == {0o777}
