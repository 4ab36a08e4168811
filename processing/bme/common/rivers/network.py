"""Reading a line layer as a network, and snapping points to it."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from .....algorithms.bme.network import RiverNetwork
from .....algorithms.bme.observations import Sites
from .....algorithms.bme.observations.space import Space
from .....algorithms.core.arrays import Bools, Floats, arange
from .....algorithms.messages import InputError, tr
from ....layers.crs import read_shapes, wkt
from ....layers.vector.table import Table
from ....run import Run
from .flow import read_flow

MAX_PLACES = 10_000
"""The distances among all places are held at once: 0.8 GB at this limit, and as much again for flow."""


@dataclass(frozen=True)
class River:
    """The network in the observations' CRS. Points within `limit` metres count as on it."""

    name: str
    network: RiverNetwork
    limit: float

    def targets(self, run: Run, sites: Sites) -> Sites:
        """The sites, with no place (NaN) for those too far from the network, so that they get no estimate."""
        off = self.network.snap(sites.x, sites.y, self.limit).reach < 0
        if count := np.count_nonzero(off & np.isfinite(sites.x)):
            run.warn(
                tr(
                    "{count:,} target(s) are more than {limit:g} m from '{layer}' and get no estimate. SNAP_DISTANCE "
                    "sets that limit.",
                    count=count,
                    limit=self.limit,
                    layer=self.name,
                )
            )
        return replace(sites, x=np.where(off, np.nan, sites.x), y=np.where(off, np.nan, sites.y))


def read_river(run: Run, table: Table, used: Bools) -> tuple[River, Floats, Floats, Floats]:
    """Read NETWORK for the `used` rows of `table`. Also gives each row's metres from it, and its x and y.

    Places that snap to the same point all take the coordinates of one of them, and so count as one place.
    """
    name, x, y = run.source("NETWORK").sourceName(), table.x[used], table.y[used]
    if not np.isfinite(x).all():
        raise InputError("Layer '{layer}' has no points, so NETWORK cannot be used with it.", layer=table.name)
    shapes, space = read_shapes(run, "NETWORK", table.crs), Space.around(wkt(table.crs), x, y)
    try:
        network = RiverNetwork.of(shapes, space, run.optional_number("NETWORK_TOLERANCE"), run.runner)
    except InputError as error:
        raise InputError("Layer '{layer}': {problem}", layer=name, problem=error) from None
    _describe(run, name, network, len(shapes))
    network = read_flow(run, name, network, table.crs)

    sites = Sites.of(x, y)
    places, which = sites.one_per_place(), sites.places
    snapped, limit = network.snap(places.x, places.y), run.number("SNAP_DISTANCE")
    near, offsets = snapped.offset <= limit + 1e-6, np.full(len(table), np.nan)
    offsets[used] = snapped.offset[which]
    if not near.any():
        raise InputError(
            "No observation is within {limit:g} m of '{layer}'; the nearest is {nearest:,.0f} m away. Check the "
            "CRS of both layers, or raise SNAP_DISTANCE.",
            limit=limit,
            layer=name,
            nearest=snapped.offset.min(),
        )
    if near.sum() > MAX_PLACES:
        raise InputError(
            "{count:,} places on a network are over the limit of {limit:,}. Work on one basin at a time.",
            count=near.sum(),
            limit=MAX_PLACES,
        )
    run.log(
        tr(
            "Snapped {count:,} place(s) to the network: by {median:,.1f} m at the median, and {most:,.1f} m at most.",
            count=near.sum(),
            median=np.median(snapped.offset[near]),
            most=snapped.offset[near].max(),
        )
    )
    if not near.all():
        run.warn(
            tr(
                "{rows:,} observation(s) at {count:,} place(s) are more than {limit:g} m from '{layer}' and are left "
                "out (first id: {id}). The nearest of them is {nearest:,.0f} m away. Move them, or raise "
                "SNAP_DISTANCE.",
                rows=np.count_nonzero(~near[which]),
                count=np.count_nonzero(~near),
                limit=limit,
                layer=name,
                id=table.ids[used][np.argmin(near[which])],
                nearest=snapped.offset[~near].min(),
            )
        )
    firsts = network.coinciding(replace(snapped, reach=np.where(near, snapped.reach, -1)))
    if shared := np.count_nonzero(firsts != arange(len(firsts))):
        run.log(tr("{count:,} place(s) snap to the same point as another, and count as that place.", count=shared))
    x, y = table.x.copy(), table.y.copy()
    x[used], y[used] = places.x[firsts[which]], places.y[firsts[which]]
    sampled = np.isin(network.parts, network.parts[snapped.reach[near]])
    if not sampled.all():
        run.warn(
            tr(
                "{count:,} separate part(s) of the network, {length:,.1f} km in all, have no observation. Estimates "
                "there show only the mean and the full variance. If they should connect, raise NETWORK_TOLERANCE.",
                count=len(np.unique(network.parts[~sampled])),
                length=network.reaches.lengths[~sampled].sum() / 1000,
            )
        )
    return River(name, network, limit + 1e-6), offsets, x, y


def _describe(run: Run, name: str, network: RiverNetwork, features: int) -> None:
    tidying = network.tidying
    run.log(
        tr(
            "Distances run along '{layer}': {length:,.1f} km in {reaches:,} reach(es), with {parts:,} separate part(s) "
            "and {loops:,} loop(s).",
            layer=name,
            length=network.length / 1000,
            reaches=len(network.parts),
            parts=network.parts.max() + 1,
            loops=network.loops,
        )
    )
    if network.loops:
        run.log(tr("Across a loop, distance is the resistance distance, which keeps the covariance valid."))
    if unused := features - len(np.unique(network.sources[network.sources >= 0])):
        run.log(tr("Skipped {count:,} feature(s) of the network that are empty or repeat another.", count=unused))
    if tidying.ends:
        run.log(
            tr("Joined {count:,} line end(s) to a line within {gap:.3g} m.", count=tidying.ends, gap=tidying.tolerance)
        )
    if tidying.crossings:
        run.log(tr("Joined otherwise separate lines at {count:,} crossing(s).", count=tidying.crossings))
    if tidying.repeated >= 0.5:
        run.log(tr("{length:,.0f} m of line were drawn twice, and count once.", length=tidying.repeated))
