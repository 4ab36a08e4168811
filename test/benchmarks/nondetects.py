"""BME on non-detects beside half the limit, scored on the true values: `make bench ARGS=nondetects`."""

import numpy as np

from entropia.algorithms.bme import Observations, fit_model
from entropia.algorithms.bme.folds import make_folds
from entropia.algorithms.bme.validation import Validator
from entropia.test.benchmarks.accuracy import METALS, cases
from entropia.test.benchmarks.harness import SHARED

HIDDEN = (0.2, 0.4, 0.6, 0.8)


def left_out(data, truth):
    """The RMSE of the log median and the coverage of 90% intervals, as `crossvalidate` gives them under a log."""
    found = Validator(data, fit_model(data, transform="log").model, refit=True).predict(
        make_folds(data, "leave one out")
    )
    error = np.sqrt(np.mean(np.log(found["median"] / truth) ** 2))
    return error, np.mean((found["lower"] <= truth) & (truth <= found["upper"]))


def compare(data, share):
    """`left_out` for BME and for half the limit, with the lowest `share` of the values hidden."""
    x, y, truth = data.sites.x, data.sites.y, data.value
    limit = np.quantile(truth, share)
    below = truth < limit
    ours = Observations.of(x, y, np.where(below, np.nan, truth), upper=np.where(below, limit, np.nan))
    return [left_out(rows, truth) for rows in (ours, Observations.of(x, y, np.where(below, limit / 2, truth)))]


def report(folder):
    print(f"{'':10}{'hidden':>8}{'BME':>8}{'covers':>8}{'half':>8}{'covers':>8}")
    for metal, (_, data, _) in zip(METALS, cases(SHARED), strict=False):
        for share in HIDDEN:
            figures = "".join("{:8.3f}{:8.1%}".format(*pair) for pair in compare(data, share))
            print(f"{metal:10}{share:8.0%}{figures}", flush=True)
