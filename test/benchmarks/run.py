"""Times each workload beside its fastest peer: `make bench`, or `make bench ARGS="K1 B1"`."""

import gc
import importlib
import runpy
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
REPORTS = ("accuracy", "classes", "designs", "nondetects", "nceas", "footprint", "scaling")
"""Measurements with a table of their own, each in the file of that name."""


def main(chosen):
    runpy.run_path(str(HERE.parents[1] / "tools" / "headless.py"))["import_checkout"]()
    importlib.import_module("entropia.tools.headless").start_qgis()
    workloads = {}
    for file in sorted(HERE.glob("workloads_*.py")):
        workloads |= importlib.import_module(f"entropia.test.benchmarks.{file.stem}").WORKLOADS
    if chosen and chosen[0] in REPORTS:
        with tempfile.TemporaryDirectory() as folder:
            importlib.import_module(f"entropia.test.benchmarks.{chosen[0]}").report(Path(folder), *chosen[1:])
        return
    print(f"{'':8}{'ours, s':>9}{'theirs, s':>11}{'ratio':>10}{'goal':>10}  {'':7}peer")
    for name in chosen or workloads:
        with tempfile.TemporaryDirectory() as folder:
            result = workloads[name](Path(folder))
            gc.collect()  # closes the layers while their folder still exists
        ratio = result.theirs / result.ours
        verdict = "met" if ratio >= result.goal else "missed"
        figures = f"{result.ours:9.3f}{result.theirs:11.3f}{ratio:10.2f}{result.goal:10.2f}"
        print(f"{name:8}{figures}  {verdict:7}{result.peer}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
