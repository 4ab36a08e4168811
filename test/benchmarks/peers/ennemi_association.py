"""D1 in ennemi, on all cores. Argument: values.npy. Prints its best time."""

import sys
import time

import numpy as np
from ennemi import pairwise_mi

values = np.load(sys.argv[1])
times = []
for _ in range(2):
    start = time.perf_counter()
    pairwise_mi(values, k=3)
    times.append(time.perf_counter() - start)
print(min(times))
