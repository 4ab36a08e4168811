"""Names for the array types in signatures, and integer arrays that are the same on every system.

On Windows, numpy 1 gives whole numbers 32 bits unless it is told otherwise, and their products overflow in silence.
Inside a kernel they always have 64.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating]
Ints = NDArray[np.integer]
Bools = NDArray[np.bool_]


def arange(*bounds: Any) -> np.ndarray:
    """`np.arange`, whose whole numbers have 64 bits on every system."""
    steps = np.arange(*bounds)
    return steps.astype(np.int64, copy=False) if steps.dtype.kind == "i" else steps


def cumsum(values: ArrayLike, axis: int | None = None) -> np.ndarray:
    """`np.cumsum`, whose counts have 64 bits on every system."""
    values = np.asarray(values)
    return np.cumsum(values, axis, np.int64 if values.dtype.kind in "bi" else None)


def finite_or_none(numbers: np.ndarray) -> list[float | None]:
    """The numbers as a list, with None for each that is not finite. A mask is slow, so it is made only if needed.

    >>> finite_or_none(np.array([1.5, np.nan, np.inf]))
    [1.5, None, None]
    """
    finite = np.isfinite(np.asarray(numbers)).all()
    return (numbers if finite else np.ma.masked_invalid(numbers)).tolist()


def aligned_zeros(rows: int, columns: int, dtype: type = np.float64) -> Floats:
    """Zeros that start on a 64-byte line of the processor's cache. A vector across two lines is slower to load."""
    return _aligned(np.zeros, rows, columns, dtype)


def aligned_empty(rows: int, columns: int) -> Floats:
    """Like `aligned_zeros`, for large room of which little may be used."""
    return _aligned(np.empty, rows, columns, np.float64)


def _aligned(make: Callable[..., np.ndarray], rows: int, columns: int, dtype: type) -> Floats:
    size = int(rows) * int(columns) * np.dtype(dtype).itemsize
    room = make(size + 64, np.uint8)
    return room[-room.__array_interface__["data"][0] % 64 :][:size].view(dtype).reshape(rows, columns)
