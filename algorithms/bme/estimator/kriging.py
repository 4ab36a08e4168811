"""The Gaussian part of the posterior, for every neighbourhood of a plan.

One symmetric elimination does it all. With K the covariance of the neighbours, F the local mean's basis, z the
values (zero for rows with a histogram) and E the unit columns of those rows, the matrix

    | K    F   z   E |          and, for each target, the column   | c |
    | F'   0   0   0 |                                             | f |
    | z'   0   0   0 |                                             | 0 |
    | E'   0   0   0 |                                             | 0 |

is eliminated on K and F. That integrates the local mean out, and leaves, negated: in each target's column its mean
from the hard data and its weights on the soft values, and in the corner the soft values' precision and linear term.
F also holds the terms of a drift, scaled so that each coefficient has a prior variance of 1; that puts -1 on the
diagonal under them. A group's core is eliminated once, and each of its sets goes on from there. All is in units of the
sill. With several variables, F has a constant for each secondary one, and the rest of the local mean is the first's.
"""

from typing import NamedTuple

import numpy as np

from ...core.arrays import Floats, Ints, aligned_zeros
from ...core.jit import helper, lean_kernel, variable
from ...core.jit.lanes import WIDTH, load, maximum, splat, store
from ...core.jit.special import padded
from ..covariance.kernels import FIRST, GAPS, LAG, SECONDARIES, covariances, room_for_separations, variances
from ..neighbours.plan import Plan
from .elimination import PANEL, Stack, System, eliminate, eliminate_stack, stack_up, substitute, substitute_stack

# The columns of `data`, after x, y, z and t. From COVARIATES on come the covariance's axes, then the drift's terms.
VALUE, NOISE, ANCHORED, PLACE, COVARIATES = range(4, 9)
TARGET_COVARIATES = 5  # where those start in a target, after x, y, z, t and its fold
SECONDARY_MEANS = 7  # the term of the basis that is the first secondary variable's constant
# The bits of `Posterior.flags`. `describe_flags` says what each means.
NO_NEIGHBOURS, GLOBAL_MEAN, FEWER_TERMS, SAMPLED, APPROXIMATE = (1 << bit for bit in range(5))

_ROWS_AT_ONCE = 48  # whose separations from a lane of others stay in the processor's cache
_MOST_IN_A_LANE = 16  # targets for each set; with more, a system of its own is quicker
_LARGEST_STACKED = 72  # the rows of a system; eight larger ones do not fit in the processor's cache


class Kriged(NamedTuple):
    """By entry: `mean`, `variance` and `weights` (soft row, entry). By set: the rest. Entries are padded by a lane.

    Given the other neighbours, a set's soft values z have the density exp(-z' precision z / 2 + linear' z).
    """

    mean: Floats
    variance: Floats
    weights: Floats
    soft_counts: Ints
    soft_rows: Ints
    precision: Floats
    linear: Floats
    flags: Ints


def krige(
    table: Floats,
    data: Floats,
    first_shaped: int,
    most_shaped: int,
    terms: Ints,
    axes: int,
    targets: Floats,
    between: Floats,
    along: Floats,
    plan: Plan,
    groups: slice,
) -> Kriged:
    """Solve some groups of a plan. `terms` lists the basis: 0 is the constant, 1 to 3 are x, y, t and 4 to 6
    their squares, and the secondary variables' constants follow. `axes` is the number of the covariance's.

    `between` is `Metric.tables` among the data's places, and `along` is the same from each target.
    """
    first, last = plan.set_starts[[groups.start, groups.stop]]
    sets, entries = last - first, plan.entry_starts[last] - plan.entry_starts[first] + WIDTH
    result = Kriged(
        np.empty(entries),
        np.empty(entries),
        np.zeros((most_shaped, entries)),
        np.zeros(sets, np.int64),
        np.empty((sets, most_shaped), np.int64),
        np.empty((sets, most_shaped, most_shaped)),
        np.empty((sets, most_shaped)),
        np.zeros(sets, np.int64),
    )
    border = len(terms) + data.shape[1] - COVARIATES - axes + 1 + 2 * WIDTH
    outer = np.diff(plan.row_starts[groups.start : groups.stop + 1]).max() + border
    inner = np.diff(plan.extra_starts[first : last + 1]).max() + border + most_shaped
    work = (
        System.of(outer),
        System.of(inner),
        System.of(2 * WIDTH),
        Stack.of(min(inner, _LARGEST_STACKED)),
        aligned_zeros(data.shape[1], (outer & -WIDTH) + PANEL),
        aligned_zeros(data.shape[1], PANEL + WIDTH),
        room_for_separations(axes, _ROWS_AT_ONCE * WIDTH),
        np.zeros((between.shape[2], _ROWS_AT_ONCE * WIDTH)),
        aligned_zeros(1, _ROWS_AT_ONCE * WIDTH)[0],
    )
    _solve(
        table,
        data,
        first_shaped,
        terms,
        targets,
        between,
        along,
        plan,
        groups.start,
        groups.stop,
        *work,
        np.empty(inner, np.uint64),
        np.full(inner, -1.0),
        result,
    )
    return result


@helper
def _covary(
    table: Floats,
    points: Floats,
    count: int,
    others: Floats,
    width: int,
    triangle: int,
    tables: Floats,
    room: tuple[Floats, Floats, Floats],
    out: Floats,
) -> None:
    """The covariances of `count` of the `points` with `width` of the `others`; if `triangle` is 1, the upper ones.

    `tables` are a metric's, from the PLACE of each of the others. It goes down a lane of the others at a time, since
    those loops are the long ones.
    """
    separations, cells, line = room
    has_variables = table[0, SECONDARIES]
    for at in range(0, width, WIDTH):
        x, y, z, t = load(others[0], at), load(others[1], at), load(others[2], at), load(others[3], at)
        last = min(count, at + WIDTH) if triangle else count
        for first in range(0, last, _ROWS_AT_ONCE):
            rows = range(np.uintp(first), np.uintp(min(first + _ROWS_AT_ONCE, last)))
            for index, row in enumerate(rows):
                store(separations[0], index * WIDTH, x - points[0, row])
                store(separations[1], index * WIDTH, y - points[1, row])
                store(separations[2], index * WIDTH, z - points[2, row])
                store(separations[LAG], index * WIDTH, t - points[3, row])
            if has_variables:
                for index, row in enumerate(rows):
                    store(separations[FIRST], index * WIDTH, points[COVARIATES, row])
            for axis in range(len(separations) - GAPS):
                for index, row in enumerate(rows):
                    gap = load(others[COVARIATES + axis], at) - points[COVARIATES + axis, row]
                    store(separations[GAPS + axis], index * WIDTH, gap)
            for layer in range(len(cells)):
                for other in range(min(WIDTH, width - at)):
                    source = tables[int(others[PLACE, at + other])]
                    for index, row in enumerate(rows):
                        cells[layer, index * WIDTH + other] = source[int(points[PLACE, row]), layer]
            covariances(table, separations, cells, variable(0), variable(len(rows)) * WIDTH, line)
            for index, row in enumerate(rows):
                store(out[row], at, load(line, index * WIDTH))


@helper
def _seek(targets: Floats, chosen: Ints, sought: Floats) -> None:
    """Lay the `chosen` targets out as the columns of `sought`, whose lines are as the columns of the data."""
    for index in range(len(chosen)):
        place = targets[np.uintp(chosen[index])]
        sought[0, index], sought[1, index], sought[2, index], sought[3, index] = place[0], place[1], place[2], place[3]
        sought[PLACE, index] = chosen[index]
    for column in range(len(sought) - COVARIATES):
        for index in range(len(chosen)):
            sought[COVARIATES + column, index] = targets[chosen[index], TARGET_COVARIATES + column]


@helper
def _basis(points: Floats, index: int, term: int, frame: tuple[float, ...]) -> float:
    own = points[COVARIATES, index] if frame[5] else 0.0
    if own or term >= SECONDARY_MEANS:
        return 1.0 if own and term == SECONDARY_MEANS + own - 1 else 0.0
    if term == 0:
        return 1.0
    axis = (term - 1) % 3
    value = (points[3, index] - frame[2]) * frame[4] if axis == 2 else (points[axis, index] - frame[axis]) * frame[3]
    return value if term <= 3 else value * value


@helper
def _frame(points: Floats, count: int, secondaries: float) -> tuple[float, ...]:
    """The origin (x, y, t) and scales (space, time) that keep the basis near one, and then `secondaries`."""
    space = time = 1e-100
    for index in range(count):
        apart = abs(points[0, index] - points[0, 0]) + abs(points[1, index] - points[1, 0])
        lag = abs(points[3, index] - points[3, 0])
        space, time = apart if apart > space else space, lag if lag > time else time
    return (
        points[0, 0],
        points[1, 0],
        points[3, 0],
        1 / space if space > 1e-100 else 1.0,
        1 / time if time > 1e-100 else 1.0,
        secondaries,
    )


@helper
def _usable_terms(
    points: Floats, core: int, extras: Ints, terms: Ints, frame: tuple[float, ...], gram: System, signs: Floats
) -> int:
    """Mark in `signs` the terms that the rows bounded on both sides can fix, and count the first variable's."""
    if len(terms) and frame[5]:
        terms = terms[: len(terms) - int(frame[5])]
        for term in range(int(frame[5])):
            signs[len(terms) + term] = 0.0
        for slot in range(core + len(extras)):
            index = slot if slot < core else extras[slot - core]
            if points[ANCHORED, index] and points[COVARIATES, index]:
                signs[len(terms) + int(points[COVARIATES, index]) - 1] = -1.0
    for term in range(len(terms)):
        store(gram.matrix[term], 0, 0.0)
    for slot in range(core + len(extras)):
        index = slot if slot < core else extras[slot - core]
        if points[ANCHORED, index] and not (frame[5] and points[COVARIATES, index]):
            if len(terms) == 1:
                signs[0] = -1.0
                return 1
            for term in range(len(terms)):
                gram.inverse[term] = _basis(points, index, terms[term], frame)
            for term in range(len(terms)):
                store(gram.matrix[term], 0, load(gram.matrix[term], 0) + gram.inverse[term] * load(gram.inverse, 0))
    usable = 0
    for term in range(len(terms)):
        pivot = gram.matrix[term, term]
        signs[term] = -1.0 if pivot > 1e-9 else 0.0
        if signs[term]:
            usable += 1
            for later in range(term + 1, len(terms)):
                store(
                    gram.matrix[later],
                    0,
                    load(gram.matrix[later], 0) - gram.matrix[term, later] / pivot * load(gram.matrix[term], 0),
                )
    return usable


@helper
def _eliminate_core(
    table: Floats,
    points: Floats,
    count: int,
    core: int,
    terms: Ints,
    drift: int,
    frame: tuple[float, ...],
    between: Floats,
    room: tuple[Floats, Floats, Floats],
    outer: System,
) -> None:
    """Make the matrix of a group's `count` points and `drift` columns of the basis, and eliminate its core."""
    matrix, lower, inverse, _ = outer
    size = count + drift + 1
    for row in range(size):
        for start in range((row if row > count else count) & -WIDTH, size + WIDTH, WIDTH):
            store(matrix[row], start, 0.0)
    _covary(table, points, count, points, count, variable(1), between, room, matrix)
    for row in range(count):
        matrix[row, row] += points[NOISE, row]
        for term in range(len(terms)):
            matrix[row, count + term] = _basis(points, row, terms[term], frame)
        for term in range(len(terms), drift):
            matrix[row, count + term] = points[len(points) - drift + term, row]
        matrix[row, size - 1], inverse[row] = points[VALUE, row], 1.0
    for row in range(count + len(terms), size - 1):
        matrix[row, row] = -1.0
    eliminate(matrix, lower, inverse, size, core)


@helper
def _fill_panel(
    table: Floats,
    points: Floats,
    count: int,
    terms: Ints,
    drift: int,
    frame: tuple[float, ...],
    sought: Floats,
    chosen: Ints,
    along: Floats,
    room: tuple[Floats, Floats, Floats],
    panel: Floats,
) -> None:
    """Make the columns of the `chosen` targets, which are in `sought`. Their variances go to its line VALUE."""
    width, cells, secondaries = len(chosen), room[1], table[0, SECONDARIES]
    for start in range(padded(width), PANEL, WIDTH):
        for row in range(count):
            store(panel[row], start, 0.0)
    for term in range(drift + 1):
        line = panel[count + term]
        for start in range(0, PANEL, WIDTH):
            store(line, start, 0.0)
        for index in range(width if term < len(terms) else 0):
            line[index] = _basis(sought, index, terms[term], frame)
        for index in range(width if len(terms) <= term < drift else 0):
            line[index] = sought[len(sought) - drift + term, index]
    _covary(table, points, count, sought, width, variable(0), along, room, panel)
    for layer in range(len(cells)):  # the last column holds each target's cells with itself
        for index in range(width):
            cells[layer, index] = along[chosen[index], along.shape[1] - 1, layer]
    for start in range(0, PANEL, WIDTH):
        own = load(sought[COVARIATES], start) if secondaries else splat(0.0)
        store(sought[VALUE], start, variances(table, own, cells, start) if secondaries or len(cells) else splat(1.0))


@helper
def _eliminate_set(matrix: Floats, picked: Ints, extras: int, pivots: int, soft: int, inner: System) -> None:
    """Eliminate a set's `picked` rows of its group's `matrix`. The last `soft` of its `extras` get a unit column."""
    small, lower, inverse, _ = inner
    size = pivots + 1 + soft
    for row in range(size):
        for start in range(0, padded(size) + WIDTH, WIDTH):
            store(small[row], start, 0.0)
        for other in range(row, pivots + 1):
            small[row, other] = matrix[picked[row], picked[other]]
    for index in range(soft):
        small[extras - soft + index, pivots + 1 + index] = 1.0
    eliminate(small, lower, inverse, size, pivots)


@lean_kernel
def _solve(
    table: Floats,
    data: Floats,
    first_shaped: int,
    terms: Ints,
    targets: Floats,
    between: Floats,
    along: Floats,
    plan: Plan,
    first_group: int,
    last_group: int,
    outer: System,
    inner: System,
    gram: System,
    stack: Stack,
    points: Floats,
    sought: Floats,
    separations: Floats,
    cells: Floats,
    line: Floats,
    picked: Ints,
    signs: Floats,
    out: Kriged,
) -> None:
    row_starts, all_rows, cores, set_starts, extra_starts, all_extras, entry_starts, entries = plan
    matrix, lower, inverse, panel = outer
    small, small_lower, small_inverse, small_panel = inner
    room = separations, cells, line
    means, remaining, weights, soft_counts, soft_rows, precision, linear, flags = out
    first_set = set_starts[first_group]
    first_entry, secondaries = entry_starts[first_set], table[0, SECONDARIES]
    # The basis has `drift` columns. The local mean's come first, and the others are the last columns of `data`.
    drift = len(terms) + data.shape[1] - COVARIATES - (len(separations) - GAPS)
    for group in range(first_group, last_group):
        rows, core = all_rows[row_starts[group] : row_starts[group + 1]], cores[group]
        count, last_set = len(rows), set_starts[group + 1]
        for index in range(count):
            datum = data[rows[index]]
            for column in range(len(datum)):
                points[column, index] = datum[column]
        frame = _frame(points, count, secondaries)
        _eliminate_core(table, points, count, core, terms, drift, frame, between, room, outer)

        entry, last_entry = entry_starts[set_starts[group]], entry_starts[last_set]
        panel_start = panel_stop = entry
        # Where sets have few targets and no histogram, each gets a lane of the stack.
        sets, most = last_set - set_starts[group], 0
        for this in range(set_starts[group], last_set):
            most = max(most, extra_starts[this + 1] - extra_starts[this])
        in_lanes = sets > 1 and last_entry - entry <= _MOST_IN_A_LANE * sets and most + drift + 2 <= len(stack.matrix)
        in_lanes = in_lanes and rows[count - 1] < first_shaped
        # Where the core can fix every term of the local mean, so can each set.
        usable, settled = _usable_terms(points, core, all_extras[:0], terms, frame, gram, signs), True
        for term in range(len(terms)):
            settled = settled and signs[term] != 0
        for first in range(set_starts[group], last_set, WIDTH if in_lanes else 1):
            last = min(first + WIDTH, last_set) if in_lanes else first + 1
            slots = most if in_lanes else extra_starts[last] - extra_starts[first]
            pivots, soft = slots + drift, 0
            # Each lane, or else the one set, gets its rows of the matrix and the signs of their pivots.
            step = WIDTH if in_lanes else 1
            own_rows, own_signs = (stack.picked, stack.inverse) if in_lanes else (picked, small_inverse)
            for lane in range(step):
                this = min(first + lane, last - 1)
                extras = all_extras[extra_starts[this] : extra_starts[this + 1]]
                if not settled:
                    usable = _usable_terms(points, core, extras, terms, frame, gram, signs)
                if core + len(extras) == 0:
                    flags[this - first_set] = NO_NEIGHBOURS
                elif usable < len(terms) - secondaries:
                    flags[this - first_set] = FEWER_TERMS if usable else GLOBAL_MEAN
                for slot in range(len(extras)):
                    own_rows[np.uintp(slot * step + lane)], own_signs[np.uintp(slot * step + lane)] = extras[slot], 1.0
                for slot in range(len(extras), pivots + 1):
                    at, term = np.uintp(slot * step + lane), max(slot - slots, 0)
                    own_rows[at], own_signs[at] = count + term, signs[term] if slot >= slots else 0.0
            if in_lanes:
                stack_up(stack.matrix, matrix, stack.picked, pivots + 1)
                eliminate_stack(stack.matrix, stack.lower, stack.inverse, pivots + 1, pivots)
            else:
                local = first - first_set
                for slot in range(slots):
                    if rows[picked[slot]] >= first_shaped:
                        soft_rows[local, soft], soft = rows[picked[slot]], soft + 1
                _eliminate_set(matrix, picked, slots, pivots, soft, inner)
                soft_counts[local] = soft
                for index in range(soft):
                    linear[local, index], own = small[pivots, pivots + 1 + index], small[pivots + 1 + index]
                    for other in range(index, soft):
                        precision[local, index, other] = precision[local, other, index] = -own[pivots + 1 + other]

            owner = first
            while entry < entry_starts[last]:
                if entry == panel_stop:
                    panel_start, panel_stop = entry, min(entry + PANEL, last_entry)
                    chosen, size = entries[entry:panel_stop], count + drift + 1
                    _seek(targets, chosen, sought)
                    _fill_panel(table, points, count, terms, drift, frame, sought, chosen, along, room, panel)
                    substitute(panel, lower, inverse, size, core, variable(-1), len(chosen), sought[VALUE])
                offset, width = entry - panel_start, min(entry_starts[last], panel_stop) - entry
                if in_lanes:
                    width = min(width, WIDTH)
                    for lane in range(WIDTH):
                        owner += (lane < width) & (entry + lane == entry_starts[np.uintp(owner + 1)])
                        stack.owners[lane] = owner - first
                    left, explained = substitute_stack(stack, pivots, panel, offset)
                    store(means, entry - first_entry, 0.0 - left)
                    store(remaining, entry - first_entry, maximum(load(sought[VALUE], offset) - explained, 0.0))
                    entry += width
                    continue
                size = pivots + 1 + soft
                for start in range(0, width, WIDTH):
                    for row in range(pivots + 1):
                        store(small_panel[row], start, load(panel[picked[row]], offset + start))
                    for row in range(pivots + 1, size):
                        store(small_panel[row], start, 0.0)
                    store(sought[NOISE], start, load(sought[VALUE], offset + start))
                substitute(small_panel, small_lower, small_inverse, size, pivots, slots - soft, width, sought[NOISE])
                for start in range(0, width, WIDTH):
                    there = entry - first_entry + start
                    store(means, there, 0.0 - load(small_panel[pivots], start))
                    store(remaining, there, maximum(load(sought[NOISE], start), 0.0))
                    for index in range(soft):
                        store(weights[index], there, 0.0 - load(small_panel[pivots + 1 + index], start))
                entry += width
