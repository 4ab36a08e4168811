"""Watches runs from inside their process: where the time goes, and how long the cancel flag goes unread."""

import json
import re
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import patch

from entropia.algorithms.core.lazy import IMPORTER

STAGES = {
    "start-up": re.compile(r"<frozen importlib|/numba/core/"),
    "report": re.compile(r"/reports/"),
    "writing": re.compile(r"/layers/output/"),
    "reading": re.compile(r"/processing/layers/|/bmegui_files\.py"),
    "computing": re.compile(r"/algorithms/"),
}
COMPILING = "Compiling for this computer"
SAMPLE_SECONDS = 0.01
clock = time.perf_counter


def files_of(frame):
    """The files on a thread's stack, innermost first."""
    while frame:
        yield frame.f_code.co_filename
        frame = frame.f_back


def stage_of(frame):
    """Imports and reports count with all that they call. Otherwise the innermost file that has a stage decides."""
    stages = [stage for file in files_of(frame) for stage, pattern in STAGES.items() if pattern.search(file)]
    return next((stage for stage in ("start-up", "report") if stage in stages), stages[0] if stages else "computing")


class Watch:
    """A cancelled run waits for its running chunks, so the silence of each thread counts. It waits for no import."""

    def __init__(self):
        self.stages, self.gap, self.progress = Counter(), 0.0, set()
        self.looked, self.busy, self.done = {}, set(), threading.Event()

    def look(self):
        thread, now = threading.get_ident(), clock()
        self.gap = max(self.gap, now - self.looked.get(thread, now))
        self.looked[thread] = now

    def chunk(self, work, *arguments):
        self.looked[threading.get_ident()] = clock()
        self.busy.add(threading.get_ident())
        try:
            return work(*arguments)
        finally:
            if not threading.current_thread().name.startswith(IMPORTER):
                self.look()
            self.busy.remove(threading.get_ident())

    def sample(self):
        """While the main thread waits for chunks, their threads say what is being done."""
        last = time.perf_counter()
        while not self.done.wait(SAMPLE_SECONDS):
            frames, now = sys._current_frames(), time.perf_counter()
            main = frames[threading.main_thread().ident]
            chunks = [frames[thread] for thread in tuple(self.busy) if thread in frames]
            waiting = chunks and main.f_code.co_filename == threading.__file__ and stage_of(main) != "report"
            for frame in chunks if waiting else [main]:
                self.stages[stage_of(frame)] += (now - last) / (len(chunks) if waiting else 1)
            last = now

    def run(self, algorithm, parameters):
        import processing
        from qgis.core import QgsFeedback, QgsProcessingFeedback

        feedback, submit = QgsProcessingFeedback(), ThreadPoolExecutor.submit
        feedback.progressChanged.connect(self.progress.add)
        sampler = threading.Thread(target=self.sample, daemon=True)
        with (
            patch.object(QgsFeedback, "isCanceled", lambda _: self.look() or False),
            patch.object(ThreadPoolExecutor, "submit", lambda pool, *call: submit(pool, self.chunk, *call)),
        ):
            sampler.start()
            start = time.perf_counter()
            self.look()
            try:
                processing.run(f"entropia:{algorithm}", dict(parameters), feedback=feedback)
            finally:
                self.done.set()
            self.look()
        return {
            "seconds": time.perf_counter() - start,
            "megabytes": int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024,
            "stages": dict(self.stages),
            "gap": self.gap,
            "steps": sum(0 < percent < 100 for percent in self.progress),
            "compiled": COMPILING in feedback.textLog(),
        }


def main(algorithm, *runs):
    print(json.dumps([Watch().run(algorithm, json.loads(parameters)) for parameters in runs]))
