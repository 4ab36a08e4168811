"""Learning the Bayesian network: its nodes, its tree, its subclasses and tables, and its temperature."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import scipy
from numpy.typing import ArrayLike

from ..core.arrays import Bools, Floats, Ints, arange, cumsum
from ..core.spanning_tree import maximum_spanning_tree
from ..messages import InputError, require_one_of
from ..runner import Runner
from ..validation.metrics import ClassScores
from . import discrete_tree, gaussian_tree
from .bayesnet import LIGHT_TAIL, BayesNet, Mixture, Nodes, discrete_codes, log_sum, tempered
from .calibration import fit_temperature
from .samples import Samples, centre_and_scale

SHRINKAGE = 5.0
"""The weight, in samples, of the covariance pooled over the classes."""
ROWS_PER_SUBCLASS = 20
EM_STEPS = 25
NORMALITY_LEVEL = 0.05
_FEW_VALUES = 4  # a flag or a grade: Gaussians would only collapse on to its values
_TAILS = (LIGHT_TAIL, 8.0, 4.0, 2.0)
_CALIBRATION_ROWS = 20_000
_VARIANCE_FLOOR = 1e-6
_LARGEST_RHO = 0.9999


@dataclass(frozen=True)
class BayesNetSettings:
    """`nodes` makes numbers "continuous", "discrete", or continuous only if they pass a "normality" test.

    Without `links` it is naive Bayes. Each class gets up to `subclasses`, by BIC.
    """

    nodes: str = "continuous"
    links: bool = True
    subclasses: int = 10
    bins: int = 10
    folds: int = 5
    seed: int = 0

    def __post_init__(self) -> None:
        require_one_of(self.nodes, ("continuous", "normality", "discrete"))


@dataclass(frozen=True)
class BayesNetFit:
    """`held_out` is None when no group could be held out, and then the model is not calibrated."""

    model: BayesNet
    held_out: ClassScores | None


def fit_bayesnet(
    samples: Samples,
    settings: BayesNetSettings | None = None,
    priors: ArrayLike | None = None,
    runner: Runner | None = None,
) -> BayesNetFit:
    """Fit a Bayesian network on all samples, and again without each fold to calibrate and assess it.

    Parameters
    ----------
    samples : made by `Samples.for_classes`.
    priors : (classes,). Probabilities that sum to one. By default they are the classes' shares of the samples.

    Examples
    --------
    >>> x = [[1.0], [1.2], [0.9], [3.0], [3.1], [2.8]]
    >>> fit_bayesnet(Samples.for_classes(x, list("aaabbb"))).model.predict([[1.1], [2.9]]).codes.tolist()
    [0, 1]
    """
    if not samples.classes:
        raise InputError("The Bayesian network predicts classes. Use the neural network for a number.")
    settings, runner = settings or BayesNetSettings(), runner or Runner()
    folds = samples.folds(settings.folds, settings.seed)
    held = [folds == fold for fold in range(folds.max() + 1)]
    work = partial(_fit_rows, samples, settings, runner.inner())
    model, *others = runner.map(work, [np.ones(len(samples), bool), *(~rows for rows in held)])
    shares = model.priors
    if priors is not None:
        given = np.asarray(priors, float)
        if given.shape != shares.shape or not (given.min() >= 0 and abs(given.sum() - 1) < 1e-6):
            raise InputError("There must be one prior for each class, and they must sum to one.")
        model = replace(model, priors=given)
    if not held:
        return BayesNetFit(model, None)
    tests = [(other, samples.x[rows]) for other, rows in zip(others, held, strict=True)]
    truth = np.concatenate([samples.y[rows] for rows in held])
    step = len(truth) // _CALIBRATION_ROWS + 1
    some = np.concatenate([samples.y[rows][::step] for rows in held])
    scores = np.hstack([other.log_likelihoods(x[::step].T) for other, x in tests])
    _, temperature, tail = min(_calibration(scores, shares, some, tail, runner) for tail in _TAILS)
    calibrated = partial(replace, temperature=temperature, tail=tail)
    parts = [calibrated(other).predict(x, model.priors, runner.inner()).probabilities for other, x in tests]
    probabilities = np.vstack(parts)
    known = ~np.isnan(probabilities[:, 0])
    return BayesNetFit(calibrated(model), ClassScores(truth[known], probabilities[known]) if known.any() else None)


def _calibration(
    scores: Floats, shares: Floats, truth: Ints, tail: float, runner: Runner
) -> tuple[float, float, float]:
    def logits(temperature: float) -> Floats:
        runner.check()
        return tempered(scores, temperature, tail) + np.log(shares)[:, None]

    return *fit_temperature(logits, truth, least=1), tail


def _fit_rows(samples: Samples, settings: BayesNetSettings, runner: Runner, rows: Bools) -> BayesNet:
    samples = samples.take(rows)
    smooth = np.array([_is_continuous(samples, index, settings.nodes) for index in range(len(samples.variables))])
    continuous, mixtures = _fit_continuous(samples, np.flatnonzero(smooth), settings, runner)
    discrete, cuts, tables = _fit_discrete(samples, np.flatnonzero(~smooth), settings)
    common = samples.target, samples.variables, samples.classes, samples.counts / len(samples)
    return BayesNet(*common, continuous, mixtures, discrete, cuts, tables)


def _is_continuous(samples: Samples, index: int, rule: str) -> bool:
    if samples.variables[index].categories:
        return False
    column = samples.x[:, index]
    if rule == "discrete" or len(np.unique(column[~np.isnan(column)])) <= min(_FEW_VALUES, len(column) / 10):
        return False
    if rule == "continuous":
        return True

    for each in range(len(samples.classes)):
        values = column[(samples.y == each) & ~np.isnan(column)]
        values = values[:: len(values) // 5000 + 1]  # the test's p-value holds up to 5,000 values
        # The level is shared between the classes, or many classes would fail a normal input by chance.
        if len(values) >= 3 and (
            not np.ptp(values) or scipy.stats.shapiro(values).pvalue < NORMALITY_LEVEL / len(samples.classes)
        ):
            return False
    return True


def _forest(inputs: Ints, strengths: Floats) -> tuple[Nodes, Ints]:
    """The nodes of the maximum spanning forest, and their order. The best-linked is the root, to keep it shallow."""
    if not len(inputs):
        return Nodes(inputs, inputs, np.zeros(0)), inputs
    tree = maximum_spanning_tree(strengths, root=int(np.nansum(strengths, axis=0).argmax()))
    above = tree.parents[tree.order]
    parents = np.where(above < 0, -1, np.argsort(tree.order)[above])
    return Nodes(inputs[tree.order], parents, np.where(above < 0, 0.0, strengths[tree.order, above])), tree.order


def _fit_discrete(
    samples: Samples, inputs: Ints, settings: BayesNetSettings
) -> tuple[Nodes, tuple[Floats, ...], tuple[Floats, ...]]:
    variables, classes = samples.variables, len(samples.classes)
    cuts = tuple(np.zeros(0) if variables[i].categories else _cuts(samples.x[:, i], settings.bins) for i in inputs)
    states = [len(variables[index].categories) or len(edges) + 1 for index, edges in zip(inputs, cuts, strict=True)]
    codes = discrete_codes(samples.x.T, variables, inputs, cuts)
    strengths = np.full((len(inputs), len(inputs)), np.nan)
    if settings.links:
        strengths = discrete_tree.link_strengths(codes, states, samples.y, classes)
    nodes, order = _forest(inputs, strengths)
    tables = discrete_tree.fit_tables(codes[order], [states[i] for i in order], nodes.parents, samples.y, classes)
    return nodes, tuple(cuts[i] for i in order), tuple(tables)


def _cuts(column: Floats, bins: int) -> Floats:
    """Edges of bins of about equal counts. Each lies midway between two values, so that rounding moves none across."""
    values, counts = np.unique(column[~np.isnan(column)], return_counts=True)
    middles = (values[:-1] + values[1:]) / 2
    if len(values) <= bins:
        return middles
    last = np.searchsorted(cumsum(counts), counts.sum() * arange(1, bins) / bins)
    return middles[np.unique(np.minimum(last, len(middles) - 1))]


def _fit_continuous(
    samples: Samples, inputs: Ints, settings: BayesNetSettings, runner: Runner
) -> tuple[Nodes, tuple[Mixture, ...]]:
    centre, scale = centre_and_scale(samples.x[:, inputs])
    by_class = [(samples.x[samples.y == each][:, inputs] - centre) / scale for each in range(len(samples.classes))]
    scatters = [_scatter(z) for z in by_class]
    pooled = sum(scatter for scatter, _ in scatters) + np.eye(len(inputs)) * _VARIANCE_FLOOR
    pooled /= np.maximum(sum(np.maximum(pairs - 1, 0) for _, pairs in scatters), 1)
    pooled[np.diag_indices_from(pooled)] = np.maximum(pooled.diagonal(), _VARIANCE_FLOOR)
    strengths = np.zeros(pooled.shape) if settings.links else np.full(pooled.shape, np.nan)
    for z, (scatter, pairs) in zip(by_class, scatters, strict=True):
        covariance = (scatter + SHRINKAGE * pooled) / (pairs + SHRINKAGE)
        squared = np.minimum(covariance**2 / np.outer(covariance.diagonal(), covariance.diagonal()), _LARGEST_RHO**2)
        strengths -= 0.5 * np.log1p(-squared) * len(z) / len(samples)
    nodes, order = _forest(inputs, strengths)
    prior = np.array([pooled.diagonal()[order], pooled[order, order[nodes.parents]]])
    mixtures = []
    for each, z in enumerate(by_class):
        fitter = _MixtureFitter(z[:, order], nodes.parents, prior, runner)
        mixture = fitter.best(settings.subclasses, np.random.default_rng([settings.seed, each]))
        mean, sd, rho = mixture.components.transpose(1, 0, 2)
        in_units = np.stack([centre[order] + scale[order] * mean, scale[order] * sd, rho], axis=1)
        mixtures.append(Mixture(mixture.weights, in_units))
    return nodes, tuple(mixtures)


def _scatter(z: Floats) -> tuple[Floats, Floats]:
    """The sums of products about the means, and the number of complete pairs behind each."""
    present = (~np.isnan(z)).astype(float)
    deviations = np.nan_to_num(z - centre_and_scale(z)[0])
    # einsum, unlike BLAS, sums in one order however many threads there are.
    return np.einsum("ij,ik->jk", deviations, deviations), np.einsum("ij,ik->jk", present, present)


class _MixtureFitter:
    """Fits one class's mixture. `prior` is the pooled variance of each node, and its covariance with its parent."""

    def __init__(self, z: Floats, parents: Ints, prior: Floats, runner: Runner) -> None:
        gaps = np.isnan(z)
        z = z[np.lexsort(gaps.T)] if gaps.any() else z  # rows with the same gaps are worked together
        self.x = np.ascontiguousarray(z.T)
        self.centre = centre_and_scale(z)[0]
        self.parents, self.prior, self.runner = parents, prior, runner

    def best(self, most: int, rng: np.random.Generator) -> Mixture:
        nodes, rows = self.x.shape
        if not nodes:
            return Mixture(np.ones(1), np.zeros((1, 3, 0)))
        start = np.array([self.centre, np.sqrt(self.prior[0]), np.zeros(nodes)])
        each = 2 * nodes + np.count_nonzero(self.parents >= 0) + 1
        fits = []
        for count in range(1, max(1, min(most, rows // ROWS_PER_SUBCLASS)) + 1):
            mixture, likelihood = self._run_em(start, self._k_means(count, rng))
            fits.append((likelihood - 0.5 * np.log(rows) * each * len(mixture.weights), mixture))
            if max(score for score, _ in fits[-2:]) < max(score for score, _ in fits):
                break
        return max(fits, key=lambda fit: fit[0])[1]

    def _k_means(self, count: int, rng: np.random.Generator) -> Floats:
        """Shares of 0 or 1, (clusters, rows), from a k-means++ start."""
        z = np.nan_to_num(self.x - self.centre[:, None])
        lengths = np.einsum("ji,ji->i", z, z)
        centres, nearest = np.zeros((count, len(z))), np.ones(z.shape[1])
        for index in range(count):
            centres[index] = z[:, rng.choice(len(nearest), p=(nearest + 1e-12) / (nearest + 1e-12).sum())]
            distances = np.maximum(
                lengths - 2 * np.einsum("j,ji->i", centres[index], z) + centres[index] @ centres[index], 0
            )
            nearest = np.minimum(nearest, distances) if index else distances
        for _ in range(8 if count > 1 else 1):
            self.runner.check()
            closest = ((centres**2).sum(axis=1)[:, None] - 2 * np.einsum("kj,ji->ki", centres, z)).argmin(axis=0)
            shares = (closest == arange(count)[:, None]).astype(float)
            centres = np.einsum("ki,ji->kj", shares, z) / np.maximum(shares.sum(axis=1), 1)[:, None]
        return shares

    def _run_em(self, start: Floats, shares: Floats) -> tuple[Mixture, float]:
        components, likelihood = np.repeat(start[None], len(shares), axis=0), -np.inf
        for _ in range(EM_STEPS):
            self.runner.check()
            alive = shares.sum(axis=1) >= min(2, shares.shape[1])
            counts = shares[alive].sum(axis=1)
            components = self._maximise(components[alive], shares[alive], counts[:, None])
            weights = counts / counts.sum()
            joint = gaussian_tree.log_densities(self.x, self.parents, components) + np.log(weights)[:, None]
            totals = log_sum(joint)
            earlier, likelihood = likelihood, float(totals.sum())
            if abs(likelihood - earlier) < 1e-4 * len(totals):
                break
            shares = np.exp(np.maximum(joint - totals, -50))
        return Mixture(weights, components), likelihood

    def _maximise(self, components: Floats, shares: Floats, counts: Floats) -> Floats:
        sums = gaussian_tree.expected_moments(self.x, self.parents, components, shares)
        shift, sd, parents = sums[:, 0] / counts, components[:, 1], self.parents
        scatter = (sums[:, 1] - counts * shift**2) * sd**2
        shared = (sums[:, 2] - counts * shift * shift[:, parents]) * sd * sd[:, parents]
        variance = np.maximum((scatter + SHRINKAGE * self.prior[0]) / (counts + SHRINKAGE), _VARIANCE_FLOOR)
        rho = (shared + SHRINKAGE * self.prior[1]) / (counts + SHRINKAGE) / np.sqrt(variance * variance[:, parents])
        rho = np.where(parents < 0, 0.0, np.clip(rho, -_LARGEST_RHO, _LARGEST_RHO))
        return np.stack([components[:, 0] + shift * sd, np.sqrt(variance), rho], axis=1)
