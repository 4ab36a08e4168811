"""D1: the association of 20 variables in 10,000 rows, with no significance test."""

import numpy as np

from entropia.test.benchmarks.harness import time_peer, write_points
from entropia.test.benchmarks.release import time_beside_release


def synthetic_variables(rows, count=20, seed=0):
    """Four hidden factors seen through noise, a third of the variables bent so that correlation misses them."""
    random = np.random.default_rng(seed)
    values = random.normal(size=(rows, 4))[:, np.arange(count) % 4]
    values[:, ::3] **= 2
    return values + random.uniform(0.2, 1.5, count) * random.normal(size=(rows, count))


def d1(folder):
    values = synthetic_variables(10_000)
    columns = {f"v{index}": column for index, column in enumerate(values.T)}
    layer = write_points(folder / "rows.gpkg", *np.random.default_rng(1).uniform(0, 100, (2, len(values))), columns)
    np.save(folder / "values.npy", values)
    settings = {"INPUT": layer, "FIELDS": list(columns)}
    times = time_beside_release(folder, lambda own: [("association", settings | {"OUTPUT": own / "pairs.csv"})])
    peers = {"scikit-learn": "sklearn_association.py", "ennemi": "ennemi_association.py"}
    theirs, peer = min((time_peer(script, folder / "values.npy"), name) for name, script in peers.items())
    return times.against(theirs, peer, 12)


WORKLOADS = {"D1": d1}
