"""Folds, scores in closed form, and that no held-out value reaches its own prediction. Data are synthetic."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.stats import norm

from entropia.algorithms.bme.derived import Recipe, derive, joined
from entropia.algorithms.bme.folds import automatic_method, make_folds
from entropia.algorithms.bme.formula import parse_covariance
from entropia.algorithms.bme.model import Model
from entropia.algorithms.bme.observations import Observations, Sites
from entropia.algorithms.bme.scores import score
from entropia.algorithms.bme.transforms import Log, NormalScores, Transform
from entropia.algorithms.bme.trend import Trend
from entropia.algorithms.bme.trend_fit import fit_trend
from entropia.algorithms.bme.validation import Validator
from entropia.algorithms.messages import InputError

COVARIANCE = parse_covariance("nugget(0.1) + exponential(1, 30)")
X, Y, NOISE = np.random.default_rng(0).uniform(0, 100, (3, 120))


def surface(x, y):
    return np.sin(x / 9) + np.cos(y / 7)


Z = surface(X, Y) + NOISE / 200


def test_folds_keep_repeats_stations_and_blocks_together():
    data = Observations.of([0, 0, 0, 5, 9, 9, 30], 0, 1, t=[0, 0, 1, 2, 0, 1, 0], station=[*"aaaabcd"])
    assert make_folds(data, "leave one out").tolist() == [0, 0, 1, 2, 3, 4, 5]
    assert make_folds(data, "stations").tolist() == [0, 0, 0, 0, 1, 1, 2]
    assert make_folds(data, "blocks", block=10).tolist() == [0] * 6 + [1]
    assert automatic_method(data) == "stations" and automatic_method(Observations.of(X, Y, Z)) == "leave one out"
    assert np.bincount(make_folds(Observations.of(X, Y, Z), "stations", 4)).tolist() == [30] * 4
    with pytest.raises(InputError, match="one fold"):
        make_folds(data, "blocks", block=100)


def test_scores_are_those_of_the_closed_forms():
    data = Observations.of(X[:90], Y[:90], Z[:90], sd=0.5 * (np.arange(90) % 3 == 2))
    found = Validator(data, Model(covariance=COVARIANCE)).predict(np.arange(90))
    hard, z = np.isnan(data.sd), (data.value - found["mean"]) / found["sd"]
    crps = found["sd"] * (z * (2 * norm.cdf(z) - 1) + 2 * norm.pdf(z) - np.pi**-0.5)
    assert found["crps"][hard] == pytest.approx(crps[hard], rel=0.01) and np.isnan(found["crps"][~hard]).all()
    assert found["rank"][hard] == pytest.approx(norm.cdf(z[hard]))
    assert found["z"][~hard] == pytest.approx((found["error"] / np.hypot(found["sd"], 0.5))[~hard])
    scores = score(found, data, Transform())
    assert (scores["hard"]["count"], scores["soft"]["count"]) == (60, 30)
    assert scores["hard"]["r2"] == pytest.approx(1 - np.mean(found["error"][hard] ** 2) / data.value[hard].var())


def test_a_limit_is_scored_by_its_probability():
    value, upper = np.r_[np.nan, np.exp(Z[1:])], np.r_[1.2, np.full(119, np.nan)]
    data = Observations.of(X, Y, value, upper=upper)
    found = Validator(data, Model(Log(), covariance=COVARIANCE)).predict(np.arange(120))
    centre, sd = np.log(found["median"][0]), np.log(found["upper"][0] / found["median"][0]) / norm.ppf(0.95)
    assert found["chance"][0] == pytest.approx(norm.cdf(np.log(1.2), centre, sd)) and np.isnan(found["error"][0])
    levels = np.linspace(1.2, 400, 200_000)  # the score of a non-detect is the integral of (1 - F)² above its limit
    assert found["clipped_crps"][0] == pytest.approx(np.sum(norm.sf(np.log(levels), centre, sd) ** 2) * 0.002, rel=0.02)
    assert found["working"][0] == pytest.approx(centre)


@pytest.mark.parametrize("learnt", ["linear", "exponential", "normal scores", "soft rows"])
def test_a_held_out_value_does_not_reach_its_own_prediction(learnt):
    def predictions(values):
        data = Observations.of(X, Y, values)
        transform = NormalScores.fit(data) if learnt == "normal scores" else Transform()
        trend = fit_trend(learnt, data, transform) if learnt in ("linear", "exponential") else Trend()
        model, more = Model(transform, trend, COVARIANCE), {}
        if learnt == "soft rows":
            recipe, grid = Recipe("calibration", ("c",)), Sites.of(*np.meshgrid(*[np.arange(4.0, 100, 8)] * 2))
            at_data, at_grid = (replace(s, covariates={"c": surface(s.x, s.y)}) for s in (data.sites, grid))
            data = joined(data, derive(recipe, replace(data, sites=at_data), model=model).rows(at_grid))
            more = {"recipe": recipe, "covariates": {"c": surface(data.sites.x, data.sites.y)}}
        return Validator(data, model, refit=True, **more).predict(np.arange(120) % 3)["mean"]

    before, after = predictions(Z), predictions(Z + 2 * (np.arange(120) == 0))
    assert after[::3] == pytest.approx(before[::3], abs=1e-9)
    assert np.abs(after - before).max() > 0.01


def test_the_baseline_sees_no_soft_row():
    soft, folds = np.arange(120) >= 40, np.arange(120) % 5
    model = Model(covariance=COVARIANCE)
    both = Validator(Observations.of(X, Y, Z, sd=0.2 * soft), model, refit=True)
    alone = Validator(Observations.of(X[:40], Y[:40], Z[:40]), model, refit=True)
    kriged = both.predict(folds, hard_only=True)
    assert kriged["mean"][:40] == pytest.approx(alone.predict(folds[:40])["mean"])
    assert both.predict(folds)["crps"][:40].mean() < 0.7 * kriged["crps"][:40].mean()
    assert both.can_krige(folds) and not alone.can_krige(folds[:40])
