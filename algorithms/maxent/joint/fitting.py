"""The joint model: a shared network, each species' own Maxent and, for the present, what place adds to them."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...core.arrays import Floats, Ints
from ...messages import InputError, tr
from ...runner import Runner
from ...validation import metrics
from .. import evaluation
from ..design import Points
from ..fitting import fit_points
from ..model import Model
from ..reference import cumulative_table
from ..samples import Settings
from ..solver import normalised
from .community import Community
from .locality import Locality, Region, Residual
from .models import SpeciesModels
from .network import Network
from .training import train

MAX_PAIRS = 50_000_000
"""The most sites times species."""

_OWN_SHARE = 0.3
_EFFORT_OF_OTHER_GROUPS = 0.1


@dataclass(frozen=True)
class SpeciesFit:
    """A species' joint `model` and its training scores. `separate` is its own Maxent, with its group's sites as
    background.
    """

    model: Model
    separate: Model
    auc: float
    boyce: float
    weaknesses: Sequence[str] = ()


@dataclass(frozen=True)
class JointFit:
    """`species` and `failures` are by the species' number, and both sets of models are in the order of `species`.

    `projected` uses only the predictors. `located` uses coordinates too, and is None without them.
    """

    species: Mapping[int, SpeciesFit]
    failures: Mapping[int, str]
    projected: SpeciesModels
    located: SpeciesModels | None


@dataclass(frozen=True)
class _Species:
    """A species' `presences` are positions among its group's `sites`, whose `points` its own Maxent is fitted to."""

    number: int
    sites: Ints
    points: Points
    presences: Ints


def fit_joint(
    community: Community,
    settings: Settings,
    seed: int = 0,
    least: int = 1,
    locate: bool = True,
    runner: Runner | None = None,
) -> JointFit:
    """Fit all species together. `settings` are those of each species' own Maxent.

    Species with fewer than `least` records help to train the network, but get no model. Unless `locate`, the models
    with coordinates are left out, which saves a third of the time.
    """
    runner, values = runner or Runner(), community.values
    _check_size(community)
    species, failures = _fittable(community, least, runner)
    numbers, (counts, effort) = [one.number for one in species], _tables(community)
    if not numbers:
        return JointFit({}, failures, SpeciesModels([]), None)

    def trained(inputs: Floats, stage: Runner) -> Network:
        coded = [name in community.samples.categorical for name in community.samples.names]
        untrained = Network.untrained(inputs, np.flatnonzero(coded).tolist())
        return train(untrained, inputs, counts, effort, 1 - _OWN_SHARE, seed, stage).take(numbers)

    own, weaknesses = zip(
        *runner.part(0, 0.3).spread(partial(_own_fit, settings, runner.inner()), species), strict=True
    )
    network = trained(values, runner.part(0.3, 0.6))
    plain = network.outputs(values)

    def mixed(offsets: Floats) -> Iterator[SpeciesFit]:
        for row, one in enumerate(species):
            runner.check()
            yield _mix(one, own[row], network.take([row]), offsets[row])

    fits = {
        number: replace(fit, weaknesses=found)
        for number, fit, found in zip(numbers, mixed(plain), weaknesses, strict=True)
    }
    projected = SpeciesModels([fit.model for fit in fits.values()], network)
    region = Region.of(community.places, community.geographic) if locate else None
    if region is None:
        return JointFit(fits, failures, projected, None)

    flat = region.flatten(community.places)
    inputs = np.column_stack([values, flat])
    placed = trained(inputs, runner.part(0.6, 0.9))
    outputs, expected, levels = placed.outputs(inputs), np.empty((len(values), len(numbers)), np.float32), []
    for row, number in enumerate(numbers):
        runner.check()
        density = outputs[row] + _OWN_SHARE * own[row].scores(values) + np.log(effort[:, number])
        expected[:, row] = counts[:, number].sum() * normalised(density)[0]
        levels.append(np.average(plain[row] - outputs[row], weights=counts[:, number]))
    locality = Locality(region, placed, np.array(levels, np.float32), Residual.of(flat, counts[:, numbers], expected))
    offsets = locality.outputs(values, community.places, network, runner.part(0.9, 1))
    models = [fit.model for fit in mixed(offsets)]
    return JointFit(fits, failures, projected, SpeciesModels(models, network, locality))


def _check_size(community: Community) -> None:
    sites, species = len(community.values), len(community.groups)
    if np.ptp(community.species) == 0:
        raise InputError("A joint model needs the records of at least two species. Fit one species separately.")
    if sites * species > MAX_PAIRS:
        raise InputError(
            "{sites:,} sites times {species:,} species is over the limit of {limit:,} for a joint model. Thin the "
            "records, or fit each group of species in a run of its own.",
            sites=sites,
            species=species,
            limit=MAX_PAIRS,
        )


def _fittable(community: Community, least: int, runner: Runner) -> tuple[list[_Species], dict[int, str]]:
    """The species that can have a model, and the reason for each of the others."""
    presences, surveyed, groups = community.presences(), community.surveyed(), community.groups
    points = {
        group: Points.of(community.samples.take(groups[community.species] == group, sites), runner)
        for group, sites in surveyed.items()
        if len(sites) > 1
    }
    species, failures = [], {}
    for number, group in enumerate(groups.tolist()):
        if (count := len(presences.get(number, ()))) < least:
            failures[number] = tr("It has {count} usable record(s), and {least} are needed.", count=count, least=least)
        elif group not in points:
            failures[number] = tr("Its group was recorded at only one site.")
        else:
            sites = surveyed[group]
            species.append(_Species(number, sites, points[group], np.searchsorted(sites, presences[number])))
    return species, failures


def _tables(community: Community) -> tuple[Floats, Floats]:
    """Two arrays of (sites, species): the number of records, and the effort with which the species was sought."""
    counts = np.zeros((len(community.values), len(community.groups)), np.float32)
    np.add.at(counts, (community.site, community.species), 1)
    effort = np.full_like(counts, _EFFORT_OF_OTHER_GROUPS)
    for group, sites in community.surveyed().items():
        effort[np.ix_(sites, community.groups == group)] += 1
    if (bias := community.samples.background_bias) is not None:
        effort *= (bias / bias.mean())[:, None]
    return counts, effort


def _own_fit(settings: Settings, runner: Runner, species: _Species) -> tuple[Model, list[str]]:
    fitted = fit_points(replace(species.points, presences=species.presences), settings, runner)
    weaknesses = fitted.weaknesses(alone=False)
    if 2 * len(np.unique(species.presences)) > len(species.sites):
        weaknesses.append(tr("It holds most of its group's sites, which leaves little to compare it with."))
    return fitted.model, weaknesses


def _mix(species: _Species, own: Model, network: Network, offsets: Floats) -> SpeciesFit:
    """The species' `own` Maxent plus the shared `offsets` at all sites, scaled and given thresholds as Maxent is."""
    values, offsets = species.points.values.T, offsets[species.sites]
    model = replace(own, weights=_OWN_SHARE * own.weights, normaliser=0.0, network=network)
    predictor = model.scores(values, offset=offsets)
    raw, normaliser = normalised(predictor)
    scores = predictor - normaliser
    present, entropy = scores[species.presences], float(-(raw * scores).sum())
    model = replace(
        model,
        normaliser=normaliser,
        entropy=entropy,
        cumulative=cumulative_table(scores),
        thresholds=evaluation.scores_of(evaluation.thresholds(scores, present, entropy)),
        facts={**own.facts, "method": "joint", "gain": float(math.log(len(scores)) + present.mean())},
    )
    return SpeciesFit(model, own, metrics.auc(present, scores), metrics.boyce(*map(model.convert, (present, scores))))
