"""Whether the program that hosts Python may run code that is compiled while it runs.

macOS ends a program that is signed with the hardened runtime when it first runs such code, unless the signature allows
it. Importing numba already compiles, so the answer is read from the signature.
"""

import os
import re
import subprocess
import sys
from functools import cache

from ..messages import tr

# llvmlite does not ask for JIT memory, so the narrower entitlement "allow-jit" is not enough.
_PERMISSIONS = ("allow-unsigned-executable-memory", "disable-executable-page-protection")
_HARDENED_RUNTIME = 0x10000


def compiling_obstacle() -> str:
    """Why numba must not be imported here, and the way out. It is empty where numba is safe."""
    if sys.platform != "darwin" or signature_allows_compiling(_signature()):
        return ""
    return tr(
        "macOS does not let this build of QGIS run compiled Python code, which Entropia needs, and would close QGIS if "
        "it tried. Use QGIS from conda-forge, which has no such restriction:\n{command}",
        command="conda create -n qgis -c conda-forge qgis numba scipy pandas shapely pyproj matplotlib-base jinja2",
    )


def signature_allows_compiling(description: str) -> bool:
    """Judge what `codesign` prints about a program. A description that cannot be understood allows nothing."""
    flags = re.search(r"^CodeDirectory .*\bflags=0x([0-9a-f]+)", description, re.MULTILINE)
    if flags is None:
        return "not signed at all" in description
    granted = re.findall(r"com\.apple\.security\.cs\.([\w-]+)</key>\s*<true", description)
    return not int(flags[1], 16) & _HARDENED_RUNTIME or any(name in granted for name in _PERMISSIONS)


@cache
def _signature() -> str:
    command = ["/usr/bin/codesign", "--display", "--verbose", "--entitlements", ":-", str(os.getpid())]
    try:
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", timeout=20, check=False)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return done.stdout + "\n" + done.stderr
