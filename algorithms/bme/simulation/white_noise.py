"""Random numbers that follow from a point's label alone, so that it gets the same ones in any list of points."""

from typing import Any

import numpy as np

from ...core.arrays import Floats
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, load, minimum, store, where
from ...core.jit.special import normal_tail_inverse

_POINTS_AT_ONCE = 32


def mixed(bits: Any) -> Any:
    """SplitMix64's scrambling of unsigned 64-bit numbers."""
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


def uniform(bits: Any) -> Any:
    """Scrambled bits as numbers between 0 and 1."""
    return ((bits >> np.uint64(12)) + 0.5) / 2.0**52


_mixed, _uniform = helper(mixed), helper(uniform)


@kernel
def labels_of(coordinates: Floats, key: np.uint64) -> np.ndarray:
    """A label for each line of `coordinates`, which count to a millionth."""
    labels = np.empty(len(coordinates), np.uint64)
    for point in range(len(labels)):
        label = key
        for coordinate in coordinates[point]:
            label = _mixed(label ^ np.float64(np.rint(coordinate * 1e6) / 1e6 + 0.0).view(np.uint64))
        labels[point] = label
    return labels


@kernel
def add_noise(labels: np.ndarray, keys: np.ndarray, sds: Floats, values: Floats) -> None:
    """Add Gaussian noise to `values`, shaped (labels, keys). `sds` has a line for each label and a column for each
    independent source. The keys fill whole lanes."""
    # Each step runs over many points, so that the processor can overlap its long chains.
    size = _POINTS_AT_ONCE * len(keys)
    bits, normals = np.zeros(size, np.uint64), np.empty(size)
    for first in range(0, len(labels), _POINTS_AT_ONCE):
        count = min(_POINTS_AT_ONCE, len(labels) - first)
        for point in range(count):
            for key in range(len(keys)):
                bits[np.uintp(point * len(keys) + key)] = labels[first + point] ^ keys[key]
        for source in range(sds.shape[1]):
            for index in range(size):
                bits[index] = _mixed(bits[index])
                normals[index] = _uniform(bits[index])
            for start in range(0, size, WIDTH):
                share = load(normals, start)
                away = normal_tail_inverse(minimum(share, 1.0 - share))
                store(normals, start, where(share < 0.5, 0.0 - away, away))
            for point in range(count):
                line, sd = values[first + point], sds[first + point, source]
                for start in range(0, len(keys), WIDTH):
                    store(line, start, load(line, start) + sd * load(normals, point * len(keys) + start))
