"""What the user should know about a fitted model: where the data cannot support it."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...messages import InputError, tr
from ..covariance import Covariance
from ..likelihoods.marginal import marginal
from ..model import Model
from ..observations import Kind, Observations
from ..residuals import Residuals
from ..transforms import Probability, Transform
from ..trend import Trend
from .study import Candidate, Sample

_FEW_ROWS, _FEW_DETECTS = 30, 10
_CLEAR_PATTERN = 4.0  # in score, over pure nugget
_MOST_CLASSES, _ROWS_PER_CLASS, _SURE = 30, 5, 3.0  # the last in standard errors


def covariance_warnings(covariance: Covariance, candidates: Sequence[Candidate]) -> list[str]:
    """What makes a covariance from these candidates a poor guide."""
    study, warnings = candidates[0].study, []
    space, time = study.layout.spacing
    if (space or time) and study.trend.method in ("none", "constant"):
        if covariance(space / 2, 0 if space else time / 2) < 0.1 * covariance.sill:
            warnings.append(
                tr(
                    "Near observations are hardly more alike than far ones (the fit is almost pure nugget), so the map "
                    "is nearly flat, at the mean of the data. The samples are too far apart, or too noisy, to show a "
                    "pattern."
                )
            )
        elif any(one.score > -_CLEAR_PATTERN and one.covariance.nugget == one.covariance.sill for one in candidates):
            warnings.append(
                tr(
                    "Pure nugget, which gives a flat map, fits these data almost as well. The map's pattern may be "
                    "chance."
                )
            )
    rows = len(study.layout)
    known = rows if study.transform == Probability() else int(study.likelihoods.anchored.sum())
    if not known:
        warnings.append(
            tr(
                "Every row is only a limit, which says little about level or spread. The fitted model is largely a "
                "guess."
            )
        )
    elif known < min(_FEW_DETECTS, rows / 2):
        warnings.append(
            tr(
                "All but {count} of the rows are only limits. Values beyond the limits are largely a guess, and their "
                "uncertainty is understated.",
                count=known,
            )
        )
    elif rows < _FEW_ROWS:
        warnings.append(
            tr("{count} rows are few to fit a covariance to, so the uncertainty may be understated.", count=rows)
        )
    return warnings


def zero_mean_warnings(observations: Observations, model: Model) -> list[str]:
    assert model.covariance is not None
    residuals = Residuals.of(observations, model.transform or Transform(), model.trend or Trend())
    mean = marginal(residuals.likelihoods, model.covariance.sill)[0]
    if abs(mean) <= 2 * np.sqrt(model.covariance.sill):
        return []
    return [
        tr(
            "The local mean is taken as zero, but the data average {mean:.3g} on the working scale. Away from the data "
            "the map will sink towards zero. Choose a constant local mean, or a trend.",
            mean=mean,
        )
    ]


def check_class_codes(sample: Sample) -> list[str]:
    """Refuse a few whole numbers that behave like codes of classes, and warn of those that might be.

    Both codes and amounts come in patches. But where neighbours differ, amounts differ by less than rows at random do.
    """
    rows = sample.scorer.rows
    codes, ranks = np.unique(rows.value, return_inverse=True)
    few = 1 < len(codes) <= min(_MOST_CLASSES, len(rows) / _ROWS_PER_CLASS) and set(codes) != {0, 1}
    if not (few and (rows.kinds == Kind.HARD).all() and (codes == codes.round()).all()):
        return []
    shares = np.bincount(ranks) / len(ranks)
    steps = np.abs(ranks - ranks[sample.layout.around[:, 0]])
    same, by_chance = np.mean(steps == 0), shares @ shares
    # Rounded amounts are seldom the same at neighbours, unless they are so few that they are classes too.
    if same < (1 + by_chance) / 2 - np.sqrt(0.25 / len(rows)):
        return []
    pairs = np.outer(shares, shares)
    adjacent = 2 * np.trace(pairs, 1) / (1 - by_chance)
    apart = np.count_nonzero(steps > 1)
    if apart > _SURE**2 and apart > np.count_nonzero(steps) * (1 - adjacent) / 2:
        raise InputError(
            "The values are {count} whole numbers that come in patches, in no order, as the codes of classes do. A "
            "mean of codes has no meaning. Map them with BME classes. If they are amounts, set TRANSFORM to none.",
            count=len(codes),
        )
    return [
        tr(
            "The values are only {count} whole numbers, and they are mapped as amounts. If they are the codes of "
            "classes, use BME classes instead.",
            count=len(codes),
        )
    ]
