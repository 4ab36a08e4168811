"""K1 in PyKrige, C backend. Arguments: points.csv, neighbours, practical range. Prints its best time."""

import sys
import time

import numpy as np
from pykrige.ok import OrdinaryKriging

x, y, z = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1).T
centres = (np.arange(500) + 0.5) / 5
times = []
for _ in range(3):
    start = time.perf_counter()
    model = {"psill": 1.0, "range": float(sys.argv[3]), "nugget": 0.05}
    kriging = OrdinaryKriging(x, y, z, variogram_model="exponential", variogram_parameters=model)
    kriging.execute("grid", centres, centres, backend="C", n_closest_points=int(sys.argv[2]))
    times.append(time.perf_counter() - start)
print(min(times))
