"""How far two niches overlap, and whether they differ by more than chance (Warren, Glor and Turelli 2008).

With each suitability scaled to sum to 1 over the same places, Schoener's D is 1 - Σ|p - q| / 2, and Warren's I is
1 - Σ(√p - √q)² / 2. Both are 0 for no overlap and 1 for the same niche.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations

import numpy as np

from ...core.arrays import Floats
from ...runner import Runner
from ...validation.permutation import p_value
from ..fitting import fit
from ..samples import Samples, Settings


def shared_parts(shares: Floats) -> Floats:
    """What some places add to D and I, as (pairs, 2) in the order of `itertools.combinations`.

    `shares` is (species, places), and sums to 1 over all places. So D is Σ min(p, q), and I is Σ √(p q).
    """
    return np.array([(np.minimum(p, q).sum(), np.sqrt(p * q).sum()) for p, q in combinations(shares, 2)])


def overlap(suitability: Floats) -> Floats:
    """D and I of each pair, as (pairs, 2), from the (species, places) suitability of places of equal area.

    >>> overlap(np.array([[1.0, 1.0, 0.0], [0.0, 3.0, 3.0]])).tolist()
    [[0.5, 0.5]]
    """
    return shared_parts(suitability / suitability.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class NicheComparison:
    """The D and I of two species, (2,), and those of each shuffle of their records, (shuffles, 2)."""

    observed: Floats
    null: Floats

    @property
    def p_values(self) -> Floats:
        """For D and I: the chance of so little overlap if the niches were identical. NaN without shuffles."""
        # The lower tail is the upper tail of the negated values. The margin keeps ties that differ by rounding.
        columns = zip(self.observed + 1e-9, self.null.reshape(-1, 2).T, strict=True)
        return np.array([p_value(-observed, -null) for observed, null in columns])


def compare_niches(
    first: Samples, second: Floats, settings: Settings, shuffles: int = 99, seed: int = 0, runner: Runner | None = None
) -> NicheComparison:
    """The overlap of two Maxent models' cloglog output over the background, with the identity test.

    Parameters
    ----------
    first : one species and the background, without a bias.
    second : (points, variables). The predictors at the other species' presences.
    shuffles : how often the records are pooled, dealt out again in the same numbers, and fitted anew.

    Examples
    --------
    >>> warmth = np.linspace(0, 1, 200)[:, None]
    >>> compare_niches(Samples(warmth[:30], warmth, ["warmth"]), warmth[-30:], Settings("L"), 19).p_values.tolist()
    [0.05, 0.05]
    """
    runner, pooled, rng = runner or Runner(), np.vstack([first.presences, second]), np.random.default_rng(seed)
    orders = [rng.permutation(len(pooled)) for _ in range(shuffles)]
    work = partial(_overlap_of_fits, first, pooled, settings, runner.inner())
    observed, *null = runner.map(work, [range(len(pooled)), *orders])
    return NicheComparison(observed, np.reshape(null, (-1, 2)))


def _overlap_of_fits(
    first: Samples, pooled: Floats, settings: Settings, runner: Runner, order: Sequence[int]
) -> Floats:
    parts = np.split(pooled[order], [len(first.presences)])
    fits = [fit(replace(first, presences=part), settings, runner) for part in parts]
    # The background comes first among a fit's points.
    return overlap(np.array([one.equation.convert(one.scores[: len(first.background)]) for one in fits]))[0]
