"""Runs pip so that it adds packages to the profile and changes none that QGIS has.

Left to itself, `pip install --target` brings a second numpy, which breaks scipy and GDAL. So pip first only plans,
held to the versions in use, and then fetches just what is new, without dependencies.
"""

from __future__ import annotations

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from ...algorithms.messages import CancelledError, tr
from ...processing import requirements
from ...processing.layers.output.staging import new_folder

_PIP = ("-m", "pip", "install", "--only-binary=:all:", "--no-user", "--no-input", "--disable-pip-version-check")
_TRIAL = """
import importlib, sys
assert sys.implementation.cache_tag == sys.argv[1], "this is not the Python of QGIS"
for name in sys.argv[2:]:
    importlib.import_module(name)
import numba
assert numba.njit(lambda x: x + 1)(1) == 2
"""


class InstallError(Exception):
    """Nothing was installed. The message says why."""


@dataclass(frozen=True)
class Installer:
    say: Callable[[str], None]
    cancelled: Callable[[], bool]
    proxy: str = ""

    def install(self, packages: list[str]) -> None:
        """Afterwards, `use_profile_packages` makes them importable. A failure leaves nothing behind."""
        if "numpy" in packages:
            raise InstallError(tr("numpy belongs to QGIS itself, so it is never installed into the profile."))
        try:
            requirements.packages_home().mkdir(parents=True, exist_ok=True)
            scratch = new_folder(requirements.packages_home(), ".new-")
            try:
                self._install(packages, scratch)
            finally:
                shutil.rmtree(scratch, ignore_errors=True)
        except OSError as error:
            raise InstallError(str(error)) from error

    def _install(self, packages: list[str], scratch: Path) -> None:
        self.say(tr("Finding versions that suit numpy {version}…", version=requirements.numpy_version()))
        wanted = self._plan(packages, scratch)
        self.say(tr("Downloading {packages}…", packages=", ".join(wanted)))
        target = scratch / "packages"
        self._python(scratch, *_PIP, "--no-deps", "--no-compile", "--progress-bar=off", f"--target={target}", *wanted)
        self.say(tr("Trying them out…"))
        self._python(scratch, "-c", _TRIAL, str(sys.implementation.cache_tag), *packages)
        place = requirements.packages_folder() / "-".join(packages)
        place.parent.mkdir(exist_ok=True)
        shutil.rmtree(place, ignore_errors=True)  # the remains of an installation that has been damaged
        target.rename(place)

    def _plan(self, packages: list[str], scratch: Path) -> list[str]:
        """What to fetch, each as `name==version`."""
        held = {
            name: requirements.installed_version(name)
            for name in (*requirements.REQUIRED, "llvmlite")
            if name not in packages
        }
        held["numpy"] = requirements.numpy_version()
        pins = [f"{name}=={version}" for name, version in held.items() if version]
        (scratch / "held.txt").write_text("\n".join(pins), encoding="utf-8")
        wishes = [f"{name}>={requirements.REQUIRED[name]}" for name in packages]
        self._python(scratch, *_PIP, "--dry-run", "--quiet", "--report=plan.json", "--constraint=held.txt", *wishes)
        plan = [step["metadata"] for step in json.loads((scratch / "plan.json").read_bytes())["install"]]
        new = [step for step in plan if step["name"] != "numpy" and not any(metadata.distributions(name=step["name"]))]
        if not new:
            raise InstallError(tr("pip says that the packages are installed, but their files are gone."))
        return [f"{step['name']}=={step['version']}" for step in new]

    def _python(self, scratch: Path, *arguments: str) -> None:
        """Run the Python of QGIS in `scratch`, seeing the packages that QGIS sees and then the new ones."""
        python = requirements.interpreter()
        if python is None:
            raise InstallError(tr("The Python program of this QGIS could not be found."))
        path = os.pathsep.join([*filter(None, sys.path), str(scratch / "packages")])
        environment = {**os.environ, "PYTHONPATH": path, "PYTHONIOENCODING": "utf-8"}
        if self.proxy:
            environment["PIP_PROXY"] = self.proxy  # not on the command line, where others could read a password
        log = scratch / "log.txt"
        with (
            log.open("wb") as output,
            subprocess.Popen(
                [python, *arguments],
                cwd=scratch,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            ) as process,
        ):
            while process.poll() is None:
                if self.cancelled():
                    process.kill()
                    raise CancelledError
                time.sleep(0.05)
        if process.returncode:
            raise InstallError(log.read_text(encoding="utf-8", errors="replace").strip())
