"""What the peers that map the 100 x 100 square share. Import it first: it gives them two threads."""

import os
import time

os.environ |= {"OMP_NUM_THREADS": "2", "RAYON_NUM_THREADS": "2", "OMP_WAIT_POLICY": "passive"}

import numpy as np

THREADS = 2


def read(path):
    """The coordinates (rows, 2) in a CSV of x, y and values, and then each column of values."""
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    return table[:, :2].copy(), *table[:, 2:].T.copy()


def cells(block=500):
    """The centres of 500 x 500 cells, in square blocks of that side."""
    north, east = (np.indices((500, 500)) + 0.5) / 5
    blocks = np.stack([east, north], axis=2).reshape(500 // block, block, 500 // block, block, 2)
    return blocks.swapaxes(1, 2).reshape(-1, 2)


def print_best_time(work, repeats=3):
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    print(min(times))
