"""Every algorithm at a usual size and at ten times that: `make bench ARGS=scaling`, or `ARGS="scaling bmegrid"`."""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from entropia.test.benchmarks.scaling_cases import CASES
from entropia.test.benchmarks.scaling_inputs import Inputs
from entropia.test.benchmarks.scaling_probe import COMPILING
from entropia.tools import headless

MAX_RATIO, MAX_GAP, MAX_GROWTH = 15, 1.0, 1.25
SHARES = ("start-up", "reading", "computing", "writing", "report")
HEADER = (
    "Case",
    "Usual, s",
    "10×, s",
    "Ratio",
    "`qgis_process`, s",
    "MB",
    "First run, %",
    "10×, %",
    "Gap, s",
    "Missed",
)
PROBE = f"""
import runpy, sys
keep = runpy.run_path({headless.__file__!r})["start_qgis"]()
from entropia.test.benchmarks.scaling_probe import main
main(*sys.argv[1:])
"""


def algorithms():
    provider = headless.start_qgis()[0].processingRegistry().providerById("entropia")
    return {algorithm.name(): algorithm for algorithm in provider.algorithms()}


def with_outputs(algorithm, parameters, folder):
    """The parameters, with a new file for each output that the dialog ticks or the case names."""
    folder = Path(tempfile.mkdtemp(dir=folder))
    return parameters | {
        output.name(): str(folder / f"{output.name()}.{output.defaultFileExtension()}".rstrip("."))
        for output in algorithm.destinationParameterDefinitions()
        if output.createByDefault() or output.name() in parameters
    }


def probe(algorithm, runs, folder):
    """The runs in turn in a new process, and once more if kernels had to be compiled."""
    for _ in range(2):
        arguments = [json.dumps(with_outputs(algorithm, parameters, folder)) for parameters in runs]
        done = subprocess.run(
            [sys.executable, "-c", PROBE, algorithm.name(), *arguments], capture_output=True, text=True
        )
        results = json.loads((done.stdout or sys.exit(done.stderr)).splitlines()[-1])
        if not any(result["compiled"] for result in results):
            break
    return results


def time_command(algorithm, parameters, folder, profile):
    arguments = [
        f"{name}={item}"
        for name, value in with_outputs(algorithm, parameters, folder).items()
        for item in (value if isinstance(value, list) else [value])
    ]
    start = time.perf_counter()
    log = headless.qgis_process(profile, "run", algorithm.id(), "--", *arguments)
    return time.perf_counter() - start, COMPILING in log


def time_compiled_command(*arguments):
    """The profile links the plugin under another path, for which numba compiles again. Such a run is repeated."""
    seconds, compiled = time_command(*arguments)
    return time_command(*arguments)[0] if compiled else seconds


def shares(result):
    total = sum(result["stages"].values()) or 1
    return " ".join(f"{100 * result['stages'].get(stage, 0) / total:.0f}" for stage in SHARES)


def cells(first, usual, large, commands, raster):
    ratio, gap = large["seconds"] / usual["seconds"], max(result["gap"] for result in (first, usual, large))
    missed = {
        "time": ratio > MAX_RATIO,
        "memory": raster and large["megabytes"] > MAX_GROWTH * usual["megabytes"],
        "cancel": gap > MAX_GAP,
        "progress": not large["steps"],
    }
    return (
        f"{usual['seconds']:.2f}",
        f"{large['seconds']:.2f}",
        f"{ratio:.1f}",
        " / ".join(f"{seconds:.1f}" for seconds in commands),
        f"{usual['megabytes']:.0f} / {large['megabytes']:.0f}",
        shares(first),
        shares(large),
        f"{gap:.2f}",
        ", ".join(name for name in missed if missed[name]),
    )


def row(case, algorithm, usual, large, folder, profile):
    results = probe(algorithm, [usual, usual, large], folder)
    commands = [time_compiled_command(algorithm, parameters, folder, profile) for parameters in (usual, large)]
    raster = "CELL_SIZE" in usual or ".tif" in str(usual)
    return f"| `{case}` | {' | '.join(cells(*results, commands, raster))} |"


def report(folder, *chosen):
    """Print a Markdown table. A chosen algorithm brings all of its cases."""
    known, owners = algorithms(), {case: case.partition("+")[0] for case in CASES}
    if missing := known.keys() - owners.values():
        sys.exit(f"scaling_cases.py has no case for {', '.join(sorted(missing))}")
    if unknown := set(chosen) - CASES.keys():
        sys.exit(f"There is no case {', '.join(sorted(unknown))}")
    sizes, profile = [Inputs(folder / f"x{scale}", scale) for scale in (1, 10)], folder / "profile"
    headless.link_checkout(profile)
    print(f"Shares are of {', '.join(SHARES)}.\n\n| {' | '.join(HEADER)} |\n{'|---' * len(HEADER)}|")
    for case, owner in owners.items():
        if not chosen or case in chosen or owner in chosen:
            with tempfile.TemporaryDirectory(dir=folder) as outputs:
                print(row(case, known[owner], *map(CASES[case], sizes), outputs, profile), flush=True)
