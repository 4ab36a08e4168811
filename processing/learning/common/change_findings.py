"""Putting change points into words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....algorithms.bayes.changepoint import MODELS, NO_MODEL, POISSON, STRONG_EVIDENCE, Change
from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.messages import tr
from ...layers.raster.counts import Counts
from ...run import Run


def verdicts() -> dict[str, str]:
    return {
        "none": tr("no evidence of a change"),
        "moderate": tr("moderate evidence of a change"),
        "untested": tr("constant or too short"),
        "strong": tr("strong evidence of a change"),
        "trend": tr("a steady trend rather than a change"),
    }


def verdict(change: Change) -> str:
    """A key of `verdicts`, on Jeffreys's scale."""
    if change.model == NO_MODEL:
        return "untested"
    if change.is_change:
        return "strong" if change.bayes_factor > STRONG_EVIDENCE else "moderate"
    return "trend" if change.is_trend else "none"


def start_times(change: Change, times: Floats) -> Floats:
    """The `times` of the start and its interval, for one series or several. NaN without evidence of a change."""
    return np.where(
        np.asarray(change.is_change)[..., None], times[np.nan_to_num(change.start).astype(np.int64)], np.nan
    )


@dataclass(frozen=True)
class ChangeFindings(Counts):
    """Counts of series. `models` counts each of `MODELS`, and last those with none.

    Of those with `strong` evidence, some break their model: they are `overdispersed` or `autocorrelated`.
    """

    models: Ints
    trends: int
    strong: int
    overdispersed: int
    autocorrelated: int

    @classmethod
    def none(cls) -> ChangeFindings:
        return cls(np.zeros(len(MODELS) + 1, np.int64), 0, 0, 0, 0)

    @classmethod
    def of(
        cls,
        model: Ints,
        log_factor: Floats,
        is_trend: Bools,
        dispersion: Floats,
        autocorrelation: Floats,
        lengths: Ints,
    ) -> ChangeFindings:
        strong, noise = log_factor > np.log(STRONG_EVIDENCE), 1 / np.sqrt(lengths)
        spread = strong & (model == POISSON) & (dispersion > 1 + np.maximum(0.5, 4 * noise))
        linked = strong & (autocorrelation > np.maximum(0.2, 2 * noise))
        models = np.bincount(model % (len(MODELS) + 1), minlength=len(MODELS) + 1)
        return cls(models, *(int(np.count_nonzero(rows)) for rows in (is_trend, strong, spread, linked)))

    @classmethod
    def of_series(cls, changes: Sequence[Change], lengths: Sequence[int]) -> ChangeFindings:
        rows = [(c.model, c.log_bayes_factor, c.is_trend, c.dispersion, c.autocorrelation) for c in changes]
        model, factor, is_trend, dispersion, autocorrelation = map(np.array, zip(*rows, strict=True))
        return cls.of(model, factor, is_trend, dispersion, autocorrelation, np.array(lengths))


def log_findings(run: Run, findings: ChangeFindings, unit: str) -> None:
    """`unit` is the plural of what was counted."""
    *used, untested = findings.models.tolist()
    models = ", ".join(f"{name} ({count:,})" for name, count in zip(MODELS, used, strict=True) if count)
    run.log(
        tr("Model used: {models}.", models=models or "–"),
        tr(
            "Strong evidence of a change in {strong:,} of {count:,} {unit}.",
            strong=findings.strong,
            count=sum(used),
            unit=unit,
        ),
    )
    if findings.trends:
        run.log(tr("A steady trend explains {count:,} {unit} better than a change.", count=findings.trends, unit=unit))
    if untested:
        run.log(tr("{count:,} {unit} are constant or too short, and have no result.", count=untested, unit=unit))
    if findings.overdispersed:
        run.warn(
            tr(
                "The counts of {count:,} {unit} vary far more than the Poisson model allows (overdispersion), so the "
                "change may be a false alarm. Use the automatic model.",
                count=findings.overdispersed,
                unit=unit,
            )
        )
    if findings.autocorrelated > findings.strong / 20:  # fewer are so by chance
        run.warn(
            tr(
                "In {count:,} {unit} with a change, successive values are alike (autocorrelation), so the evidence "
                "is overstated. Take out seasons, or average over longer periods.",
                count=findings.autocorrelated,
                unit=unit,
            )
        )
