"""Sampling designs beside the usual rules of thumb, on synthetic fields. `make bench ARGS=designs` prints them."""

import numpy as np
from scipy.spatial import cKDTree

from entropia.algorithms.bme import Estimator, Model, Observations, Request, Sites, fit_model, parse_covariance
from entropia.algorithms.bme.design import Planner
from entropia.algorithms.bme.transforms import Log
from entropia.test.algorithms.bme.fitting.test_skill import plume

RULES = ("design", "greatest sd", "greatest sd, updated", "random", "space-filling")


def with_samples(data, sites, value, upper=np.nan):
    x, y, upper = np.append(data.sites.x, sites.x), np.append(data.sites.y, sites.y), np.broadcast_to(upper, len(sites))
    return Observations.of(x, y, np.append(data.value, value), upper=np.append(data.upper, upper))


def rivals(data, model, grid, count, generator):
    """The rules after the first. The updated one takes each sample to have found the median, and maps the sd again."""
    estimator = Estimator(data, model)
    found = estimator.predict(grid, Request(("sd", "median")))
    updated, sd, farthest = [], found.sd, []
    gaps = cKDTree(np.c_[data.sites.x, data.sites.y]).query(np.c_[grid.x, grid.y])[0]
    for _ in range(count):
        updated.append(sd.argmax())
        sd = Estimator(with_samples(data, grid.take(updated), found.median[updated]), model).predict(grid).sd
        farthest.append(gaps.argmax())
        gaps = np.minimum(gaps, np.hypot(grid.x - grid.x[farthest[-1]], grid.y - grid.y[farthest[-1]]))
    return np.argsort(-found.sd)[:count], updated, generator.choice(len(grid), count, replace=False), farthest


def variance_removed(seed, count=10):
    """By each of `RULES`, on the working scale, after 60 clustered samples of a lognormal field."""
    generator = np.random.default_rng(seed)
    covariance = parse_covariance(f"nugget(0.05) + exponential(1, {generator.uniform(25, 60)})")
    x, y = np.clip(np.repeat(generator.uniform(10, 90, (2, 5)), 12, axis=1) + generator.normal(0, 6, (2, 60)), 0, 100)
    values = np.linalg.cholesky(covariance(np.hypot(x - x[:, None], y - y[:, None]))) @ generator.normal(size=60)
    data, model = Observations.of(x, y, np.exp(values)), Model(Log(), covariance=covariance)
    grid, check = (
        Sites.of(*np.meshgrid(*[np.arange(1.25, 100, 2.5)] * 2)),
        Sites.of(*generator.uniform(0, 100, (2, 3000))),
    )

    def variance(rows):
        more = with_samples(data, grid.take(rows), np.ones(len(rows)))
        return Estimator(more, Model(covariance=covariance)).predict(check).sd ** 2

    designs = (
        Planner(Estimator(data, model), grid).choose(grid, count).chosen,
        *rivals(data, model, grid, count, generator),
    )
    return [np.mean(variance([]) - variance(rows)) for rows in designs]


def misclassified(seed, count=10, threshold=10):
    """The share of a plume's site that is wrongly classed after each of `RULES` is sampled, and before any is."""
    (data, concentration, grid), generator = plume(seed), np.random.default_rng(seed)
    model, check = fit_model(data).model, Sites.of(*np.meshgrid(np.arange(10, 1200, 20), np.arange(10, 600, 20)))
    values = concentration(grid.x, grid.y) * generator.lognormal(0, 0.25, len(grid))
    value, upper = np.where(values < 1, np.nan, values), np.where(values < 1, 1, np.nan)

    def wrong(rows):
        estimator = Estimator(with_samples(data, grid.take(rows), value[rows], upper[rows]), model)
        above = estimator.predict(check, Request(("exceedance",), threshold=threshold)).exceedance > 0.5
        return np.mean(above != (concentration(check.x, check.y) > threshold))

    design = Planner(Estimator(data, model), grid, "threshold", threshold).choose(grid, count)
    return [wrong(rows) for rows in (design.chosen, *rivals(data, model, grid, count, generator), [])]


def report(_folder):
    for measure in (variance_removed, misclassified):
        means = np.mean([measure(seed) for seed in range(20)], axis=0)
        print(measure.__name__, dict(zip((*RULES, "none"), means.round(4).tolist(), strict=False)))
