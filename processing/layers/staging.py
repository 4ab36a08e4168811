"""Results are written aside and moved into place at the end, so a failed run spoils no file."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from qgis.PyQt.QtCore import QLockFile

from ...algorithms.messages import InputError, tr

# What GDAL, SQLite and QGIS keep beside a file. Left from an earlier result, it would misdescribe the new one.
_SIDECARS = (".aux.xml", ".ovr", "-wal", "-shm")
_SHAPEFILE_SIDECARS = (".prj", ".qix", ".sbn", ".sbx")
_PREFIX, _LOCK, _EARLIER = ".entropia-", "lock", "earlier"


class Staging:
    """Each destination folder gets one hidden folder, locked while the run lives. The next run clears a dead one's."""

    def __init__(self) -> None:
        self._hidden: dict[Path, tuple[Path, QLockFile]] = {}
        self._files: dict[Path, Path] = {}
        self._layers: dict[Path, dict[str, Path]] = {}
        self._made: list[Path] = []

    def prepare(self, folder: Path) -> Path:
        """The hidden folder inside `folder`, from which moving a file is atomic."""
        if folder not in self._hidden:
            try:
                self._made += [parent for parent in (*reversed(folder.parents), folder) if not parent.exists()]
                folder.mkdir(parents=True, exist_ok=True)
                _clear_abandoned(folder)
                hidden = Path(tempfile.mkdtemp(prefix=_PREFIX, dir=folder))
            except OSError as error:
                raise InputError(
                    tr("Cannot write in '{folder}' ({cause}). Choose another folder.", folder=folder, cause=error)
                ) from error
            self._hidden[folder] = hidden, _lock(hidden)
            self._hidden[folder][1].tryLock(0)
        return self._hidden[folder][0]

    def path_for(self, destination: str | Path) -> Path:
        """Where to write the file that is to replace `destination`."""
        target = Path(destination).resolve()
        if target in self._files or target in self._layers:
            raise _twice(target)
        if target.is_dir():
            raise InputError(tr("'{file}' is a folder. Give the result a file name.", file=target))
        self._files[target] = Path(tempfile.mkdtemp(dir=self.prepare(target.parent)))
        return self._files[target] / target.name

    def path_for_layer(self, package: Path, table: str) -> Path:
        """Where to write a GeoPackage whose one layer is to become `table` of `package`."""
        target = package.resolve()
        layers = self._layers.setdefault(target, {})
        if target in self._files or table.casefold() in map(str.casefold, layers):
            raise _twice(target)
        layers[table] = Path(tempfile.mkdtemp(dir=self.prepare(target.parent))) / "layer.gpkg"
        return layers[table]

    def commit(self) -> None:
        """Move every result into place. If one cannot be moved, put back all that were replaced."""
        undo: list[Callable[[], object]] = []
        try:
            for target, folder in self._files.items():
                _move_in(list(folder.iterdir()), target, folder.parent / _EARLIER, undo)
            for target, layers in self._layers.items():
                from .geopackage import add_layers

                if target.exists():
                    add_layers(target, layers)
                else:
                    add_layers(new := self._hidden[target.parent][0] / target.name, layers)
                    _move_in([new], target, new.parent / _EARLIER, undo)
        except BaseException:
            for step in reversed(undo):
                step()
            raise
        self._made.clear()

    def discard(self) -> None:
        for hidden, lock in self._hidden.values():
            shutil.rmtree(hidden / _EARLIER, ignore_errors=True)
            lock.unlock()
            shutil.rmtree(hidden, ignore_errors=True)
        for folder in reversed(self._made):
            with suppress(OSError):
                folder.rmdir()
        self._hidden, self._files, self._layers, self._made = {}, {}, {}, []


def _twice(target: Path) -> InputError:
    return InputError(tr("Two results would both be written to '{file}'. Give each its own file.", file=target))


def _move_in(written: list[Path], target: Path, earlier: Path, undo: list[Callable[[], object]]) -> None:
    if not written:
        return
    for file in written:
        _require_room(file)
    stale = {target.with_name(target.name + suffix) for suffix in _SIDECARS}
    if target.suffix.lower() == ".shp":
        stale.update(target.with_suffix(suffix) for suffix in _SHAPEFILE_SIDECARS)
    replacements = {target.with_name(file.name): file for file in written}
    earlier.mkdir(exist_ok=True)
    for end in (*(stale - replacements.keys()), *replacements):
        kept, new = earlier / end.name, replacements.get(end)
        if end.exists() and not kept.exists():
            if not (new and _linked(end, kept)):
                end.replace(kept)
            undo.append(partial(kept.replace, end))
        elif new and not end.exists():
            undo.append(partial(end.unlink, missing_ok=True))
        if new:
            new.replace(end)


def _linked(file: Path, other_name: Path) -> bool:
    """With a second name to undo by, a file is never absent, even if QGIS is killed. Not all disks allow one."""
    with suppress(OSError):
        os.link(file, other_name)
    return other_name.exists()


def _require_room(file: Path) -> None:
    """Some of GDAL's formats say nothing when the disk fills up. A file that was cut short cannot grow by a byte."""
    if file.is_file():
        with file.open("ab", buffering=0) as stream:
            size = stream.tell()
            stream.write(b"\0")
            stream.truncate(size)


def _lock(hidden: Path) -> QLockFile:
    lock = QLockFile(str(hidden / _LOCK))
    lock.setStaleLockTime(0)  # stale only when its process has gone
    return lock


def _clear_abandoned(folder: Path) -> None:
    """Remove what a killed run left, after putting back any file that it had moved aside and not yet replaced."""
    for found in folder.glob(f"{_PREFIX}*/{_LOCK}"):
        hidden = found.parent
        if (lock := _lock(hidden)).tryLock(0):
            with suppress(OSError):
                for kept in hidden.glob(f"{_EARLIER}/*"):
                    if not (folder / kept.name).exists() and not kept.name.endswith(_SIDECARS + _SHAPEFILE_SIDECARS):
                        kept.replace(folder / kept.name)
                lock.unlock()
                shutil.rmtree(hidden)
