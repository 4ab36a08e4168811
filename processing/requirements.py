"""The Python packages that the algorithms need and QGIS may lack."""

from importlib.util import find_spec

from ..algorithms.messages import tr

REQUIRED = ("numpy", "scipy", "pandas", "numba", "shapely", "pyproj", "matplotlib", "jinja2")


def missing_packages() -> list[str]:
    return [name for name in REQUIRED if find_spec(name) is None]


def how_to_get(packages: list[str]) -> str:
    return tr(
        "Entropia needs Python packages that this QGIS lacks: {names}. Install them, then restart QGIS. "
        "Windows: run the OSGeo4W setup and select {system}. Debian or Ubuntu: sudo apt install {system}. "
        "conda: conda install -c conda-forge {names}. macOS and others: with the Python of QGIS, run "
        "python3 -m pip install --user {names} numpy==<the version that QGIS has>.",
        names=" ".join(packages),
        system=" ".join(f"python3-{name}" for name in packages),
    )
