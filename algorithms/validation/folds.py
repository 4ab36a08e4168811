"""Dealing rows or whole groups into folds."""

from __future__ import annotations

import numpy as np

from ..core.arrays import Ints, arange
from ..learning.samples import Samples

NEVER = -1
"""The fold of samples that always stay in training."""


def deal_folds(samples: Samples, count: int, seed: int) -> Ints:
    """Each sample's fold, numbered from 0 with none empty. A group stays whole, and each class is spread evenly.

    No fold takes all of a class, since nothing could then predict it: a class's only group is `NEVER` held out.
    """
    strata = samples.y if samples.classes else np.zeros(len(samples), np.int64)
    width = strata.max() + 1
    pairs, sizes = np.unique(samples.groups * width + strata, return_counts=True)
    pair_group, pair_stratum = np.divmod(pairs, width)
    stratum = np.zeros(samples.groups.max() + 1, np.int64)
    by_size = np.argsort(sizes, kind="stable")
    stratum[pair_group[by_size]] = pair_stratum[by_size]  # a mixed group goes with its commonest class
    groups = np.random.default_rng(seed).permutation(np.unique(pair_group))
    fold_of_group = np.full(len(stratum), NEVER)
    fold_of_group[groups[np.argsort(stratum[groups], kind="stable")]] = arange(len(groups)) % count
    for each in range(width):
        own = pair_group[pair_stratum == each]
        if len(own) and np.ptp(fold_of_group[own]) == 0:
            fold_of_group[own[0]] = NEVER
    folds = fold_of_group[samples.groups]
    return np.where(folds == NEVER, NEVER, np.searchsorted(np.unique(folds[folds != NEVER]), folds))
