"""One default job of each method, on synthetic data. `python workloads.py FILE` saves the results for comparing."""

import runpy
import sys
from pathlib import Path

import numpy as np

runpy.run_path(str(Path(__file__).resolve().parents[2] / "tools" / "headless.py"))["import_checkout"]()

from entropia.algorithms.bme import Estimator, Grid, Observations, estimate_grid, fit_model  # noqa: E402
from entropia.algorithms.dependence.association import association  # noqa: E402
from entropia.algorithms.learning.bayesnet_fit import fit_bayesnet  # noqa: E402
from entropia.algorithms.learning.neuralnet_fit import fit_neuralnet  # noqa: E402
from entropia.algorithms.learning.samples import Samples  # noqa: E402
from entropia.algorithms.maxent import fitting, samples  # noqa: E402


def default_map(hard, soft):
    rng = np.random.default_rng(0)
    x, y = rng.uniform(0, 100, (2, hard + soft))
    z = np.sin(x / 15) + np.cos(y / 10) + rng.normal(0, 0.1, len(x))
    exact = np.arange(len(x)) < hard
    lower = np.where(exact, np.nan, np.floor(2 * z) / 2)
    data = Observations.of(x, y, np.where(exact, z, np.nan), lower=lower, upper=lower + 0.5)
    cells = estimate_grid(Estimator(data, fit_model(data).model), Grid.covering(0, 0, 100, 100, cell=2.5))
    return np.array([cells["mean"], cells["sd"]])


def maxent():
    rng = np.random.default_rng(1)
    background = rng.uniform(0, 1, (5000, 3))
    presences = np.column_stack([rng.beta(8, 4, 200), rng.beta(2, 5, 200), rng.uniform(0, 1, 200)])
    return fitting.fit(samples.Samples(presences, background, names=["a", "b", "c"])).model.predict(background)


def classifier(fit):
    rng = np.random.default_rng(2)
    classes = rng.integers(3, size=900)
    x = rng.normal(classes[:, None], 1, (900, 4))
    return fit(Samples.for_classes(x, classes)).model.predict(x).probabilities


def tied_association():
    rng = np.random.default_rng(3)
    x, noise = rng.normal(size=(2, 3000))
    one_tie = np.append(x[:-1], x[0])
    return association(np.column_stack([one_tie, x + noise, np.round(x - noise, 1)])).mi


WORKLOADS = {
    "hard map": lambda: default_map(2000, 0),
    "soft map": lambda: default_map(150, 150),
    "maxent": maxent,
    "bayesnet": lambda: classifier(fit_bayesnet),
    "neuralnet": lambda: classifier(fit_neuralnet),
    "association": tied_association,
}

if __name__ == "__main__":
    np.savez(sys.argv[1], **{name: work() for name, work in WORKLOADS.items()})
