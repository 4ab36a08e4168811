"""Results are written aside and moved into place at the end, so a failed run spoils no file."""

from __future__ import annotations

import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from qgis.PyQt.QtCore import QLockFile

from ....algorithms.messages import InputError, tr

# What GDAL, SQLite and QGIS keep beside a file. Left from an earlier result, it would misdescribe the new one.
_SIDECARS = (".aux.xml", ".ovr", "-wal", "-shm")
_SHAPEFILE_SIDECARS = (".prj", ".qix", ".sbn", ".sbx")
_SHAPEFILE_PARTS = (".dbf", ".shx", ".cpg")
_WAIT_MS = 100
_PREFIX, _LOCK, _EARLIER = ".entropia-", "lock", "earlier"

Replaced = list[tuple[Path, Path | None]]
"""Each path that a commit has changed, with the place where its earlier file is kept, if it had one."""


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
                hidden = new_folder(folder, _PREFIX)
            except OSError as error:
                raise InputError(
                    "Cannot write in '{folder}' ({cause}). Choose another folder.", folder=folder, cause=error
                ) from error
            self._hidden[folder] = hidden, _lock(hidden / _LOCK)
            self._hidden[folder][1].tryLock(0)
        return self._hidden[folder][0]

    def path_for(self, destination: str | Path) -> Path:
        """Where to write the file that is to replace `destination`."""
        target = Path(destination).resolve()
        if target in self._files or target in self._layers:
            raise _twice(target)
        require_replaceable(target)
        self._files[target] = new_folder(self.prepare(target.parent))
        return self._files[target] / target.name

    def path_for_layer(self, package: Path, table: str) -> Path:
        """Where to write a GeoPackage whose one layer is to become `table` of `package`."""
        target = package.resolve()
        layers = self._layers.setdefault(target, {})
        if target in self._files or table.casefold() in map(str.casefold, layers):
            raise _twice(target)
        layers[table] = new_folder(self.prepare(target.parent)) / "layer.gpkg"
        return layers[table]

    @contextmanager
    def taking_turns(self, waiting: Callable[[], None]) -> Iterator[list[Path]]:
        """Keep other runs, in any process, from committing to this run's GeoPackages. Gives those that it replaces.

        `waiting` is called again and again while another run has one, and may raise.
        """
        whole = [path for path in self._files if path.suffix.lower() == ".gpkg"]
        with ExitStack() as locks:
            for package in sorted([*whole, *self._layers]):  # in one order, so that no two runs wait for each other
                lock = _lock(package.with_name(f"{_PREFIX}{package.name}.{_LOCK}"))
                while not lock.tryLock(_WAIT_MS) and lock.error() == QLockFile.LockError.LockFailedError:
                    waiting()
                locks.callback(lock.unlock)
            yield whole

    def commit(self) -> None:
        """Move every result into place. If one cannot be moved, put back all that were replaced."""
        for target in self._files:  # one may have been opened during the run
            require_replaceable(target)
        replaced: Replaced = []
        try:
            with ExitStack() as transactions:
                for target, layers in self._layers.items():
                    self._add_layers(target, layers, transactions)
                for target, folder in self._files.items():
                    _move_in(list(folder.iterdir()), target, folder.parent / _EARLIER, replaced)
        except BaseException as error:
            self._undo(replaced, error)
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

    def _add_layers(self, package: Path, layers: dict[str, Path], transactions: ExitStack) -> None:
        """A GeoPackage that exists takes its layers when `transactions` ends well. A new one is staged as a file."""
        from .geopackage import adding_layers

        if package.exists():
            transactions.enter_context(adding_layers(package, layers))
        else:
            self._files[package] = new_folder(self.prepare(package.parent))
            with adding_layers(self._files[package] / package.name, layers):
                pass

    def _undo(self, replaced: Replaced, cause: BaseException) -> None:
        """Try every step, whatever became of the others. An earlier file that cannot go back is never deleted."""
        faults = []
        for path, kept in reversed(replaced):
            try:
                _restore(path, kept)
            except OSError:
                if kept is None:
                    faults.append(tr("'{file}' is from this run, and could not be removed.", file=path))
                    continue
                faults.append(tr("'{file}' could not be put back. It is kept as '{copy}'.", file=path, copy=kept))
                if held := self._hidden.pop(path.parent, None):
                    held[1].unlock()  # no run clears a folder that has no lock
        if faults:
            raise InputError(" ".join([tr("The results could not be saved ({cause}).", cause=cause), *faults]))


def new_folder(parent: Path, prefix: str = "") -> Path:
    """A new folder with the ordinary permissions of `parent`.

    Not `tempfile.mkdtemp`. On Windows that retries for ever where it may not write, and the files that are moved out
    of its folder stay closed to the owner's colleagues.
    """
    folder = parent / (prefix + secrets.token_hex(4))
    folder.mkdir()
    return folder


def require_replaceable(target: Path) -> None:
    """Refuse a destination that is a folder, is read-only, or is held open on a system that then protects it."""
    if target.is_dir():
        raise InputError("'{file}' is a folder. Give the result a file name.", file=target)
    parts = [target.with_suffix(suffix) for suffix in _SHAPEFILE_PARTS if target.suffix.lower() == ".shp"]
    for file in filter(Path.exists, [target, *parts, *_sidecars(target)]):
        require_writable(file)
        try:
            file.rename(file)  # changes nothing, and fails where replacing would
        except OSError as error:
            raise InputError(
                "'{file}' is open in QGIS or in another program, so it cannot be replaced. Remove its layer from "
                "the project or close that program, or give the result another name.",
                file=file,
            ) from error


def require_writable(file: Path) -> None:
    if file.exists() and not os.access(file, os.W_OK):
        raise InputError("'{file}' is read-only. Make it writable, or give the result another name.", file=file)


def _twice(target: Path) -> InputError:
    return InputError("Two results would both be written to '{file}'. Give each its own file.", file=target)


def _sidecars(target: Path) -> set[Path]:
    sidecars = {target.with_name(target.name + suffix) for suffix in _SIDECARS}
    if target.suffix.lower() == ".shp":
        sidecars.update(target.with_suffix(suffix) for suffix in _SHAPEFILE_SIDECARS)
    return sidecars


def _move_in(written: list[Path], target: Path, earlier: Path, replaced: Replaced) -> None:
    if not written:
        return
    for file in written:
        _require_room(file)
    replacements = {target.with_name(file.name): file for file in written}
    earlier.mkdir(exist_ok=True)
    for path in (*(_sidecars(target) - replacements.keys()), *replacements):
        kept, new = earlier / path.name, replacements.get(path)
        if path.exists() and not kept.exists() and not (new and _linked(path, kept)):
            path.replace(kept)
            replaced.append((path, kept))
            if new:
                new.replace(path)
        elif new:
            new.replace(path)
            replaced.append((path, kept if kept.exists() else None))


def _restore(path: Path, kept: Path | None) -> None:
    if kept is None:
        path.unlink(missing_ok=True)
    elif kept.exists():
        try:
            kept.replace(path)
        except OSError:  # a file that is held open can often still be written
            shutil.copyfile(kept, path)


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


def _lock(file: Path) -> QLockFile:
    lock = QLockFile(str(file))
    lock.setStaleLockTime(0)  # stale only when its process has gone
    return lock


def _clear_abandoned(folder: Path) -> None:
    """Remove what a killed run left, after putting back any file that it had moved aside and not yet replaced."""
    for found in folder.glob(f"{_PREFIX}*/{_LOCK}"):
        hidden = found.parent
        if (lock := _lock(found)).tryLock(0):
            with suppress(OSError):
                for kept in hidden.glob(f"{_EARLIER}/*"):
                    if not (folder / kept.name).exists() and not kept.name.endswith(_SIDECARS + _SHAPEFILE_SIDECARS):
                        kept.replace(folder / kept.name)
                lock.unlock()
                shutil.rmtree(hidden)
