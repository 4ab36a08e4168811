"""What a neighbour search hands to the solver: which rows serve which targets, arranged so that work is shared."""

from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, cumsum
from ...core.jit import kernel


class Plan(NamedTuple):
    """A *group* has rows, of which the first `cores` serve all its targets. Each of its *sets* adds some of the others,
    and is one distinct neighbourhood. An *entry* is one target in one set. Each `*_starts` has one more item than
    there are groups or sets.
    """

    row_starts: Ints
    rows: Ints
    cores: Ints
    set_starts: Ints
    extra_starts: Ints
    extras: Ints
    """Rising positions among the group's rows. Rows with a histogram are never in the core, and come last, in order."""
    entry_starts: Ints
    targets: Ints


@kernel
def with_room(array: Any, size: int) -> Any:
    """An array of whole numbers itself, or a longer copy if it is shorter than `size`."""
    if size <= len(array):
        return array
    longer = np.empty(2 * size, np.int64)
    for index in range(len(array)):
        longer[index] = array[index]
    return longer


def runs_of(work: Floats | Ints, size: float) -> list[slice]:
    """Cut groups that each take so much `work` into runs of about `size` in all."""
    starts = np.flatnonzero(np.diff(cumsum(work) // size)) + 1
    return [slice(*bounds) for bounds in pairwise([0, *starts.tolist(), len(work)])]


def batch_starts(keys: Floats) -> Ints:
    """Where the runs of equal rows of `keys` start, and its length."""
    return np.flatnonzero(np.concatenate([[True], (keys[1:] != keys[:-1]).any(axis=1), [True]]))
