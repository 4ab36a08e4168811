"""M2 in elapid. Arguments: presences.csv, background.csv, output.tif, then the rasters. Prints its best time."""

import sys
import time

import elapid
import numpy as np

presences, background = (np.loadtxt(path, delimiter=",", skiprows=1, ndmin=2) for path in sys.argv[1:3])
model = elapid.MaxentModel(transform="cloglog")
labels = np.repeat([1, 0], [len(presences), len(background)])
model.fit(np.vstack([presences, background]), labels, categorical=[presences.shape[1] - 1])
times = []
for _ in range(2):
    start = time.perf_counter()
    elapid.apply_model_to_rasters(model, sys.argv[4:], sys.argv[3], compress=None, quiet=True)
    times.append(time.perf_counter() - start)
print(min(times))
