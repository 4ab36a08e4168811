"""The slow, obvious BME posterior, and random problems to try the engine on. It shares no code with the engine."""

import numpy as np
from scipy.special import ndtr, ndtri
from scipy.stats import qmc

FAMILIES = (
    "intervals",
    "every-kind",
    "unknown-mean",
    "mostly-non-detects",
    "only-non-detects",
    "two-peaked",
    "conflicting",
)


def problem(family, seed, size=1):
    """Columns of observations, a covariance as text and as a function, a local mean, and targets."""
    generator = np.random.default_rng([FAMILIES.index(family), seed])
    hard, soft, nugget, reach = {
        "intervals": (10, 8, 0.02, 1500),
        "every-kind": (6, 12, 0.05, 1500),
        "unknown-mean": (4, 6, 0.05, 1000),
        "mostly-non-detects": (2, 12, 0.01, 5000),
        "only-non-detects": (0, 12, 0.01, 2000),
        "two-peaked": (2, 3, 0.01, 800),
        "conflicting": (8, 4, 0.02, 1500),
    }[family]
    count, power = hard + soft * size, 2 if family == "only-non-detects" else 1

    def covariance(distance):
        return nugget * (distance == 0) + np.exp(-3 * (distance / reach) ** power)

    points = generator.uniform(0, 1000, (count, 2))
    truth = np.linalg.cholesky(covariance(distances(points, points))) @ generator.normal(size=count)
    truth += 5 * (family == "unknown-mean")
    value, sd, lower, upper = np.full((4, count), np.nan)
    value[:hard], pdf = truth[:hard], [None] * count
    for row in range(hard, count):
        below, above = truth[row] - generator.uniform(0.1, 1.3), truth[row] + generator.uniform(0.1, 1.3)
        kinds = {"every-kind": "gtriul", "unknown-mean": "iut", "two-peaked": "p"}.get(
            family, "u" if "non" in family else "i"
        )
        kind = kinds[row % len(kinds)]
        shift = 3 * (family == "conflicting" and row == hard)
        lower[row] = below + shift if kind in "tril" else np.nan
        upper[row] = above + shift if kind in "triu" else np.nan
        value[row] = generator.uniform(below, above) if kind in "gtr" else np.nan
        sd[row] = generator.uniform(0.2, 0.6) if kind in "gr" else np.nan
        if kind == "p":
            pdf[row] = tuple(below - 0.5 + 0.5 * np.arange(6)), (0.4, 0.06, 0.02, 0.07, 0.45)
    if family == "only-non-detects":
        upper[:] = truth.max() + 0.2
    targets = np.vstack([generator.uniform(0, 1000, (2, 2)), points[hard] + [6, 8], points[-1]])
    columns = {
        "x": points[:, 0],
        "y": points[:, 1],
        "value": value,
        "sd": sd,
        "lower": lower,
        "upper": upper,
        "pdf": pdf,
    }
    text = f"nugget({nugget}) + {'gaussian' if power == 2 else 'exponential'}(1, {reach})"
    return columns, text, covariance, "constant" if family == "unknown-mean" else "zero", targets


def distances(a, b):
    return np.linalg.norm(a[:, None] - b, axis=2)


def posterior_draws(columns, covariance, local_mean, targets, forward=lambda z: z, inverse=lambda y: y, power=16):
    """Weights, and draws (target, draw) in the data's units. Each soft value is drawn from the prior given
    those before."""
    x, y, value, sd, lower, upper, pdf = columns.values()
    points = np.vstack([np.column_stack([x, y]), targets])
    prior = covariance(distances(points, points)) + 1e5 * (local_mean == "constant") + 1e-10 * np.eye(len(points))
    factor = np.linalg.cholesky(prior)
    uniforms = qmc.Sobol(len(points), seed=1).random_base2(power).T.clip(1e-12, 1 - 1e-12)
    scores, weights = ndtri(uniforms), np.ones(2**power)
    for row in range(len(x)):
        mean, spread = factor[row, :row] @ scores[:row], factor[row, row]
        low, high = (pdf[row][0][0], pdf[row][0][-1]) if pdf[row] else (lower[row], upper[row])
        if np.isnan([sd[row], low, high]).all():
            scores[row] = (forward(value[row]) - mean) / spread
            continue
        centre, width = mean, spread
        conjugate = not np.isnan(sd[row]) and forward(2.0) == 2
        if conjugate:  # draw from the product with the datum's own Gaussian
            gain = spread**2 / (spread**2 + sd[row] ** 2)
            weights *= np.exp(-0.5 * (value[row] - mean) ** 2 * gain / spread**2)
            centre, width = mean + gain * (value[row] - mean), spread * np.sqrt(1 - gain)
        a = -np.inf if np.isnan(low) else (forward(low) - centre) / width
        b = np.inf if np.isnan(high) else (forward(high) - centre) / width
        sign = np.where(a > 0, -1, 1)  # work in the lower tail, which keeps its digits
        start, end = ndtr(sign * a), ndtr(sign * b)
        drawn = centre + width * sign * ndtri((start + uniforms[row] * (end - start)).clip(1e-300, 1 - 1e-16))
        scores[row], z = (drawn - mean) / spread, inverse(drawn)
        weights *= np.abs(end - start)
        if pdf[row]:
            edges, probabilities = pdf[row]
            weights *= (probabilities / np.diff(edges))[np.searchsorted(edges[1:-1], z)]
        elif not np.isnan(sd[row]):
            weights *= 1 if conjugate else np.exp(-0.5 * ((z - value[row]) / sd[row]) ** 2)
        elif not np.isnan(value[row]):
            weights *= np.interp(z, [low, value[row], high], [0, 1, 0])
    return weights / weights.sum(), inverse(factor[len(x) :] @ scores)


def errors(result, weights, draws, threshold):
    """The errors of mean, sd, quantiles and exceedance at each target, as shares of their tolerances."""
    shares = []
    for target, values in enumerate(draws):
        mean = weights @ values
        sd, order = np.sqrt(weights @ (values - mean) ** 2), np.argsort(values)
        quantiles = np.interp([0.05, 0.5, 0.95], np.cumsum(weights[order]), values[order])
        ours = [result[name][target] for name in ("lower", "median", "upper")]
        shares.append(
            [
                (result["mean"][target] - mean) / sd / 0.04,
                (result["sd"][target] / sd - 1) / 0.03,
                np.abs(ours - quantiles).max() / sd / 0.1,
                (result["exceedance"][target] - weights @ (values > threshold)) / 0.02,
            ]
        )
    return np.abs(shares)
