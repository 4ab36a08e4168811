"""Start-up, first-run compiling and peak memory, each in a process of its own: `make bench ARGS=footprint`."""

import os
import subprocess
import sys

import numpy as np

from entropia.test.benchmarks.harness import HERE, write_points
from entropia.test.benchmarks.workloads_bme import field
from entropia.test.benchmarks.workloads_trend import ROWS, trend_parameters

SCRIPT = """
import runpy, sys, time
headless = runpy.run_path({headless!r})
keep = headless["start_qgis"]()
import processing
start = time.perf_counter()
{work}
seconds = time.perf_counter() - start
print(seconds, int(open("/proc/self/status").read().split("VmHWM:")[1].split()[0]) / 1024)
"""

RELOAD = """
keep[1].unload()
for name in [name for name in sys.modules if name.startswith("entropia.")]:
    del sys.modules[name]
start = time.perf_counter()
plugin = sys.modules["entropia"].classFactory(None)
plugin.initProcessing()
"""


def measure(label, work, **variables):
    script = SCRIPT.format(headless=str(HERE.parents[1] / "tools" / "headless.py"), work=work)
    done = subprocess.run(
        [sys.executable, "-P", "-c", script], env=os.environ | variables, capture_output=True, text=True
    )
    seconds, megabytes = map(float, (done.stdout or sys.exit(done.stderr)).split()[-2:])
    print(f"{label:72}{seconds:8.3f} s{megabytes:7.0f} MB", flush=True)


def report(folder):
    def mapping(count, reach, censored=0.0, **parameters):
        x, y, z = field(count, reach)
        below = z < np.quantile(z, censored)
        columns = {
            "VALUE": np.where(below, np.nan, np.exp(z)),
            "UPPER": np.where(below, np.exp(np.quantile(z, censored)), np.nan),
        }
        source = write_points(folder / f"points_{count}_{censored}.gpkg", x, y, columns)
        outputs = {"OUTPUT": str(folder / "mean.tif"), "OUTPUT_SD": str(folder / "sd.tif")}
        parameters |= {"INPUT": source, "VALUE": "VALUE", "UPPER": "UPPER", "EXTENT": "0,100,0,100", **outputs}
        return f"processing.run('entropia:bmegrid', {parameters!r})"

    measure("Loading the plugin", RELOAD)
    cache = {"NUMBA_CACHE_DIR": str(folder / "cache")}
    everything = mapping(500, 30, 0.3, REPORT=str(folder / "report.html"))
    measure("First run: 500 rows, 30% non-detects, automatic, with a report", everything, **cache)
    measure("The same again, in a new process", everything, **cache)
    measure("25 million cells from 2,000 rows, automatic", mapping(2000, 30, CELL_SIZE=0.02), **cache)
    measure("250,000 cells from 100,000 rows, automatic", mapping(100_000, 5, CELL_SIZE=0.2), **cache)
    measure("The same with 30% non-detects", mapping(100_000, 5, 0.3, CELL_SIZE=0.2), **cache)
    rows = trend_parameters(ROWS, folder)
    temporary = dict.fromkeys(("OUTPUT", "REPORT"), "TEMPORARY_OUTPUT")
    for label, outputs in (
        ("The mean trend of a million rows, each written out (T2)", {}),
        ("The same to a temporary layer (T3), with a report", temporary),
    ):
        measure(label, f"processing.run('entropia:meantrend', {rows | outputs!r})", **cache)
