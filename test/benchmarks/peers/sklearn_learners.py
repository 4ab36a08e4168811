"""scikit-learn's learners at their default settings. Prints seconds, and for `train` the test score too.

train table.csv classes|value: the network, on a table whose last two columns are the target and 1 for a test row.
map network|forest table.csv scene.tif out.tif: the class of every cell, file to file, on all cores.
"""

import os
import sys
import time
import warnings
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from sklearn.compose import TransformedTargetRegressor
from sklearn.ensemble import RandomForestClassifier
from sklearn.neural_network import MLPClassifier, MLPRegressor
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from threadpoolctl import threadpool_limits

warnings.simplefilter("ignore")


def timed(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def train(path, kind):
    table = np.loadtxt(path, delimiter=",")
    x, y, test = table[:, :-2], table[:, -2], table[:, -1] == 1
    regressor = TransformedTargetRegressor(MLPRegressor(random_state=0), transformer=StandardScaler())
    model = make_pipeline(StandardScaler(), MLPClassifier(random_state=0) if kind == "classes" else regressor)
    times = []
    for threads in (None, 1, 1):
        with threadpool_limits(threads):
            times.append(timed(lambda: model.fit(x[~test], y[~test])))
    errors = model.predict(x[test]) - y[test]
    print(min(times), np.mean(errors == 0) if kind == "classes" else np.sqrt(np.mean(errors**2)))


def classify(kind, path, scene, out):
    import rasterio

    table = np.loadtxt(path, delimiter=",", dtype=np.float32)
    network = make_pipeline(StandardScaler(), MLPClassifier(random_state=0))
    model = network if kind == "network" else RandomForestClassifier(random_state=0)
    model.fit(table[:, :-1], table[:, -1].astype(np.uint8))

    def work():
        with rasterio.open(scene) as source:
            cells, profile = source.read().reshape(source.count, -1).T, source.profile
        # Single precision, chunks that fit the cache and a thread for each core: the fastest way found.
        chunks = np.array_split(cells, len(cells) // (8192 if kind == "network" else 65_536) + 1)
        with threadpool_limits(1), ThreadPoolExecutor(os.cpu_count()) as pool:
            classes = np.concatenate(list(pool.map(lambda chunk: model.predict(chunk.astype(np.float32)), chunks)))
        with rasterio.open(
            out, "w", **profile | {"count": 1, "dtype": "uint8", "compress": "deflate", "zlevel": 1}
        ) as target:
            target.write(classes.reshape(1, profile["height"], profile["width"]))

    print(min(timed(work) for _ in range(3 if kind == "network" else 1)))


{"train": train, "map": classify}[sys.argv[1]](*sys.argv[2:])
