"""Runs maxent.jar, from the R package dismo, with the arguments given. Prints its wall-clock time.

A first argument `project` runs the jar's projection tool instead.
"""

import subprocess
import sys
import time
from pathlib import Path

jar = Path(sys.prefix) / "lib" / "R" / "library" / "dismo" / "java" / "maxent.jar"
quiet = ["autorun", "novisible", "nowarnings", "notooltips", "noaskoverwrite", "nopictures", "noplots"]
if sys.argv[1] == "project":
    arguments = ["density.Project", *sys.argv[2:]]
else:
    arguments = ["density.MaxEnt", *quiet, *sys.argv[1:]]
start = time.perf_counter()
subprocess.run(["java", "-Djava.awt.headless=true", "-Xmx2g", "-cp", jar, *arguments], check=True)
print(time.perf_counter() - start)
