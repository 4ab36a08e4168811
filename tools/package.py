"""Builds the ZIP that QGIS installs: `python tools/package.py dist/entropia.zip`."""

import argparse
import runpy
import zipfile
from collections.abc import Iterator, Mapping
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]

_SHIPPED = (
    "__init__.py",
    "plugin.py",
    "metadata.txt",
    ".bandit",
    "LICENSE",
    "README.md",
    "CHANGELOG.md",
    "algorithms/**/*.py",
    "processing/**/*.py",
    "ui/**/*.py",
    "resources/**/*",
    "help/images/**/*",
)
_CONTACTS = ("email", "repository", "tracker")  # the QGIS plugin repository requires them
_NOT_SHIPPED = (".ts", ".pyc", ".gpkg-wal", ".gpkg-shm", ".aux.xml", "~")


def shipped_files() -> Iterator[Path]:
    """The files of the work tree that a user needs, relative to its root."""
    for pattern in _SHIPPED:
        for file in ROOT.glob(pattern):
            name = file.relative_to(ROOT)
            hidden = "*" in pattern and any(part.startswith(".") or part == "__pycache__" for part in name.parts)
            if file.is_file() and not hidden and not file.name.endswith(_NOT_SHIPPED):
                yield name


def build(target: Path, contacts: Mapping[str, str] | None = None) -> None:
    """Write the plugin, with its manual as HTML, to `target`. The same tree always gives the same bytes.

    `contacts` are added to its metadata.
    """
    runpy.run_path(str(ROOT / "tools" / "headless.py"))["import_checkout"]()
    from entropia.tools import manual

    contents = {name.as_posix(): (ROOT / name).read_bytes() for name in shipped_files()}
    contents |= {f"help/{name}": page.encode() for name, page in manual.build().files.items()}
    lines = [f"{key}={value.replace('%', '%%')}\n" for key, value in (contacts or {}).items() if value]
    contents["metadata.txt"] += "".join(lines).encode()
    target.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(target, "w") as archive:
        for name in sorted(contents):
            entry = zipfile.ZipInfo(f"entropia/{name}")
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, contents[name], zipfile.ZIP_DEFLATED)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("target", type=Path)
    for contact in _CONTACTS:
        parser.add_argument(f"--{contact}", default="")
    given = vars(parser.parse_args())
    build(archive := given.pop("target"), given)
    print(f"Wrote {archive}. In QGIS, choose Plugins > Manage and Install Plugins > Install from ZIP.")
    if lacking := [contact.upper() for contact in _CONTACTS if not given[contact]]:
        print(f"To publish it in the QGIS plugin repository, give `make zip` these too: {', '.join(lacking)}.")
