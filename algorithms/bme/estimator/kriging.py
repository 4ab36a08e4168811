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
from ...core.jit.lanes import WIDTH, load, maximum, store
from ...core.jit.special import padded
from ..covariance.kernels import GAPS, SECONDARIES, room_for_separations
from ..neighbours.plan import Plan
from .elimination import PANEL, Stack, System, eliminate, eliminate_stack, stack_up, substitute, substitute_stack
from .matrices import COVARIATES, NOISE, ROWS_AT_ONCE, VALUE, eliminate_core, fill_panel, frame_of, seek, usable_terms

# The bits of `Posterior.flags`. `describe_flags` says what each means.
NO_NEIGHBOURS, GLOBAL_MEAN, FEWER_TERMS, SAMPLED, APPROXIMATE = (1 << bit for bit in range(5))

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
        room_for_separations(axes, ROWS_AT_ONCE * WIDTH),
        np.zeros((between.shape[2], ROWS_AT_ONCE * WIDTH)),
        aligned_zeros(1, ROWS_AT_ONCE * WIDTH)[0],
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
        frame = frame_of(points, count, secondaries)
        eliminate_core(table, points, count, core, terms, drift, frame, between, room, outer)

        entry, last_entry = entry_starts[set_starts[group]], entry_starts[last_set]
        panel_start = panel_stop = entry
        # Where sets have few targets and no histogram, each gets a lane of the stack.
        sets, most = last_set - set_starts[group], 0
        for this in range(set_starts[group], last_set):
            most = max(most, extra_starts[this + 1] - extra_starts[this])
        in_lanes = sets > 1 and last_entry - entry <= _MOST_IN_A_LANE * sets and most + drift + 2 <= len(stack.matrix)
        in_lanes = in_lanes and rows[count - 1] < first_shaped
        # Where the core can fix every term of the local mean, so can each set.
        usable, settled = usable_terms(points, core, all_extras[:0], terms, frame, gram, signs), True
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
                    usable = usable_terms(points, core, extras, terms, frame, gram, signs)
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
                    seek(targets, chosen, sought)
                    fill_panel(table, points, count, terms, drift, frame, sought, chosen, along, room, panel)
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
