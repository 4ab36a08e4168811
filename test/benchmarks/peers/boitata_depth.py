"""C2 in boitata, with 32 neighbours. Argument: a CSV of x, y, depth and value. Prints its time."""

import os
import sys
import time

os.environ.setdefault("RAYON_NUM_THREADS", "2")

import boitata
import numpy as np

data = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
points, values = data[:, :3].copy(), data[:, 3].copy()
cells = np.mgrid[0.5:25, 0.5:100, 0.5:100].reshape(3, -1)[::-1].T.copy()

start = time.perf_counter()
model = boitata.Variogram([boitata.Structure("exponential", 1, 30)], nugget=0.05)
kriging = boitata.OrdinaryKriging(model, boitata.Search(30, max_samples=32))
kriging.fit(points, values).predict(cells, return_variance=True)
print(time.perf_counter() - start)
