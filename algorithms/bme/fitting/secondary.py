"""Fitting the secondary variables: their transforms, which of them are related, and the model of coregionalisation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

import numpy as np
import scipy

from ...core.arrays import Floats, Ints, arange
from ...messages import InputError, tr
from ...runner import Runner
from ..adaptation import adapt
from ..covariance import Correlation, Covariance
from ..likelihoods import Likelihoods, out_of_range
from ..likelihoods.marginal import marginal
from ..model import Model
from ..observations import Kind, Observations, Sites
from ..places import first_rows
from ..residuals import Residuals
from ..transforms import Transform, make_transform
from ..trend import Trend
from ..variables import adapt_secondary, stacked, variable_numbers
from ..vecchia import VecchiaLayout
from ..vecchia.evidence import MEAN_PRIOR, Evidence
from .reml import EFFECTIVE, fit_covariance, rounded
from .study import Candidate, Sample, Study
from .transform_choice import choose_transform

MAX_SECONDARY = 8

_FEWEST_ROWS = 5
_ROWS, _CLUSTERS = 400, 8  # of each variable in a fit
_RELATED = 4.0  # the gain in log likelihood that shows a relation; chance gives it about once in 100
_SHARED_TRANSFORMS = ("log", "sqrt", "normal scores", "log-sinh")


def check_secondary(observations: Observations, covariance: Covariance | None) -> None:
    """Refuse secondary variables that cannot be joined to the observations, or that a fit cannot learn from."""
    if len(observations.secondary) > MAX_SECONDARY:
        raise InputError("At most {limit} secondary variables can be used. Choose fewer.", limit=MAX_SECONDARY)
    if covariance is not None and covariance.variables > 1 and not covariance.sills.all():
        raise InputError("Every variable needs a sill above zero, on the diagonal of some matrix of sills.")
    points = observations.sites.points(observations.space)
    for name, data in observations.secondary.items():
        if (data.sites.crs, data.timed, data.dated) != (observations.sites.crs, observations.timed, observations.dated):
            raise InputError(
                "The secondary variable '{name}' must have its CRS, time and depth given as the mapped one has.",
                name=name,
            )
        flat = np.all(data.kinds == Kind.HARD) and not np.ptp(data.value)
        if covariance is None and (flat or data.sites.places_and_times.max() + 1 < _FEWEST_ROWS):
            raise InputError(
                "The secondary variable '{name}' needs values that differ, at {count} places or more. Leave it out.",
                name=name,
                count=_FEWEST_ROWS,
            )
        own = data.sites.points(observations.space)
        gaps = np.maximum(np.maximum(own.min(axis=0) - points.max(axis=0), points.min(axis=0) - own.max(axis=0)), 0)
        distance, lag, sides = np.linalg.norm(gaps[:3]), gaps[3], np.ptp(points, axis=0)
        if covariance is None:
            apart = distance > np.linalg.norm(sides[:3]) / 2 > 0 or lag > sides[3] / 2 > 0
        else:
            apart = abs(covariance(distance, lag)) < 1e-3 * covariance.sill
        if apart:
            raise InputError(
                "The secondary variable '{name}' overlaps nothing: it lies {distance:,.0f} m and {lag:g} unit(s) of "
                "time from the observations. Check its CRS, extent and times.",
                name=name,
                distance=distance,
                lag=lag,
            )


def given_transforms(observations: Observations, first: Transform, names: Mapping[str, str]) -> dict[str, Transform]:
    """Beside a typed covariance, a secondary variable has the transform in `names`, or else the `first` variable's."""
    usual = first.name if first.name in _SHARED_TRANSFORMS else "none"
    return {name: make_transform(names.get(name, usual), data) for name, data in observations.secondary.items()}


def fit_secondary(
    observations: Observations, model: Model, candidates: Sequence[Candidate], names: Mapping[str, str], runner: Runner
) -> tuple[Model, list[str]]:
    """The `model` of the first variable alone, extended to the secondary ones that are related to it; and notes.

    `candidates` are its covariances, the best first. `names` has the transforms that are not to be chosen.
    """
    assert model.covariance is not None
    sample, template = _sampled(observations, model.covariance), _template(candidates)
    first = _Variable.of(adapt(sample, model, None, None, runner.inner()).residuals)
    attempt = partial(_attempt, sample, model, first, template, names, runner.inner())
    tried = dict(zip(sample.secondary, runner.map(attempt, list(sample.secondary)), strict=True))
    related = {name: one for name, one in tried.items() if one.gain > _RELATED}
    notes = [
        tr("The secondary variable '{name}' shows no clear relation to the mapped one, and is left out.", name=name)
        for name in tried
        if name not in related
    ]
    if not related:
        return model, notes
    joint = _Joint(sample, model, [first, *(one.variable for one in related.values())])
    start = _correlated(template, [one.correlation for one in related.values()])
    covariance = joint.finished(joint.fit(_nested(start), runner.inner()))
    # The roughness is learnt from the first variable alone, so it says less of what a close relative leaves open.
    roughness = round(model.roughness * float(np.sqrt(1 - np.max(covariance.correlations[1:] ** 2))), 2)
    transforms = {name: one.transform for name, one in related.items()}
    return replace(model, covariance=covariance, roughness=roughness, secondary=transforms), notes


def refit_jointly(observations: Observations, model: Model, runner: Runner) -> Covariance:
    """The model's covariance of several variables, with its sills and ranges fitted again."""
    assert model.covariance is not None
    sample = _sampled(observations, model.covariance)
    adapted = [adapt(sample, model.alone(), None, None, runner)]
    adapted += [
        adapt_secondary(sample.secondary[n], model, at, None, runner) for at, n in enumerate(model.secondary, 1)
    ]
    joint = _Joint(sample, model, [_Variable.of(one.residuals) for one in adapted])
    return joint.finished(joint.fit(model.covariance.rescaled(1 / joint.sds), runner))


def secondary_notes(observations: Observations, model: Model) -> list[str]:
    assert model.covariance is not None
    notes = []
    for number, (name, transform) in enumerate(model.secondary.items(), 1):
        notes.append(
            tr(
                "Variable {number} of the covariance is '{name}'. Its transform is: {transform}. Its correlation with "
                "the mapped one is {correlation:.2f}.",
                number=number + 1,
                name=name,
                transform=transform.describe(),
                correlation=model.covariance.correlations[number],
            )
        )
        if outside := out_of_range(observations.secondary[name], transform):
            notes[-1] += " " + tr(
                "{count:,} value(s) that the transform cannot take count as beyond the nearest value that it can.",
                count=outside,
            )
    return notes


@dataclass(frozen=True)
class _Variable:
    """Residuals with a mean of zero, over their `sd`."""

    residuals: Residuals
    sd: float

    @classmethod
    def of(cls, residuals: Residuals) -> _Variable:
        mean, variance = marginal(residuals.likelihoods)
        sd = float(np.sqrt(variance)) or 1.0
        return cls(residuals.standardised(mean, sd), sd)


@dataclass(frozen=True)
class _Joint:
    """The likelihood of several variables together, with each one's mean and the first's drift integrated out."""

    sample: Observations
    model: Model
    variables: Sequence[_Variable]

    @property
    def sds(self) -> Floats:
        return np.array([one.sd for one in self.variables])

    @cached_property
    def _rows(self) -> Residuals:
        return stacked([one.residuals for one in self.variables], self.sample.space)

    @cached_property
    def _layout(self) -> VecchiaLayout:
        """Rows of one point follow each other, and the first variable's is last, so that it is given the others."""
        rows, points = self._rows, self._rows.sites.places_and_times
        layout = VecchiaLayout.of(rows.take(first_rows(points)), most_rows=len(rows))
        order = np.lexsort((-variable_numbers(rows.sites), np.argsort(layout.rows)[points]))
        return replace(layout, rows=order, points=rows.points[order], sites=rows.sites.take(order))

    def evidence(self) -> Evidence:
        layout, trend = self._layout, self.model.trend or Trend()
        members = variable_numbers(layout.sites)[:, None] == arange(len(self.variables))
        design = np.column_stack([np.where(members[:, :1], trend.design(layout.sites), 0.0), members[:, 1:]])
        spreads = np.append(trend.spreads / self.sds[0], np.full(len(self.variables) - 1, MEAN_PRIOR))
        return Evidence(layout, self._rows.likelihoods.take(layout.rows), design, spreads)

    def fit(self, start: Covariance, runner: Runner) -> Covariance:
        return fit_covariance(self.evidence(), start, runner).covariance

    def finished(self, fitted: Covariance) -> Covariance:
        """On the variables' own scales, and with more of the first's variance that the others do not explain.

        That part is widened as in `fit_covariance`, but by the first variable's own rows, which are often few.
        """
        rows = len(self.variables[0].residuals)
        used = min(fitted.variables - 1 + EFFECTIVE, rows / 3)
        parts = []
        for part in fitted.structures:
            matrix = part.matrix(fitted.variables)
            matrix[0, 0] += 2 * used / (rows - used) / np.linalg.inv(matrix)[0, 0]
            parts.append(part.with_sills(matrix))
        return rounded(Covariance(tuple(parts)).rescaled(self.sds))

    def log_likelihood(self, covariance: Covariance) -> float:
        evidence = self.evidence()
        return evidence.log_likelihood(evidence.condition(covariance))


@dataclass(frozen=True)
class _Attempt:
    """One secondary variable beside the first. `gain` is the log likelihood that their cross sills add."""

    transform: Transform
    variable: _Variable
    correlation: float
    gain: float


def _attempt(
    sample: Observations,
    model: Model,
    first: _Variable,
    template: Covariance,
    names: Mapping[str, str],
    runner: Runner,
    name: str,
) -> _Attempt:
    data, unrelated = sample.secondary[name], _correlated(template, [0.0])
    if name in names:
        transform = make_transform(names[name], data)
    else:
        transform = choose_transform(Study(Sample.of(data, None), Transform()), runner)[0]
    sds = np.array([first.sd, np.sqrt(marginal(Likelihoods.of(data, transform))[1]) or 1.0])
    pair = replace(model, covariance=unrelated.rescaled(sds), secondary={name: transform})
    variable = _Variable.of(adapt_secondary(data, pair, 1, None, runner).residuals)
    joint = _Joint(sample, model, [first, variable])
    fitted = joint.fit(unrelated, runner)
    apart = Covariance(tuple(part.with_sills(np.diag(part.matrix(2).diagonal())) for part in fitted.structures))
    gain = joint.log_likelihood(fitted) - joint.log_likelihood(apart)
    return _Attempt(transform, variable, float(fitted.correlations[1]), gain)


def _sampled(observations: Observations, covariance: Covariance) -> Observations:
    """A few hundred rows of each variable: scattered ones for the long lags, and clusters for the short ones.

    Of a secondary variable, the row nearest to each of the first's is always among them.
    """
    generator, stretch = np.random.default_rng(0), [1, 1, 1, covariance.space_time_metric()]

    def points(sites: Sites) -> Floats:
        return np.column_stack(
            [sites.points(observations.space) * stretch, *([] if sites.depth is None else [sites.depth])]
        )

    def some(data: Observations, wanted: Floats) -> Observations:
        if len(data) <= _ROWS:
            return data
        distinct = first_rows(data.sites.places_and_times)
        own = points(data.sites.take(distinct))
        tree, shuffled = scipy.spatial.cKDTree(own), generator.permutation(len(own))
        rows: Ints = np.unique(tree.query(wanted)[1])
        if (room := min(_ROWS - len(rows), len(own)) // 2) >= _CLUSTERS:
            clusters = tree.query(own[shuffled[:_CLUSTERS]], room // _CLUSTERS)[1]
            rows = np.unique(np.concatenate([rows, clusters.ravel(), shuffled[:room]]))
        return data.take(np.isin(data.sites.places_and_times, rows))

    first = some(observations.measured, points(observations.sites)[:0])
    return replace(first, secondary={name: some(data, points(first.sites)) for name, data in first.secondary.items()})


def _template(candidates: Sequence[Candidate]) -> Covariance:
    """The best covariance of the first variable that has a pattern and does not depend on covariates."""
    parts = (one.covariance.structures for one in candidates)
    best = Covariance(next(own for own in parts if len(own) > 1 and not any(part.covariates for part in own)))
    # No structure starts so small that the fit could not revive it.
    return Covariance(tuple(replace(part, sill=max(part.sill / best.sill, 0.05)) for part in best.structures))


def _correlated(template: Covariance, with_first: Sequence[float]) -> Covariance:
    """Variables that all have the `template`, and are related only through the first."""
    matrix = np.outer([1, *with_first], [1, *with_first])
    np.fill_diagonal(matrix, 1)
    return Covariance(tuple(part.with_sills(part.sill * matrix) for part in template.structures))


def _nested(covariance: Covariance) -> Covariance:
    """With a shorter structure beside the only one that has a range, as variables can agree at one scale alone."""
    ranged = [part for part in covariance.structures if part.space.has_range]
    if len(ranged) != 1:
        return covariance
    main = ranged[0]
    short = replace(
        main.with_sills(main.matrix(covariance.variables) / 4),
        space=Correlation("exponential", main.space.range / 4),
        vertical=main.vertical and main.vertical / 4,
    )
    return Covariance((*covariance.structures, short))
