"""The front door of change points."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..core.arguments import Method, as_known_times, as_numbers, as_series
from ..core.arrays import arange
from ..messages import InputError
from .changepoint import MODELS, find_change, require_model


@dataclass(kw_only=True, eq=False)
class ChangePoint(Method):
    """When a series of counts or measurements changed, by how much, and whether it changed at all.

    Parameters
    ----------
    model : "automatic", "poisson", "negative binomial", "gaussian" or "ranks".
    confidence : The percentage of probability in the credible intervals.

    `fit` sets `time_`, when the new regime most probably starts, or None if there is no evidence of one; the levels
    `before_` and `after_`; `bayes_factor_`, which above 10 is strong evidence of a change; `trend_`, whether a steady
    trend explains the series better; `model_`, the one used; `intervals_`, with the lower and upper bounds of the time
    and the levels; and `probability_`, that of the new regime starting at each time.

    >>> int(ChangePoint().fit([2, 1, 3, 2, 9, 11, 8, 10], range(2001, 2009)).time_)
    2005
    """

    model: str = "automatic"
    confidence: float = 90.0

    def fit(self, values: ArrayLike, times: ArrayLike | None = None, exposures: ArrayLike | None = None) -> ChangePoint:
        """Analyse one series, in which a blank is a gap. Counts are expected in proportion to their `exposures`.

        `times` are dates or numbers, in any order. By default they are a pandas series' index, or else count from 0.
        """
        y = as_numbers(as_series(values, "values"), "values")
        if times is None:
            times = values.index if isinstance(values, pd.Series) else arange(len(y))
        days = as_known_times(times, len(y))[0]
        if not 0 < self.confidence < 100:
            raise InputError("The confidence is a percentage above 0 and below 100.")
        weights = None if exposures is None else as_numbers(exposures, "exposures", len(y))
        order = np.argsort(days, kind="stable")
        order = order[~np.isnan(y if weights is None else y + weights)[order]]
        firsts = np.diff(days[order], prepend=-np.inf) > 0
        self.result_ = change = find_change(
            y[order],
            self.model,
            times=days[order],
            exposures=None if weights is None else weights[order],
            allowed=firsts,
            confidence=self.confidence / 100,
            runner=self.runner,
        )
        require_model(change)
        labels = pd.Index(as_series(times, "times"))[order]
        starts = labels[change.start.astype(np.int64)]
        self.time_, self.trend_ = starts[0] if change.is_change else None, bool(change.is_trend)
        self.before_, self.after_ = float(change.before[0]), float(change.after[0])
        self.model_, self.bayes_factor_ = MODELS[int(change.model)], float(change.bayes_factor)
        bounds = {"time": starts[1:], "before": change.before[1:], "after": change.after[1:]}
        self.intervals_ = pd.DataFrame(bounds, ["lower", "upper"])
        self.probability_ = pd.Series(change.probability, labels)[firsts]
        return self
