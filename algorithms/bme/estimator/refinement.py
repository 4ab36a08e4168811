"""A map whose cells are far finer than the data, from estimates at only the cells that need them.

Away from the data a posterior changes smoothly with the place. So every few cells are estimated first, and the step
is then halved until it is one cell. A new cell is interpolated by cubics, unless it is near a datum, where the map
has a cusp, or the fourth differences around it are too large. Those bound the error: it is 3/128 of them on a smooth
surface, and at most 3/8 of them at a kink or a step. The steps are counted from the grid's corner, and each has a
margin around the tile, so a cell's value does not depend on the tile.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
import scipy

from ...core.arrays import Bools, Floats, Ints
from ...grid import Grid, Tile
from ...runner import slices
from ..places import first_rows
from ..transforms import Transform
from . import Estimator
from .flags import INTERPOLATED
from .posterior import Posterior, Request

_FIRST_STEPS = 4, 8  # the least that pays and the greatest, in cells
_STEPS_BETWEEN_PLACES = 3
_MARGIN = 4  # in steps
_BLOCK = 128  # in cells
_NEAR = 2  # the steps from a datum within which cells are estimated
# The greatest fourth differences at which cells are interpolated: in sds, or else as a probability.
_LIMITS: dict[str | float, float] = {"mean": 0.04, "sd": 0.03}
_QUANTILE_LIMIT, _PROBABILITY_LIMIT = 0.1, 0.02
# Without soft rows an estimate is cheap and exact. Only a much finer map is interpolated, to this share of the limits.
_LEAST_HARD_STEP, _HARD_SHARE = 12, 0.05

Estimate = Callable[[Floats, Floats, Request], Posterior]
"""The posterior at places (x, y)."""


@dataclass(frozen=True)
class Refinement:
    """`places` has the row and the column of each of the data's places. Cells within `near` steps of one are
    estimated, and all others at least every `first_step` cells. `share` multiplies the limits."""

    grid: Grid
    places: Floats
    first_step: int
    near: int
    share: float
    transform: Transform
    chunk_size: int

    @classmethod
    def of(cls, estimator: Estimator, grid: Grid) -> Refinement | None:
        """None where each cell must be estimated. Kriging from all rows stays exact, and a map from each cell's own
        nearest rows is full of steps."""
        hard, search = estimator.soft is None, estimator.search
        if (hard and search.everything) or search.exact or not estimator.metric.is_straight:
            return None
        least, share = (_LEAST_HARD_STEP, _HARD_SHARE) if hard else (_FIRST_STEPS[0], 1.0)
        sites = estimator.residuals.sites
        distinct = first_rows(sites.places)
        x, y = sites.x[distinct], sites.y[distinct]
        if estimator.space.in_degrees:
            x, y = np.concatenate([x - 360, x, x + 360]), np.tile(y, 3)
        places = np.column_stack([(grid.north - y) / grid.cell_height, (x - grid.west) / grid.cell_width]) - 0.5
        within = int(np.count_nonzero(np.all((places > -1) & (places < grid.shape), axis=1)))
        step = math.sqrt(grid.width * grid.height / max(within, 1)) / _STEPS_BETWEEN_PLACES
        if step < least:
            return None
        # Anisotropy draws a ridge out from each datum, which could pass between the cells that are estimated.
        ratio: float = min(structure.ratio for structure in estimator.covariance.structures)
        near = min(max(_NEAR, round(1 / ratio)), 64)
        first_step = min(2 ** int(math.log2(step)), _FIRST_STEPS[1])
        return cls(grid, places, first_step, near, share, estimator.transform, estimator.chunk_size)

    def map(self, tile: Tile, inside: Bools, estimate: Estimate, request: Request) -> Posterior:
        """The posterior in the cells of a tile that are `inside`, shaped (rows, columns). The tile must start on a
        multiple of `first_step`."""
        statistics = dict.fromkeys(name for name in ("sd", *request.statistics) if name != "variance")
        cells = _Cells(self, tile, estimate, replace(request, statistics=tuple(statistics)))
        steps = [self.first_step >> halvings for halvings in range(self.first_step.bit_length())]
        needed = {1: np.zeros(cells.at(1, cells.known).shape, bool)}
        within = slice(_MARGIN, _MARGIN + tile.height), slice(_MARGIN, _MARGIN + tile.width)
        needed[1][within] = inside
        for step in steps[-2::-1]:
            needed[step] = _widened(np.pad(_widened(needed[step // 2], 1)[::2, ::2], 2), 2)
        near = {step: self._near_data(tile, step, needed[step].shape) for step in steps[1:]}
        # All that is sure to be estimated is asked for at once, since each call solves its neighbourhoods anew.
        cells.estimate({steps[0]: needed[steps[0]]} | {step: needed[step] & near[step] for step in near})
        values, flags = cells.at(steps[0], cells.values), cells.at(steps[0], cells.flags)
        for step in steps[1:]:
            estimated = needed[step] & (near[step] | _rough(values, cells.names, self.share))
            cells.estimate({step: estimated})
            values = np.where(estimated, cells.at(step, cells.values), _halved(_halved(values, 1), 2))
            flags = np.where(estimated, cells.at(step, cells.flags), _doubled(flags))
        result = {
            name: np.where(inside, np.clip(layer[within], *self._bounds(name)), np.nan)
            for name, layer in zip(cells.names, values, strict=True)
        }
        if {"sd", "variance"} & set(request.statistics):
            result["variance"] = result["sd"] ** 2
        if "sd" not in request.statistics:
            del result["sd"]
        return Posterior(result, np.where(inside, flags[within], 0))

    def _near_data(self, tile: Tile, step: int, shape: tuple[int, ...]) -> Bools:
        marked = np.zeros(np.add(shape, 2 * self.near), bool)
        nodes = np.rint(self.places / step) - np.array([tile.row, tile.column]) // step + _MARGIN + self.near
        rows, columns = nodes[np.all((nodes >= 0) & (nodes < marked.shape), axis=1)].astype(np.int64).T
        marked[rows, columns] = True
        return _widened(marked, self.near)[self.near : -self.near, self.near : -self.near]

    def _bounds(self, name: str | float) -> tuple[float, float]:
        own: dict[str | float, tuple[float, float]] = {"sd": (0, np.inf), "exceedance": (0, 1)}
        return own.get(name, (self.transform.floor, self.transform.ceiling))


class _Cells:
    """The estimates so far in a tile and its widest margin."""

    def __init__(self, refinement: Refinement, tile: Tile, estimate: Estimate, request: Request) -> None:
        grid, first_step, self.chunk_size = refinement.grid, refinement.first_step, refinement.chunk_size
        self.margin, self.posterior_at, self.request = _MARGIN * first_step, estimate, request
        self.names: list[str | float] = [*request.statistics, *request.levels]
        height, width = (
            -(-side // first_step) * first_step + 2 * self.margin + 1 for side in (tile.height, tile.width)
        )
        self.x, self.y = grid.centres(Tile(tile.column - self.margin, tile.row - self.margin, width, height))
        self.values = np.zeros((len(self.names), height, width))
        self.flags, self.known = np.zeros((height, width), np.int64), np.zeros((height, width), bool)

    def at(self, step: int, array: np.ndarray) -> np.ndarray:
        """A view of the cells of one step, with its own margin."""
        spare = self.margin - _MARGIN * step
        return array[..., spare : len(self.y) - spare : step, spare : len(self.x) - spare : step]

    def estimate(self, by_step: dict[int, Bools]) -> None:
        wanted = np.zeros(self.known.shape, bool)
        for step, marked in by_step.items():
            self.at(step, wanted)[marked] = True
        cells = np.argwhere(wanted & ~self.known)
        cells = cells[np.lexsort(cells.T // _BLOCK)]  # so that each part has few neighbourhoods
        for part in slices(len(cells), self.chunk_size):
            rows, columns = cells[part].T
            result = self.posterior_at(self.x[columns], self.y[rows], self.request)
            self.values[:, rows, columns] = [result[name] for name in self.names]
            self.flags[rows, columns], self.known[rows, columns] = result.flags, True


def _widened(marked: Bools, steps: int) -> Bools:
    return scipy.ndimage.maximum_filter(marked, 2 * steps + 1)


def _rough(values: Floats, names: list[str | float], share: float) -> Bools:
    """The cells of the next step whose fourth differences are too large, along the axes on which they are new."""
    sd = values[names.index("sd"), 2:-2, 2:-2] + 1e-300
    down, across = np.zeros((2, *sd.shape))  # over their limits, for the worst statistic
    for name, layer in zip(names, values, strict=True):
        limit = share * (_PROBABILITY_LIMIT if name == "exceedance" else _LIMITS.get(name, _QUANTILE_LIMIT) * sd)
        np.maximum(down, np.abs(np.diff(layer[:, 2:-2], 4, axis=0)) / limit, out=down)
        np.maximum(across, np.abs(np.diff(layer[2:-2], 4, axis=1)) / limit, out=across)
    steep_down, steep_across, steep = ~(down <= 1), ~(across <= 1), ~(down + across <= 1)
    rough = np.zeros(2 * np.array(sd.shape) - 1, bool)
    rough[1::2, ::2] = steep_down[1:] | steep_down[:-1]
    rough[::2, 1::2] = steep_across[:, 1:] | steep_across[:, :-1]
    rough[1::2, 1::2] = steep[1:, 1:] | steep[1:, :-1] | steep[:-1, 1:] | steep[:-1, :-1]
    return rough


def _halved(values: Floats, axis: int) -> Floats:
    """With a cubic's value between each two along an axis, and without the two at either end."""
    values = np.moveaxis(values, axis, 0)
    finer = np.empty_like(values, shape=(2 * len(values) - 9, *values.shape[1:]))
    finer[::2] = values[2:-2]
    finer[1::2] = (9 * (values[2:-3] + values[3:-2]) - values[1:-4] - values[4:-1]) / 16
    return np.moveaxis(finer, 0, axis)


def _doubled(flags: Ints) -> Ints:
    """For the cells of the next step: each new one has those of the cell before it, and is interpolated."""
    kept = flags[2:-2, 2:-2]
    finer = kept.repeat(2, axis=0).repeat(2, axis=1)[:-1, :-1] | INTERPOLATED
    finer[::2, ::2] = kept
    return finer
