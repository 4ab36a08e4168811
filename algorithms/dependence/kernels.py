"""The nearest-neighbour estimate of information, in the maximum norm.

A coordinate is a key: a whole number whose high bits are the rank and whose low `bits` are random. So distances are
exact and almost never tie, and eight or sixteen of them fit one vector instruction. Points are cut into strips on
their second coordinate, and each strip is sorted on the first. A search scans blocks of a strip without branching.

Indices are unsigned in the inner loops: numba's test for a negative index would keep them from vectorising.
"""

import numpy as np

from ..core.arrays import Bools, Floats, Ints
from ..core.jit import kernel, variable

KEY_BITS = 30

_FAR = 2**KEY_BITS
_BLOCK = 64


@kernel
def _complete_rows(keys: Ints, bits: int, edges: Ints, nominal: int) -> tuple[Ints, Ints]:
    """The rows with no missing (negative) key, ranked among themselves, and the class of each."""
    kept = np.empty(keys.shape[1], np.int32)
    count = 0
    for row in range(keys.shape[1]):
        signs = 0
        for axis in range(len(keys)):
            signs |= keys[axis, row]
        kept[count] = row
        count += signs >= 0
    points, classes = np.empty((len(keys), count), np.int32), np.zeros(count, np.int32)
    for axis in range(len(keys)):
        top = 0
        for row in range(count):
            points[axis, row] = keys[axis, kept[row]]
            top = max(top, points[axis, row] >> bits)
        if axis == nominal:
            for row in range(count):
                classes[row] = _first_from(edges, 0, len(edges), points[axis, row] + 1)
        if top >= count:
            skipped = np.ones(top + 1, np.int32)
            for row in range(count):
                skipped[points[axis, row] >> bits] = 0
            for rank in range(top):
                skipped[rank + 1] += skipped[rank]
            for row in range(count):
                points[axis, row] -= skipped[points[axis, row] >> bits] << bits
    return points, classes


@kernel
def _first_from(ordered: Ints, start: int, end: int, key: int) -> int:
    """The first position from `start` to `end` whose value is at least `key`."""
    size = end - start
    while size > 1:
        half = size >> 1
        start += half if ordered[np.uint64(start + half - 1)] < key else 0
        size -= half
    return start + (size == 1 and ordered[np.uint64(start)] < key)


@kernel
def _arrange(points: Ints, axes: Ints, classes: Ints, kinds: int, bits: int, shift: int) -> tuple[Ints, Ints, Ints]:
    """Sort by class, then strip (the last of `axes`, shifted right), then the first. Also gives rows and starts."""
    count = points.shape[1]
    strips = (((count << bits) - 1) >> shift) + 1
    by_rank, segments = np.empty(count, np.int32), np.empty(count, np.int32)
    starts = np.zeros(kinds * strips + 2, np.int32)
    for row in range(count):
        by_rank[points[axes[0], row] >> bits] = row
        segments[row] = (classes[row] * strips if kinds > 1 else 0) + (points[axes[-1], row] >> shift)
        starts[segments[row] + 2] += 1
    for segment in range(2, len(starts)):
        starts[segment] += starts[segment - 1]
    rows = np.empty(count, np.int32)
    for origin in by_rank:
        rows[starts[segments[origin] + 1]] = origin
        starts[segments[origin] + 1] += 1
    arranged = np.empty((len(axes), count), np.int32)
    for axis in range(len(axes)):
        for place in range(count):
            arranged[axis, place] = points[axes[axis], rows[place]]
    return arranged, rows, starts


@kernel
def _distances(points: Ints, place: int, start: int, size: int, out: Ints) -> None:
    last = len(points) - 1
    first_centre, last_centre = points[0, place], points[last, place]
    for lane in range(size):
        across = abs(np.int32(points[last, np.uint64(start + lane)] - last_centre))
        out[np.uint64(lane)] = max(abs(np.int32(points[0, np.uint64(start + lane)] - first_centre)), across)
    for axis in range(1, last):
        centre = points[axis, place]
        for lane in range(size):
            out[np.uint64(lane)] = max(
                out[np.uint64(lane)], abs(np.int32(points[axis, np.uint64(start + lane)] - centre))
            )


@kernel
def _keep_nearest(distances: Ints, size: int, nearest: Ints) -> None:
    """Merge the smallest of `distances`, but for the point's own zero, into the sorted `nearest`."""
    floor = np.int64(1)
    while True:
        # What lies below the floor wraps round to a huge number.
        least = np.uint32(_FAR)
        for lane in range(size):
            least = min(least, np.uint32(distances[np.uint64(lane)] - floor))
        found = np.int64(least) + floor
        if found >= nearest[len(nearest) - 1]:
            return
        floor = found + 1
        for slot in range(len(nearest)):
            nearest[slot], found = min(nearest[slot], found), max(nearest[slot], found)


@kernel
def _radii(points: Ints, rows: Ints, starts: Ints, kinds: int, shift: int, neighbours: int) -> Ints:
    """Each row's distance to its k-th neighbour of the same class, or `_FAR` if the class is too small."""
    strips, along = (len(starts) - 2) // kinds, points[0]
    radii, nearest = np.empty(len(rows), np.int32), np.empty(neighbours, np.int32)
    distances, last = np.empty(_BLOCK, np.int32), neighbours - 1
    for home in range(kinds * strips):
        own = home % strips
        for place in range(starts[home], starts[home + 1]):
            for slot in range(neighbours):
                nearest[slot] = _FAR
            centre, across = along[place], points[len(points) - 1, place]
            strip, below, above = own, own - 1, own + 1
            while True:
                start, end = starts[home - own + strip], starts[home - own + strip + 1]
                middle = place if strip == own else _first_from(along, start, end, centre)
                low = first = max(start, min(middle - _BLOCK // 2, end - _BLOCK))
                high = min(low + _BLOCK, end)
                size = high - low
                while size:
                    _distances(points, place, first, size, distances)
                    _keep_nearest(distances, size, nearest)
                    left = centre - along[low - 1] if low > start else _FAR
                    right = along[high] - centre if high < end else _FAR
                    if min(left, right) >= nearest[last]:
                        size = 0
                    elif left < right:
                        size = min(_BLOCK, low - start)
                        low = first = low - size
                    else:
                        first, size = high, min(_BLOCK, end - high)
                        high += size
                down = across - ((below + 1) << shift) if below >= 0 else _FAR
                up = (above << shift) - across if above < strips else _FAR
                if min(down, up) >= nearest[last]:
                    break
                strip, below, above = (below, below - 1, above) if down < up else (above, below, above + 1)
            radii[rows[place]] = nearest[last]
    return radii


@kernel
def _count_within(points: Ints, rows: Ints, starts: Ints, kinds: int, shift: int, radii: Ints, counts: Ints) -> None:
    """How many points of its class are strictly within each row's radius, itself included."""
    strips, along = (len(starts) - 2) // kinds, points[0]
    distances = np.empty(_BLOCK, np.int32)
    for home in range(kinds * strips):
        for place in range(starts[home], starts[home + 1]):
            radius, centre, across = radii[rows[place]], along[place], points[len(points) - 1, place]
            count = np.int32(0)
            for strip in range(max(across - radius, 0) >> shift, min(((across + radius) >> shift) + 1, strips)):
                start, end = starts[home - home % strips + strip], starts[home - home % strips + strip + 1]
                first = max(start, min(_first_from(along, start, end, centre - radius + 1), end - _BLOCK))
                while first < end and along[first] < centre + radius:
                    size = min(_BLOCK, end - first)
                    _distances(points, place, first, size, distances)
                    for lane in range(size):
                        count = np.int32(count + (distances[np.uint64(lane)] < radius))
                    first += size
            counts[rows[place]] = count


@kernel
def _count_along(keys: Ints, bits: int, radii: Ints, counts: Ints) -> None:
    """The same on one coordinate, in constant time: an end of the interval tells which rank it falls in."""
    ordered, last = np.empty(len(keys), np.int32), len(keys) - 1
    for key in keys:
        ordered[key >> bits] = key
    for row in range(len(keys)):
        low, high = keys[row] - radii[row], keys[row] + radii[row]
        first, final = max(low >> bits, 0), min(high >> bits, last)
        counts[row] = final - first - 1 + (ordered[np.uint64(first)] > low) + (ordered[np.uint64(final)] < high)


@kernel
def _strip_shift(count: int, dimensions: int, neighbours: int, bits: int) -> int:
    """Strips a few radii wide, but so wide that a block of one spans a whole neighbourhood."""
    diameter = count * (neighbours / count) ** (1 / dimensions)
    width = max(0.5 * _BLOCK * count / diameter, 0.5 * diameter)
    return min(bits + round(np.log2(width)), KEY_BITS)


@kernel
def estimate(
    keys: Ints, bits: int, nominal: int, edges: Ints, spaces: Bools, signs: Floats, neighbours: int
) -> tuple[float, int]:
    """psi(k) + sum_s signs[s] mean_i psi(m_is), and the number of complete rows that it rests on.

    `keys` is (d, n). m_is counts the points that are closer to point i, on the coordinates `spaces[s]`, than its k-th
    neighbour is on all of them. Coordinate `nominal` (or -1) holds classes, which start at the keys `edges`: its
    distance is zero within a class and endless between two.
    """
    points, classes = _complete_rows(keys, bits, edges, nominal)
    dimensions, count = points.shape
    if count <= neighbours:
        return np.nan, count
    digamma = np.empty(count + 1)
    digamma[1] = -np.euler_gamma
    for whole in range(1, count):
        digamma[whole + 1] = digamma[whole] + 1 / whole
    strip_shift = _strip_shift(count, dimensions - (nominal >= 0), neighbours, bits)
    sizes = np.zeros(len(edges) + 1, np.int32)
    for kind in classes:
        sizes[kind] += 1
    counts: Ints = np.empty(count, np.int32)
    axes = np.empty(dimensions, np.int64)
    radii, total = counts, 0.0
    for space in range(-1, len(spaces)):  # -1 is the joint space
        used, kinds = 0, variable(1)
        for axis in range(dimensions):
            if space < 0 or spaces[space, axis]:
                axes[used] = axis
                used, kinds = (used, len(sizes)) if axis == nominal else (used + 1, kinds)
        if used == 0:
            for row in range(count):
                counts[row] = sizes[classes[row]] if kinds > 1 else count
        elif used == 1 and kinds == 1 and space >= 0:
            _count_along(points[axes[0]], bits, radii, counts)
        else:
            shift = strip_shift if used > 1 else KEY_BITS
            arranged, rows, starts = _arrange(points, axes[:used], classes, kinds, bits, shift)
            if space < 0:
                radii = _radii(arranged, rows, starts, kinds, shift, neighbours)
                for row in range(count):
                    counts[row] = neighbours if radii[row] < _FAR else sizes[classes[row]]
            else:
                _count_within(arranged, rows, starts, kinds, shift, radii, counts)
        term = 0.0
        for row in range(count):
            term += digamma[counts[row]]
        total += term if space < 0 else signs[space] * term
    return total / count, count
