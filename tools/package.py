"""Builds the ZIP that QGIS installs: `python tools/package.py dist/entropia.zip`."""

import runpy
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

_SHIPPED = (
    "__init__.py",
    "plugin.py",
    "metadata.txt",
    "LICENSE",
    "README.md",
    "CHANGELOG.md",
    "algorithms/**/*.py",
    "processing/**/*.py",
    "ui/**/*.py",
    "resources/**/*",
    "help/images/**/*",
)
_NOT_SHIPPED = (".ts", ".pyc", ".gpkg-wal", ".gpkg-shm", ".aux.xml", "~")


def shipped_files() -> Iterator[Path]:
    """The files of the work tree that a user needs, relative to its root."""
    for pattern in _SHIPPED:
        for file in ROOT.glob(pattern):
            name = file.relative_to(ROOT)
            hidden = any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            if file.is_file() and not hidden and not file.name.endswith(_NOT_SHIPPED):
                yield name


def build(target: Path) -> None:
    """Write the plugin, with its manual as HTML, to `target`. The same tree always gives the same bytes."""
    runpy.run_path(str(ROOT / "tools" / "headless.py"))["import_checkout"]()
    from entropia.tools import manual

    contents = {name.as_posix(): (ROOT / name).read_bytes() for name in shipped_files()}
    contents |= {f"help/{name}": page.encode() for name, page in manual.build().files.items()}
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(contents):
            entry = zipfile.ZipInfo(f"entropia/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, contents[name], zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    build(Path(sys.argv[1]))
    print(f"Wrote {sys.argv[1]}. In QGIS, choose Plugins > Manage and Install Plugins > Install from ZIP.")
