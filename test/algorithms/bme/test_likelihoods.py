"""A Gaussian times each row's likelihood."""

import numpy as np
from scipy import stats

from entropia.algorithms.bme.likelihoods import Likelihoods
from entropia.algorithms.bme.likelihoods.tilted_moments import posterior_moments
from entropia.algorithms.bme.observations import Observations
from entropia.algorithms.bme.transforms import Transform


def test_intervals_of_any_width_and_distance_give_truncated_normals():
    generator = np.random.default_rng(0)
    mean, sd = generator.normal(size=301), generator.uniform(0.5, 2, 301)
    low = generator.uniform(-12, 10, 301)
    high = low + 10 ** generator.uniform(-1, 1, 301)
    low[::5], high[1::5] = -np.inf, np.inf
    rows = Observations.of(np.arange(301), 0, lower=mean + sd * low, upper=mean + sd * high)
    log_mass, means, variances = posterior_moments(Likelihoods.of(rows, Transform()), mean, sd**2)
    exact = stats.truncnorm(low, high, mean, sd)
    mass = np.where(low > 0, stats.norm.sf(low) - stats.norm.sf(high), stats.norm.cdf(high) - stats.norm.cdf(low))
    np.testing.assert_allclose(log_mass, np.log(mass), atol=1e-5)
    np.testing.assert_allclose(means, exact.mean(), atol=1e-5)
    np.testing.assert_allclose(variances, exact.var(), rtol=1e-3)
