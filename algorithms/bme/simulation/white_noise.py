"""Random numbers that follow from a point's label alone, so that it gets the same ones in any list of points."""

from typing import Any

import numpy as np

from ...core.arrays import Floats
from ...core.jit import helper, kernel
from ...core.jit.lanes import WIDTH, load, minimum, store, where
from ...core.jit.special import normal_tail_inverse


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
    bits, shares = np.empty(len(keys), np.uint64), np.empty(len(keys))
    for point in range(len(labels)):
        for key in range(len(keys)):
            bits[key] = labels[point] ^ keys[key]
        for source in range(sds.shape[1]):
            for key in range(len(keys)):
                bits[key] = _mixed(bits[key])
                shares[key] = _uniform(bits[key])
            for start in range(0, len(keys), WIDTH):
                share = load(shares, start)
                size = sds[point, source] * normal_tail_inverse(minimum(share, 1.0 - share))
                store(values[point], start, load(values[point], start) + where(share < 0.5, 0.0 - size, size))
