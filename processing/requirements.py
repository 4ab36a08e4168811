"""The Python packages that the algorithms need and QGIS may lack, and the place in the profile that can hold them."""

import importlib
import os
import re
import shlex
import sys
import sysconfig
from functools import cache
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from qgis.core import QgsApplication

from ..algorithms.core.host import compiling_obstacle
from ..algorithms.messages import tr

REQUIRED = {
    "numpy": "1.24",
    "scipy": "1.10",
    "pandas": "2.0",
    "numba": "0.59",
    "shapely": "2.0",
    "pyproj": "3.4",
    "matplotlib": "3.6",
    "jinja2": "3.0",
}
"""Each package's name, and the oldest version that will do."""


def missing_packages() -> list[str]:
    return [name for name in REQUIRED if find_spec(name) is None]


def installed_version(name: str) -> str | None:
    """The version of the copy that Python would import, found without importing it."""
    spec = find_spec(name)
    return _version_beside(name, str(Path(spec.origin).parents[1])) if spec and spec.origin else None


@cache
def _version_beside(name: str, folder: str) -> str | None:
    return next((package.version for package in metadata.distributions(name=name, path=[folder])), None)


def outdated_packages() -> dict[str, str]:
    """The version of each package that is older than `REQUIRED` says."""
    versions = {name: installed_version(name) for name in REQUIRED}
    return {name: found for name, found in versions.items() if found and _release(found) < _release(REQUIRED[name])}


def _release(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:2]]


def obstacle() -> str:
    """Why no algorithm can run in this QGIS, and the way out. It is empty when they can."""
    return lasting_obstacle() or (how_to_get(missing) if (missing := missing_packages()) else "")


def lasting_obstacle() -> str:
    """An obstacle that installing into the profile cannot lift, since the profile never hides what QGIS brings."""
    if reason := compiling_obstacle():
        return reason
    outdated = outdated_packages()
    if not outdated:
        return ""
    lines = [
        tr(
            "Entropia needs {name} {needed} or later, and this QGIS has {found}.",
            name=name,
            needed=REQUIRED[name],
            found=found,
        )
        for name, found in outdated.items()
    ]
    if "numpy" in outdated:
        return "\n".join([*lines, tr("numpy belongs to QGIS itself. Install a newer build of QGIS.")])
    return "\n".join([*lines, manual_steps([*outdated, *missing_packages()], platform())])


def numpy_version() -> str:
    import numpy

    return numpy.__version__


def packages_home() -> Path:
    return Path(QgsApplication.qgisSettingsDirPath(), "python", "entropia-packages")


def packages_folder() -> Path:
    """Compiled packages suit one Python and one release of numpy, so after a change of either they are missing again.

    Each installation is a folder of its own in here, which appears whole or not at all.
    """
    release = ".".join(numpy_version().split(".")[:2])
    return packages_home() / f"{sys.implementation.cache_tag}-{sysconfig.get_platform()}-numpy{release}"


def use_profile_packages() -> None:
    """Put the profile's packages last on the path, where they can hide none of those that QGIS brings."""
    if packages_home().is_dir() and packages_folder().is_dir():
        sys.path += [str(folder) for folder in sorted(packages_folder().iterdir()) if str(folder) not in sys.path]
        importlib.invalidate_caches()


def interpreter() -> Path | None:
    """The program that runs the Python inside QGIS. On Windows and macOS `sys.executable` is QGIS itself."""
    running, prefix = Path(sys.executable), Path(sys.prefix)
    wrapper = running.with_name("python")
    if running.parent.match("Contents/MacOS") and wrapper.is_file():
        return wrapper  # it sets PYTHONHOME, without which the bare Python of a macOS bundle cannot start
    if running.name.lower().startswith("python"):
        return running
    names = ["python.exe"] if os.name == "nt" else ["python{}.{}".format(*sys.version_info), "python3", "python"]
    folders = (prefix, prefix / "bin", running.parent, running.parent / "bin")
    return next((folder / name for folder in folders for name in names if (folder / name).is_file()), None)


def platform() -> str:
    """How this QGIS was installed: "conda", or else `sys.platform`."""
    return "conda" if Path(sys.prefix, "conda-meta").is_dir() else sys.platform


def manual_steps(packages: list[str], where: str) -> str:
    """How to install `packages` by hand, `where` being a `platform()`."""
    names = " ".join(f'"{name}>={REQUIRED[name]}"' for name in packages)
    system = " ".join(f"python3-{name}" for name in packages)
    pip = f"-m pip install --user {names}" + ("" if "numpy" in packages else f" numpy=={numpy_version()}")
    if where == "conda":
        steps = tr(
            "In the environment that holds QGIS, run:\n{command}", command=f"conda install -c conda-forge {names}"
        )
    elif where == "win32":
        steps = tr(
            "Run the OSGeo4W setup, choose Advanced Install and select {system}. "
            "Or open the OSGeo4W Shell from the Start menu and run:\n{command}",
            system=system,
            command=f"python {pip}",
        )
    elif where == "darwin":
        python = shlex.quote(str(interpreter() or "/Applications/QGIS.app/Contents/MacOS/python"))
        steps = tr("Open Terminal and run:\n{command}", command=f"{python} {pip}")
    else:
        # A distribution's own packages are often too old. The variable lets pip add newer ones to the user's folder.
        steps = tr("Open Terminal and run:\n{command}", command=f"PIP_BREAK_SYSTEM_PACKAGES=1 python3 {pip}")
    return steps + "\n" + tr("Then restart QGIS.")


def how_to_get(packages: list[str]) -> str:
    offer = tr(
        "Entropia needs Python packages that this QGIS lacks: {names}. To install them into your profile, choose "
        "Plugins > Entropia > Python packages in QGIS. Or install them by hand.",
        names=", ".join(packages),
    )
    return f"{offer}\n{manual_steps(packages, platform())}"
