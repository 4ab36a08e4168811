"""Putting the flags of a posterior into words."""

from ...core.arrays import Ints, arange
from ...messages import tr
from .kriging import APPROXIMATE, FEWER_TERMS, GLOBAL_MEAN, NO_NEIGHBOURS, SAMPLED

INTERPOLATED = 2 * APPROXIMATE
"""The last bit of `Posterior.flags`, for the cells of a map."""


def describe_flags(counts: Ints) -> tuple[list[str], list[str]]:
    """Notes and warnings, from the number of targets with each value of `Posterior.flags` (its `np.bincount`)."""

    def lines(texts: dict[int, str]) -> list[str]:
        totals = {bit: int(counts[arange(len(counts)) & bit > 0].sum()) for bit in texts}
        return [texts[bit].format(count=total) for bit, total in totals.items() if total]

    notes = {
        SAMPLED: tr("{count:,} estimate(s) have closely linked soft neighbours, which were integrated by sampling."),
        INTERPOLATED: tr("{count:,} cell(s) lie where the map is smooth, and are interpolated between estimates."),
        GLOBAL_MEAN: tr(
            "{count:,} estimate(s) have only one-sided neighbours, which cannot fix a local mean. They use the global "
            "mean."
        ),
        FEWER_TERMS: tr(
            "{count:,} estimate(s) have too few or too aligned neighbours for the local mean, and use a simpler one."
        ),
    }
    warnings = {
        NO_NEIGHBOURS: tr("{count:,} estimate(s) have no neighbour. They show the mean trend and the full variance."),
        APPROXIMATE: tr(
            "{count:,} estimate(s) have soft neighbours in strong conflict with the model. Their posterior is a "
            "Gaussian approximation."
        ),
    }
    return lines(notes), lines(warnings)
