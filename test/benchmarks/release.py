"""Times a job in this checkout and in the first release, turn by turn, so that a busy machine slows both alike."""

import atexit
import json
import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from entropia.test.benchmarks.harness import HERE, LEAST_SECONDS, Comparison

CHECKOUT = HERE.parents[1]
RELEASE = "b16f694"  # 0.1.0
KEPT = 0.9  # the share of the release's speed that a job must keep


@dataclass(frozen=True)
class Times:
    """The best wall-clock seconds of each side."""

    ours: float
    released: float

    def against(self, theirs, peer, least):
        """The comparison whose goal is to lose at most a tenth of the release's ratio, and to reach `least`."""
        goal = max(KEPT * theirs / self.released, least)
        return Comparison(self.ours, theirs, f"{peer} (0.1.0 took {self.released:.3f} s)", goal)


@cache
def _unpacked():
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    subprocess.run(["git", "archive", "-o", folder / "release.zip", RELEASE], cwd=CHECKOUT, check=True)
    shutil.unpack_archive(folder / "release.zip", folder / "entropia")
    return folder


@contextmanager
def _timer(checkout, environment):
    """A function that has some calls done by the plugin in `checkout`, in a process of its own."""
    command = [sys.executable, "-P", HERE / "serve.py"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=checkout, env=environment, **pipes) as process:

        def seconds(calls):
            print(json.dumps(calls, default=str), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield seconds


def time_beside_release(folder, job, first=lambda own: [], repeats=5):
    """`job` gives its calls, as (algorithm, parameters), for a side's own folder: `folder / "ours"` for this checkout.

    The calls of `first` are done once beforehand, and so is the job, which compiles it.
    """
    unpacked = _unpacked()
    sides = {
        folder / "ours": (CHECKOUT, None),
        folder / "released": (unpacked / "entropia", os.environ | {"NUMBA_CACHE_DIR": str(unpacked / "kernels")}),
    }
    with ExitStack() as running:
        timers = {own: running.enter_context(_timer(*side)) for own, side in sides.items()}
        for own, seconds in timers.items():
            own.mkdir()
            seconds([*first(own), *job(own)])
        turns = []
        while len(turns) < repeats or sum(map(sum, turns)) < len(sides) * LEAST_SECONDS:
            turns.append([seconds(job(own)) for own, seconds in timers.items()])
    return Times(*map(min, zip(*turns, strict=True)))
