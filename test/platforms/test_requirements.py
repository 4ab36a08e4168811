"""A QGIS that cannot run Entropia says why, and is never ended by it."""

import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from entropia.algorithms.core.host import signature_allows_compiling

ROOT = Path(__file__).resolve().parents[2]
HARDENED = "Identifier=org.qgis.qgis3\nCodeDirectory v=20500 size=1450 flags=0x10000(runtime) hashes=34+7\n"
AD_HOC = "CodeDirectory v=20400 size=520 flags=0x20002(adhoc,linker-signed) hashes=13+0\n"

needs_qgis = pytest.mark.skipif(sys.platform == "win32" or find_spec("qgis") is None, reason="needs QGIS")


def entitled(name, value="true"):
    return f"<dict><key>com.apple.security.cs.{name}</key>\n\t<{value}/></dict>\n{HARDENED}"


def printed(before, after):
    """What a new Python prints that runs `before`, loads the plugin and runs `after`."""
    start = f"""
import runpy, sys
headless = runpy.run_path({str(ROOT / "tools/headless.py")!r})
headless["import_checkout"]()
"""
    script = f"{start}\n{before}\napplication, plugin = headless['start_qgis']()\n{after}\nsys.stdout.flush()"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, cwd=ROOT / "help")
    return done.stdout + done.stderr


RUN = """
import processing
try:
    processing.run("entropia:association", {})
except Exception as error:
    print(error)
print("numba imported:", "numba" in sys.modules)
"""


@pytest.mark.parametrize(
    ("description", "allowed"),
    [
        (AD_HOC, True),
        ("python3.12: code object is not signed at all", True),
        (entitled("allow-unsigned-executable-memory"), True),
        (entitled("allow-unsigned-executable-memory", "false"), False),
        (entitled("allow-jit"), False),
        (HARDENED, False),
        ("", False),
    ],
)
def test_a_signature_is_judged_by_its_flags_and_entitlements(description, allowed):
    assert signature_allows_compiling(description) == allowed


@needs_qgis
def test_under_the_hardened_runtime_numba_is_never_imported():
    as_on_macos = f"""
import types, entropia.algorithms.core.host as host
host.sys, host._signature = types.SimpleNamespace(platform="darwin"), lambda: {HARDENED!r}
"""
    said = printed(as_on_macos, RUN)
    assert "Use QGIS from conda-forge" in said
    assert "numba imported: False" in said


@needs_qgis
def test_an_old_package_is_named_with_a_command_that_gives_a_newer_one(tmp_path):
    (tmp_path / "numba").mkdir()
    (tmp_path / "numba" / "__init__.py").touch()
    (tmp_path / "numba-0.56.4.dist-info").mkdir()
    (tmp_path / "numba-0.56.4.dist-info" / "METADATA").write_text("Name: numba\nVersion: 0.56.4\n")
    said = printed(f"sys.path.insert(0, {str(tmp_path)!r})", RUN)
    assert "Entropia needs numba 0.59 or later, and this QGIS has 0.56.4." in said
    assert '"numba>=0.59"' in said
    assert "numba imported: False" in said


@needs_qgis
def test_an_old_python_is_named_before_any_newer_syntax_is_met():
    listing = "print(sorted(name for name in sys.modules if name.startswith('entropia')))"
    said = printed("sys.modules['entropia'].OLDEST_PYTHON = (9, 0)", listing)
    assert "Entropia needs Python 3.10 or later" in said
    assert "['entropia', 'entropia.ui', 'entropia.ui.old_python']" in said
