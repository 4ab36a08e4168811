"""C1 in KrigeKit, with 32 neighbours of each variable. Argument: a CSV of x, y and three variables. Prints its time."""

import os
import sys
import time

os.environ.setdefault("OMP_WAIT_POLICY", "passive")

import numpy as np
from krigekit import Kriging

data = np.loadtxt(sys.argv[1], delimiter=",", skiprows=1)
centres = (np.arange(500) + 0.5) / 5
cells = np.column_stack([np.tile(centres, 500), np.repeat(centres, 500)])
tiled = cells.reshape(50, 10, 50, 10, 2).swapaxes(1, 2).reshape(-1, 2)  # so that it can reuse its factors
variables = 1, 2, 3

start = time.perf_counter()
kriging = Kriging(nvar=3, std_ck=True)
for one in variables:
    kriging.set_obs(one, data[:, :2].copy(), data[:, 1 + one].copy())
kriging.set_grid(tiled)
for one in variables:
    for other in variables[one - 1 :]:
        nugget, sill = (0.05, 1.0) if one == other else (0.0, 0.7)
        kriging.set_vgm(one, other, "exp", nugget=nugget, sill=sill, a_major=30)
for one in variables:
    kriging.set_search(one, nmax=32)
kriging.solve(2, 256)
kriging.get_results()
print(time.perf_counter() - start)
