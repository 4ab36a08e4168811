"""Starts QGIS without a window and with this checkout as the plugin, for the tests, benchmarks and demo."""

import atexit
import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]


def import_checkout() -> None:
    """Make the checkout importable as `entropia`, whatever its folder is called."""
    # On the path, the checkout's processing/ would hide the one in QGIS.
    sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]
    # conda's PROJ would download datum grids, and give no coordinates at all where it cannot.
    os.environ["PROJ_NETWORK"] = "OFF"
    if "entropia" not in sys.modules:
        spec = importlib.util.spec_from_file_location("entropia", ROOT / "__init__.py")
        assert spec and spec.loader
        sys.modules["entropia"] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(sys.modules["entropia"])


@cache
def start_qgis() -> tuple[Any, Any]:
    """The application and the loaded plugin. Unless QGIS_CUSTOM_CONFIG_PATH is set, the profile is thrown away."""
    import_checkout()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    from qgis.core import QgsApplication

    profile = tempfile.mkdtemp(prefix="entropia-profile-")
    atexit.register(shutil.rmtree, profile, ignore_errors=True)
    os.environ.setdefault("QGIS_CUSTOM_CONFIG_PATH", profile)  # QGIS ignores a folder given to the constructor
    application = QgsApplication([], True)
    application.initQgis()
    from processing.core.Processing import Processing

    Processing.initialize()
    plugin = sys.modules["entropia"].classFactory(None)
    plugin.initProcessing()
    return application, plugin


def profile_environment(folder: Path) -> dict[str, str]:
    """Environment variables that give a `qgis_process` its own profile in `folder`."""
    return {**os.environ, "QGIS_CUSTOM_CONFIG_PATH": str(folder), "QT_QPA_PLATFORM": "offscreen"}


def plugins_folder(folder: Path) -> Path:
    """Where the profile in `folder` keeps its plugins."""
    plugins = folder / "profiles" / "default" / "python" / "plugins"
    plugins.mkdir(parents=True, exist_ok=True)
    return plugins


def qgis_process(folder: Path, *arguments: str) -> str:
    """Run `qgis_process` with the profile in `folder`, and give what it printed."""
    command = ["qgis_process", *arguments]
    done = subprocess.run(command, env=profile_environment(folder), cwd=folder, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise RuntimeError(done.stdout + done.stderr)
    return done.stdout


def link_checkout(folder: Path) -> None:
    """Enable the checkout as a plugin of the profile in `folder`."""
    (plugins_folder(folder) / "entropia").symlink_to(ROOT)
    qgis_process(folder, "plugins", "enable", "entropia")


def install_zip(folder: Path, archive: Path) -> None:
    """Unpack and enable the built plugin in the profile in `folder`."""
    shutil.unpack_archive(archive, plugins_folder(folder))
    qgis_process(folder, "plugins", "enable", "entropia")


_HAS_XVFB = shutil.which("xvfb-run") is not None

_OFFLINE = r"""
[fonts]
downloadMissingFonts=false
[qgis]
checkVersion=false
[core]
httpsfeedqgisorg\disabled=true
NewsFeed\httpsfeedqgisorg\disabled=true
[plugin-manager]
automatically-check-for-updates=false
"""

# QGIS runs this before its event loop starts, and would answer an exception with a dialog that waits for ever.
_DESKTOP = """
import os, runpy, sys, traceback
from qgis.PyQt.QtCore import QTimer

def fail(*error):
    os.write(2, "".join(traceback.format_exception(*error)).encode())
    os._exit(1)

def play():
    sys.excepthook = fail
    runpy.run_path({script!r}, run_name="__main__")
    os._exit(0)

QTimer.singleShot(0, play)
"""


def qgis_desktop(folder: Path, script: Path, *options: str, seconds: float = 600, xvfb: bool = _HAS_XVFB) -> None:
    """Run `script` inside the QGIS desktop, offline, with the profile in `folder` as working folder.

    With `xvfb` it has a real window on a virtual display. Otherwise it is off screen, where QGIS 3.40 crashes.
    """
    settings = plugins_folder(folder).parents[1] / "QGIS"
    settings.mkdir(exist_ok=True)
    for name in ("QGIS3.ini", "QGIS4.ini"):
        with (settings / name).open("a") as file:
            file.write(_OFFLINE)
    (folder / "start.py").write_text(_DESKTOP.format(script=str(script)), encoding="utf-8")
    command = ["qgis", "--nologo", "--noversioncheck", "--profiles-path", str(folder), "--code", "start.py", *options]
    environment = profile_environment(folder) | {"PROJ_NETWORK": "OFF", "DISPLAY": "none"}  # QGIS insists on a DISPLAY
    if xvfb:
        # Ended from within, so that the display goes with it.
        command = ["xvfb-run", "-a", "-s", "-screen 0 1760x1000x24 -dpi 96", "timeout", f"{0.9 * seconds:g}", *command]
        environment |= {"QT_QPA_PLATFORM": "xcb"}
    done = subprocess.run(command, env=environment, cwd=folder, capture_output=True, errors="replace", timeout=seconds)
    if done.returncode:
        raise RuntimeError(f"QGIS ended with {done.returncode}:\n{done.stdout}{done.stderr}")
