"""How much of a river is above a threshold."""

from __future__ import annotations

from dataclasses import dataclass

from ...core.arrays import Floats


@dataclass(frozen=True)
class LengthsAbove:
    """Lengths at each time. `expected` is Σ length · probability, which holds whatever the correlation.

    `above` and `below` are the lengths that are so with the confidence asked for, and `undecided` is the rest of what
    was estimated. `likely` is more likely above than not.
    """

    estimated: Floats
    expected: Floats
    likely: Floats
    above: Floats
    below: Floats
    undecided: Floats


def lengths_above(lengths: Floats, probabilities: Floats, confidence: float = 90.0) -> LengthsAbove:
    """From each stretch's length and its probabilities of exceedance, of shape (times, stretches). NaN is left out.

    >>> import numpy as np
    >>> found = lengths_above(np.array([2.0, 4, 8]), np.array([[1, 0.25, 0]]))
    >>> found.expected.tolist(), found.above.tolist(), found.undecided.tolist()
    ([3.0], [2.0], [4.0])
    """
    known, sure = probabilities >= 0, max(confidence, 100 - confidence) / 100
    above, below = probabilities >= sure, (probabilities <= 1 - sure) & (probabilities < sure)
    weights = known, probabilities, probabilities > 0.5, above, below, known & ~above & ~below
    return LengthsAbove(*((weight * lengths).sum(axis=1, where=known) for weight in weights))
