"""What the front doors share: reading arrays and pandas columns, and the habits of a scikit-learn estimator."""

from __future__ import annotations

import warnings
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from types import UnionType
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from ..messages import InputError
from ..parsing.classes import class_keys, label_key, positions
from ..parsing.dates import parse_dates
from ..runner import Runner
from .arrays import Floats

Table: TypeAlias = "pd.DataFrame | Mapping[str, ArrayLike] | ArrayLike"
"""A data frame, a dictionary of columns, or an array of (rows, columns), which are named x1, x2 and so on."""

Self = TypeVar("Self", bound="Method")

_DATES = ("datetime64", "datetime", "date")


@dataclass(kw_only=True, eq=False)
class Method:
    """The constructor takes the settings, and `fit` adds the attributes that end in an underscore."""

    runner: Runner | None = field(default=None, repr=False)
    """Sets the threads, hears of progress and can cancel."""

    def __post_init__(self) -> None:
        for name, kind in get_type_hints(type(self)).items():
            if not _is_a(value := getattr(self, name), kind):
                wanted = kind.__name__ if type(kind) is type else kind
                raise InputError("'{name}' must be {kind}, not {value!r}.", name=name, kind=wanted, value=value)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """The settings by name. `deep` is there for scikit-learn's `clone`, and has no effect."""
        return {setting.name: getattr(self, setting.name) for setting in fields(self)}

    def set_params(self: Self, **settings: Any) -> Self:
        """Change some settings. They take effect at the next `fit`."""
        vars(self).update(vars(type(self)(**self.get_params() | settings)))
        return self

    if not TYPE_CHECKING:  # or a type checker would accept any misspelt attribute

        def __getattr__(self, name: str) -> object:
            if name.endswith("_") and not any(key.endswith("_") for key in vars(self)):
                raise AttributeError(f"This {type(self).__name__} is not fitted yet. Call fit first.")
            return object.__getattribute__(self, name)


def _is_a(value: object, kind: Any) -> bool:
    if isinstance(kind, UnionType):
        return any(_is_a(value, option) for option in get_args(kind))
    if get_origin(kind) is Sequence:
        return isinstance(value, list | tuple) and all(_is_a(item, get_args(kind)[0]) for item in value)
    return isinstance(value, {int: Integral, float: Real}.get(kind, kind))


def warn(messages: Iterable[str]) -> None:
    """Give as Python warnings what Processing would put in its log."""
    for message in messages:
        warnings.warn(message, stacklevel=3)


def as_numbers(values: ArrayLike, name: str, rows: int | None = None) -> Floats:
    """`values` as floats, with NaN for None, NA and masked entries. With `rows`, one value is repeated for each."""
    array = _as_array(values)
    if array.dtype.kind not in "fiub":
        column = pd.Series(array.ravel())
        numbers = _parsed(column if array.dtype == object else column.astype(str))
        if (wrong := numbers.isna() & column.notna()).any():
            raise InputError("'{name}' must hold numbers, not {value!r:.60}.", name=name, value=column[wrong].iloc[0])
        array = numbers.to_numpy(float, na_value=np.nan).reshape(array.shape)
    if rows is not None and array.ndim and array.size != rows:
        raise InputError("'{name}' has {count:,} values for {rows:,} rows.", name=name, count=array.size, rows=rows)
    return array.astype(float, copy=False) if rows is None else np.full(rows, array.ravel(), float)


def as_times(values: ArrayLike, name: str, rows: int | None = None) -> tuple[Floats, bool]:
    """Numbers as they are, or dates as days since 1970 in UTC; and whether they were dates.

    >>> as_times(np.array(["1970-01-02T12"], "datetime64[ns]"), "t")
    (array([1.5]), True)
    """
    array = _as_array(values)
    if array.dtype.kind in "fiub":
        return as_numbers(array, name, rows), False
    column = pd.Series(array.ravel())
    if pd.api.types.infer_dtype(column) == "period":
        column = pd.Series(pd.PeriodIndex(column).to_timestamp())
    if pd.api.types.infer_dtype(column) in _DATES:
        days = (pd.to_datetime(column, utc=True) - pd.Timestamp(0, unit="s", tz="UTC")) / pd.Timedelta(days=1)
    elif pd.api.types.infer_dtype(column) == "string" and holds_words(column):
        days = column.map(parse_dates(column.dropna().unique()))
    else:
        return as_numbers(array, name, rows), False
    return as_numbers(days.to_numpy(float).reshape(array.shape), name, rows), True


def as_known_times(times: ArrayLike, rows: int) -> tuple[Floats, bool]:
    """`as_times` for the times of a series, of which none may be blank."""
    days, dated = as_times(times, "times", rows)
    if np.isnan(days).any():
        raise InputError("Some times are blank. Leave those rows out.")
    return days, dated


def coordinate_shape(*columns: ArrayLike) -> tuple[int, ...]:
    """The shape that the columns of coordinates share. A single number goes with any shape."""
    shapes = {np.shape(column) for column in columns} - {()}
    if len(shapes) > 1:
        raise InputError("The coordinates differ in shape: {shapes}.", shapes=sorted(shapes))
    return max(shapes, default=())


def _as_array(values: ArrayLike) -> np.ndarray:
    if isinstance(values, np.ma.MaskedArray):
        return pd.Series(values.ravel()).to_numpy().reshape(values.shape)
    return np.asarray(values)


def _parsed(column: pd.Series) -> pd.Series:
    return pd.to_numeric(column, errors="coerce")


def as_series(values: ArrayLike, name: str) -> pd.Series:
    """One column of any type."""
    if np.ndim(values) != 1:
        raise InputError("'{name}' must be one column, not of shape {shape}.", name=name, shape=np.shape(values))
    return pd.Series(values).reset_index(drop=True)


def as_table(table: Table, name: str, needed: Sequence[str] = ()) -> pd.DataFrame:
    """A `Table` as a data frame. The `needed` columns are found by name, or in a plain array by position."""
    if isinstance(table, pd.Series):
        table = table.to_frame(table.name or "x1")
    if isinstance(table, Mapping):
        columns = {key: as_series(column, key) for key, column in table.items()}
        if len({len(column) for column in columns.values()}) > 1:
            raise InputError("The columns of '{name}' differ in length.", name=name)
        table = pd.DataFrame(columns)
    elif not isinstance(table, pd.DataFrame):
        shape = np.shape(table)
        if len(shape) != 2 or (needed and shape[1] != len(needed)):
            raise InputError(
                "'{name}' must be a data frame, a dictionary of columns or an array of (rows, {columns}), not of "
                "shape {shape}.",
                name=name,
                columns=len(needed) or "columns",
                shape=shape,
            )
        table = pd.DataFrame(table, columns=list(needed) or [f"x{number + 1}" for number in range(shape[1])])
    frame = pd.DataFrame(table).rename(columns=str)
    if frame.columns.has_duplicates or not len(frame.columns):
        raise InputError("'{name}' needs at least one column, and a different name for each.", name=name)
    if lacking := [key for key in needed if key not in frame]:
        raise InputError("'{name}' lacks the column '{column}'.", name=name, column=lacking[0])
    return frame[list(needed)] if needed else frame


def holds_words(column: pd.Series) -> bool:
    """Whether a column is mostly words. A few words among numbers are mistakes, which `as_numbers` reports."""
    if column.dtype.kind != "O":
        return False
    known = column.dropna().astype(object)
    return pd.api.types.infer_dtype(known) not in _DATES and 2 * _parsed(known).count() < len(known)


def class_columns(frame: pd.DataFrame, categorical: Collection[str]) -> list[str]:
    """The columns that hold classes: those named in `categorical`, those of words, and pandas categories."""
    if unknown := set(categorical) - set(frame):
        raise InputError("'{name}' is categorical but is not among the predictors.", name=min(unknown))
    return [key for key in frame if key in categorical or frame[key].dtype == "category" or holds_words(frame[key])]


def as_labels(column: pd.Series) -> list[str | None]:
    """Each row's class as text, in its commonest spelling, or None for a blank."""
    counts = column.value_counts()
    texts = {value: f"{value:.15g}" if isinstance(value, float) else str(value) for value in counts.index}
    keys = class_keys(dict(zip(texts.values(), counts, strict=True)))
    usual: dict[str, str] = {}
    labels = {value: usual.setdefault(keys[text] or label_key(text), text) for value, text in texts.items()}
    return [labels.get(value) for value in column]


def word_labels(frame: pd.DataFrame) -> dict[str, list[str]]:
    """The sorted labels of each column of words."""
    return {key: sorted(filter(None, set(as_labels(frame[key])))) for key in frame if holds_words(frame[key])}


def as_matrix(frame: pd.DataFrame, labels: Mapping[str, Sequence[str]]) -> Floats:
    """(rows, columns), with dates as days. A column that has `labels` gives positions in them, and -1 for another."""
    matrix = np.empty(frame.shape, order="F")
    for place, (key, column) in enumerate(frame.items()):
        if labels.get(key):
            matrix[:, place] = positions(as_labels(column), labels[key])
        else:
            matrix[:, place] = as_times(column, key)[0]
    return matrix
