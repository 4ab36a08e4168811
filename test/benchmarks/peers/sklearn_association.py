"""D1 in scikit-learn: each pair once, on one core or on all, whichever is faster. Argument: values.npy."""

import sys
import time

import numpy as np
from sklearn.feature_selection import mutual_info_regression

values = np.load(sys.argv[1])
times = []
for jobs in (1, -1, -1):  # the first run on all cores also starts the workers
    start = time.perf_counter()
    for column in range(1, values.shape[1]):
        mutual_info_regression(values[:, :column], values[:, column], n_neighbors=3, random_state=0, n_jobs=jobs)
    times.append(time.perf_counter() - start)
print(min(times))
