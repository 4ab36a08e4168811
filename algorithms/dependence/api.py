"""The front doors of copula entropy. Information is in nats, and blanks are dropped pair by pair."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import pandas as pd
from numpy.typing import ArrayLike

from ..core import arguments
from ..core.arguments import Method, Table, as_known_times, as_numbers, as_series, as_table
from ..core.arrays import Floats
from .association import association
from .chance import Null, is_sorted, null_for_rows
from .estimator import Estimator
from .selection import select_variables, target_kind
from .time_axis import TimeAxis
from .transfer import transfer_entropy


@dataclass(kw_only=True, eq=False)
class AssociationMatrix(Method):
    """The mutual information between each pair of columns, whatever the shape of their dependence.

    Parameters
    ----------
    categorical : The columns whose numbers are codes of classes. Words are always classes.
    replicates : How often to estimate what chance gives, for `p_`. 99 is usual, and 0 is no test.
    null : What counts as chance. By default, circular shifts along the rows.
    estimator : The formula, its neighbours and its seed.

    `fit` sets `mi_`, `strength_` (0 to 1, like a correlation) and `p_`, each a data frame of (columns, columns), and
    `result_`, which also has Pearson's and Spearman's correlations.

    >>> import numpy as np
    >>> x = np.random.default_rng(0).normal(size=500)
    >>> bool(AssociationMatrix().fit({"x": x, "square": x**2}).strength_.loc["x", "square"] > 0.95)
    True
    """

    categorical: Sequence[str] = ()
    replicates: int = 0
    null: Null | None = None
    estimator: Estimator | None = None

    def fit(self, x: Table, sites: ArrayLike | None = None) -> AssociationMatrix:
        """Measure a table of (rows, variables). `sites` names each row's station, whose own values then count once."""
        names, values, classes = _variables(x, self.categorical)
        self.result_ = found = association(
            values,
            categorical=classes,
            estimator=self.estimator,
            replicates=self.replicates,
            null=self.null,
            sites=[] if sites is None else [pd.factorize(as_series(sites, "sites"))[0]],
            runner=self.runner,
        )
        self.mi_, self.strength_, self.p_ = (pd.DataFrame(m, names, names) for m in (found.mi, found.strength, found.p))
        return self


@dataclass(kw_only=True, eq=False)
class VariableSelector(Method):
    """Ranks columns by what they tell about a target, and chooses a set of them without redundancy.

    Parameters
    ----------
    count : How many to choose. By default, as many as each add `min_gain` nats and beat chance.
    kind : The target is "numeric", a "class", or "presence" as 1 among 0. "automatic" tells the first two apart.
    forward : False takes the top of the ranking, and keeps variables that repeat each other.
    categorical, replicates, null, estimator : As in `AssociationMatrix`.

    `fit` sets `selected_`, the names in the order of choice, and `ranking_`, a data frame with a row for each column.

    >>> import numpy as np
    >>> a, b, noise = np.random.default_rng(0).normal(size=(3, 500))
    >>> VariableSelector().fit({"a": a, "b": b}, b**2 + 0.3 * noise).selected_
    ['b']
    """

    count: int | None = None
    kind: str = "automatic"
    forward: bool = True
    min_gain: float = 0.002
    categorical: Sequence[str] = ()
    replicates: int = 0
    null: Null | None = None
    estimator: Estimator | None = None

    def fit(self, x: Table, y: ArrayLike) -> VariableSelector:
        """Choose among the columns of `x`, (rows, variables), for the target `y`."""
        names, values, classes = _variables(x, self.categorical)
        _, targets, worded = _variables(as_series(y, "y").to_frame("y"), ())
        target = targets[:, 0]
        self.result_ = select_variables(
            values,
            target,
            kind=target_kind(target, bool(worded)) if self.kind == "automatic" else self.kind,
            categorical=classes,
            forward=self.forward,
            count=self.count,
            min_gain=self.min_gain,
            estimator=self.estimator,
            replicates=self.replicates,
            null=self.null or null_for_rows(ordered=not is_sorted(target)),
            runner=self.runner,
        )
        self.names_, self.selected_ = names, [names[position] for position in self.result_.chosen]
        self.ranking_ = pd.DataFrame(self.result_.ranking(names)).set_index("variable")
        arguments.warn(self.result_.weaknesses())
        return self

    def transform(self, x: Table) -> pd.DataFrame:
        """The chosen columns of `x`."""
        return as_table(x, "x", self.names_)[self.selected_]


@dataclass(kw_only=True, eq=False)
class TransferEntropy(Method):
    """What one series tells about another's future, beyond that one's own past.

    Parameters
    ----------
    max_lag, history : The longest lag, and how much of the target's past is allowed for, in time steps.
    shifts : The circular shifts for the baseline. The least possible p is 1 / (shifts + 1).
    estimator : As in `AssociationMatrix`.

    `fit` sets `forward_` and `backward_`, the curves by lag; and the forward `lag_` that stands out, with its `p_`.

    >>> import numpy as np
    >>> rain, noise = np.random.default_rng(0).normal(size=(2, 300))
    >>> TransferEntropy(max_lag=3).fit(rain, np.roll(rain, 2) + noise).lag_
    2
    """

    max_lag: int = 12
    history: int = 1
    shifts: int = 39
    estimator: Estimator | None = None

    def fit(self, source: ArrayLike, target: ArrayLike, times: ArrayLike | None = None) -> TransferEntropy:
        """Measure two series. `times` are dates or numbers, and their commonest interval is the time step."""
        cause, steps = as_numbers(as_series(source, "source"), "source"), None
        if times is not None:
            days, dated = as_known_times(times, len(cause))
            steps = TimeAxis.of([days], dated).steps(days)
        found = transfer_entropy(cause, as_numbers(target, "target", len(cause)), steps, **self.get_params())
        self.forward_, self.backward_ = found.forward, found.backward
        position, self.p_ = found.forward.peak()
        self.lag_ = int(found.forward.lags[position]) if position >= 0 else None
        return self


def _variables(x: Table, categorical: Sequence[str]) -> tuple[list[str], Floats, list[int]]:
    """The names, the values, and the positions of the columns of classes."""
    frame = as_table(x, "x")
    classes = [frame.columns.get_loc(name) for name in arguments.class_columns(frame, categorical)]
    return list(frame), arguments.as_matrix(frame, arguments.word_labels(frame)), classes
