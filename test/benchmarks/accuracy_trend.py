"""The tables of help/mean-trend.md and help/soft-data.md: `python test/benchmarks/accuracy_trend.py trend` or `soft`.

Synthetic fields of 64 x 64 cells, sampled at 150 and predicted at 400 others. Each figure is the mean of 20 fields.
"""

import runpy
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np

runpy.run_path(str(Path(__file__).resolve().parents[2] / "tools" / "headless.py"))["import_checkout"]()

from entropia.algorithms.bme.derived import METHODS, Recipe, derive, joined  # noqa: E402
from entropia.algorithms.bme.estimator import Estimator  # noqa: E402
from entropia.algorithms.bme.fitting import fit_model  # noqa: E402
from entropia.algorithms.bme.observations import Observations, Sites  # noqa: E402

SIDE, FIELDS = 64, 20
X, Y = np.indices((SIDE, SIDE)).reshape(2, -1).astype(float)


def field(rng, reach):
    """Of variance 1, with an exponential covariance of this practical range."""
    lags = np.minimum(np.arange(4 * SIDE), np.arange(4 * SIDE, 0, -1))
    spectrum = np.fft.fft2(np.exp(-3 * np.hypot(lags[:, None], lags) / reach)).real.clip(0)
    return np.fft.ifft2(np.sqrt(spectrum) * np.fft.fft2(rng.normal(size=spectrum.shape))).real[:SIDE, :SIDE].ravel()


def trends(data, cells):
    for name in ("none", "automatic", "exponential"):
        model = fit_model(data, transform="none", trend=name).model
        yield name, Estimator(data, model), model.trend.method != "none"


def soft_data(data, cells):
    model = fit_model(data, transform="none", trend="none").model
    yield "kriging", Estimator(data, model), False
    for method in METHODS:
        rows = derive(Recipe(method, ("c",)), data, model=model).rows(cells)
        yield method, Estimator(joined(data, rows), model), rows is not None


def compare(rivals, correlation, error_reach):
    scores = {}
    for seed in range(FIELDS):
        rng = np.random.default_rng(100 + seed)
        truth = field(rng, 20)
        covariate = correlation * truth + np.sqrt(1 - correlation**2) * field(rng, error_reach)
        cells = Sites(X, Y, 0 * X, covariates={"c": covariate})
        known, new = np.split(rng.permutation(SIDE**2)[:550], [150])
        data = replace(Observations.of(X[known], Y[known], truth[known]), sites=cells.take(known))
        for name, estimator, used in rivals(data, cells):
            result = estimator.predict(cells.take(new))
            errors = result["mean"] - truth[new]
            row = np.sqrt(np.mean(errors**2)), np.mean(np.abs(errors) < 1.645 * result["sd"]), used
            scores.setdefault(name, []).append(row)
    for name, rows in scores.items():
        error, coverage, used = np.mean(rows, axis=0)
        print(f"r {correlation}, errors' range {error_reach}: {name:26} {error:.3f} {coverage:.1%} used {used:.0%}")


if __name__ == "__main__":
    for case in ((0.0, 25), (0.7, 0.01), (0.7, 25)):
        compare({"trend": trends, "soft": soft_data}[sys.argv[1]], *case)
