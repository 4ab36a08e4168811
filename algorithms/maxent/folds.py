"""Ways to split presences, and with spatial ones the background too, into a part to fit and a part to test."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, Ints, arange
from ..messages import InputError
from ..validation.folds import checkerboard, deal, equal_blocks

MAX_FOLDS = 1000


@dataclass(frozen=True)
class Fold:
    """Rows of the presences to fit and to test, and of the background to fit."""

    train: Ints
    test: Ints
    background: Ints | None = None

    @property
    def background_rows(self) -> Ints | slice:
        return slice(None) if self.background is None else self.background


def from_groups(presences: Ints, background: Ints | None = None) -> list[Fold]:
    """Each group of presences is held out in turn, with the background of that group if at least two points stay."""
    groups = np.unique(presences)
    if not 2 <= len(groups) <= MAX_FOLDS:
        raise InputError(
            "The presences fall into {count} fold(s), and validation needs from 2 to {most}. Use more presences, "
            "smaller blocks or another way to split them.",
            count=len(groups),
            most=MAX_FOLDS,
        )
    folds = []
    for group in groups:
        kept = np.empty(0, np.int64) if background is None else np.flatnonzero(background != group)
        held = presences == group
        folds.append(Fold(np.flatnonzero(~held), np.flatnonzero(held), kept if len(kept) > 1 else None))
    return folds


def random_folds(presences: int, count: int, seed: int = 0) -> list[Fold]:
    """Folds for cross-validation, dealt at random.

    Parameters
    ----------
    presences, count : the numbers of presences and of folds. If they are equal, one presence is left out at a time.

    Examples
    --------
    >>> [len(fold.test) for fold in random_folds(10, 3)]
    [4, 3, 3]
    """
    return from_groups(deal(arange(presences), count, seed))


def bootstrap(presences: int, count: int, seed: int = 0) -> list[Fold]:
    """Draws with replacement; each is tested on the presences that it missed."""
    draws = np.random.default_rng(seed).integers(presences, size=(count, presences))
    return [Fold(np.sort(draw), np.setdiff1d(arange(presences), draw)) for draw in draws]


def subsample(presences: int, count: int, percent: float, seed: int = 0) -> list[Fold]:
    rng, held = np.random.default_rng(seed), min(int(percent * presences / 100), presences - 1)
    orders = [rng.permutation(presences) for _ in range(count)]
    return [Fold(np.sort(order[held:]), np.sort(order[:held])) for order in orders]


def block_folds(presences: Floats, background: Floats, count: int = 4) -> list[Fold]:
    """`count` rectangles with about equally many presences: bands from south to north, each cut from west to east.

    Places are (points, 2). Four blocks are those of Muscarella et al. (2014).
    """
    groups = equal_blocks(np.vstack([presences, background]), len(presences), count)
    return from_groups(groups[: len(presences)], groups[len(presences) :])


def checkerboard_folds(presences: Floats, background: Floats, count: int, size: float | None = None) -> list[Fold]:
    """Squares of side `size`, dealt to `count` folds so that no two with a common edge share one.

    By default, eight squares span the longer side of the presences' extent.
    """
    size = size or float(np.ptp(presences, axis=0).max()) / 8 or 1.0
    groups = checkerboard(np.vstack([presences, background]), presences.min(axis=0), size, count)
    return from_groups(groups[: len(presences)], groups[len(presences) :])
