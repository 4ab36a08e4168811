"""Results are written aside and moved into place at the end, so a failed run spoils no file."""

import shutil
import tempfile
from pathlib import Path

from ...algorithms.messages import InputError, tr

# What GDAL, SQLite and QGIS keep beside a file. Left from an earlier result, it would misdescribe the new one.
_SIDECARS = (".aux.xml", ".ovr", "-wal", "-shm")
_SHAPEFILE_SIDECARS = (".prj", ".qix", ".sbn", ".sbx")


class Staging:
    def __init__(self) -> None:
        self._folders: dict[Path, Path] = {}

    def path_for(self, destination: str | Path) -> Path:
        """A path of the same name in a hidden folder beside `destination`, so that moving it is atomic."""
        target = Path(destination).resolve()
        if target in self._folders:
            raise InputError(tr("Two results would both be written to '{file}'. Give each its own file.", file=target))
        if target.is_dir():
            raise InputError(tr("'{file}' is a folder. Give the result a file name.", file=target))
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            self._folders[target] = Path(tempfile.mkdtemp(prefix=".entropia-", dir=target.parent))
        except OSError as error:
            raise InputError(
                tr("Cannot write in '{folder}' ({cause}). Choose another folder.", folder=target.parent, cause=error)
            ) from error
        return self._folders[target] / target.name

    def commit(self) -> None:
        """Move every result into place. If one cannot be moved, put back all that were replaced."""
        moves: list[tuple[Path, Path]] = []
        for target, folder in self._folders.items():
            written = list(folder.iterdir())
            if not written:
                continue
            stale = {target.with_name(target.name + suffix) for suffix in _SIDECARS}
            if target.suffix.lower() == ".shp":
                stale.update(target.with_suffix(suffix) for suffix in _SHAPEFILE_SIDECARS)
            stale.update(target.with_name(file.name) for file in written)
            earlier = Path(tempfile.mkdtemp(dir=folder))
            moves += [(file, earlier / file.name) for file in stale if file.exists()]
            moves += [(file, target.with_name(file.name)) for file in written]
        for done, (origin, end) in enumerate(moves):
            try:
                origin.replace(end)
            except OSError:
                for back, moved in reversed(moves[:done]):
                    moved.replace(back)
                raise

    def discard(self) -> None:
        for folder in self._folders.values():
            shutil.rmtree(folder, ignore_errors=True)
        self._folders.clear()
