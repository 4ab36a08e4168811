"""Does the calls on each line of its input with the plugin in the working folder, and answers with the seconds."""

import json
import runpy
import sys
import time
from pathlib import Path


def main():
    _application = runpy.run_path("tools/headless.py")["start_qgis"]()
    run_algorithm = runpy.run_path(str(Path(__file__).with_name("harness.py")))["run_algorithm"]
    for line in sys.stdin:
        start = time.perf_counter()
        results = [run_algorithm(*call) for call in json.loads(line)]
        seconds = time.perf_counter() - start
        results.clear()  # before the other side's turn, since a temporary layer takes a while to free
        print(seconds, flush=True)


if __name__ == "__main__":
    main()
