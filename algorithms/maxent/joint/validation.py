"""Whether fitting together helped each species, by cross-validation on whole sites."""

from __future__ import annotations

import numpy as np

from ...core.arrays import Floats, Ints, arange
from ...messages import InputError
from ...runner import Runner
from ...validation.folds import deal, squares
from ...validation.metrics import auc
from ..samples import Settings
from .community import Community
from .fitting import fit_joint
from .locality import Region

KINDS = ("separate", "joint", "located")
_SQUARE_SIDE = 0.4  # of the sites' root mean square distance from their centre: about six squares across a round region


def site_folds(community: Community, count: int, seed: int) -> Ints:
    """Each site's fold. Squares of the map are dealt at random, and a site with no place is dealt alone."""
    groups = arange(len(community.values))
    if region := Region.of(community.places, community.geographic):
        flat = region.flatten(community.places)
        known = np.isfinite(flat[:, 0])
        groups[known] = len(groups) + squares(flat[known], _SQUARE_SIDE)
    return deal(np.unique(groups, return_inverse=True)[1], count, seed)


def cross_validate(
    community: Community,
    settings: Settings,
    count: int,
    seed: int = 0,
    locate: bool = True,
    runner: Runner | None = None,
) -> Floats:
    """The test AUC of each of `KINDS` of model, as (species, 3), with NaN for a species that cannot be tested.

    All records of a fold's sites are held out, since another species' record would betray a site. A species' held-out
    records are set against its group's held-out sites, and the folds weigh as those records.
    """
    runner, folds = runner or Runner(), site_folds(community, count, seed)
    presences, surveyed, count = community.presences(), community.surveyed(), int(folds.max()) + 1
    totals, weights = np.zeros((2, len(community.groups), len(KINDS)))
    for fold in range(count):
        stage, held = runner.part(fold / count, (fold + 1) / count), np.flatnonzero(folds == fold)
        try:
            fitted = fit_joint(community.within(np.flatnonzero(folds != fold)), settings, seed, 1, locate, stage)
        except InputError:  # too little is left to fit
            continue
        values, places = community.values[held], community.places[held]
        kinds = [[one.separate.scores(values) for one in fitted.species.values()]]
        for models in filter(None, (fitted.projected, fitted.located)):
            offsets = models.offsets(values, places, runner.inner())
            kinds.append([model.scores(values, offset=own) for model, own in zip(models.models, offsets, strict=True)])
        for row, number in enumerate(fitted.species):
            present, others = (
                np.searchsorted(held, sites[folds[sites] == fold])
                for sites in (presences[number], surveyed[int(community.groups[number])])
            )
            for kind, scores in enumerate(kinds if len(present) else []):
                totals[number, kind] += len(present) * auc(scores[row][present], scores[row][others])
                weights[number, kind] += len(present)
    return totals / np.where(weights > 0, weights, np.nan)
