"""Finding occurrence records that repeat, crowd or misplace a site."""

from __future__ import annotations

import re
from collections.abc import Sequence

import numpy as np
import scipy

from ..core.arrays import Bools, Floats
from ..core.globe import in_space
from ..core.groups import connected, rows_by_group
from ..runner import Runner

_LONE_KM, _NEAR_KM = 1000, 100
_FEWEST_JUDGED = 10
_BINOMIAL = re.compile(r"([a-zë]+)[.\s_]+([a-zë-]{4,})(?![^\W_])")
_ENDING = re.compile(r"(us|um|a|is|e|ii|i)$")


def repeats(among: Bools, *keys: np.ndarray) -> Bools:
    """The rows, of those `among`, whose `keys` all equal an earlier one's. NaN equals nothing.

    >>> repeats(np.array([False, True, True, True]), np.array([7, 7, 8, 7])).tolist()
    [False, False, False, True]
    """
    rows = np.flatnonzero(among)
    rows = rows[np.lexsort([key[rows] for key in keys])]
    repeated = np.zeros(len(among), bool)
    repeated[rows[1:]] = np.logical_and.reduce([key[rows[1:]] == key[rows[:-1]] for key in keys])
    return repeated


def thinned(longitude: Floats, latitude: Floats, distance: float, seed: int = 0, runner: Runner | None = None) -> Bools:
    """The records to keep, so that no two are within `distance` km and every other one is that near to a kept one."""
    runner, points = runner or Runner(), in_space(longitude, latitude)
    tree, kept, settled = scipy.spatial.KDTree(points), np.zeros(len(points), bool), np.zeros(len(points), bool)
    by_place = np.lexsort([longitude, latitude])  # so that the order of the rows does not matter
    for turn, row in enumerate(np.random.default_rng(seed).permutation(by_place).tolist()):
        if not turn % 5000:
            runner.check()
        if not settled[row]:
            kept[row] = True
            settled[tree.query_ball_point(points[row], distance)] = True
    return kept


def _places(longitude: Floats, latitude: Floats) -> tuple[Floats, Floats]:
    """The records as points in space, and each distinct one of those."""
    points = in_space(longitude, latitude)
    return points, points[np.unique(longitude + 1j * latitude, return_index=True)[1]]


def _lone(points: Floats, places: Floats, distance: float) -> Bools:
    """Whether the next other place or, among many, the fifth is over `distance` km away: strays are no company."""
    company = min(2 + len(places) // 20, 6)
    # A record within `distance` of enough others among a few hundred has company, which spares most the full search.
    lone = np.ones(len(points), bool)
    for others in (places[:: 1 + len(places) // 200], places):
        if lone.any():
            tree = scipy.spatial.KDTree(others)
            lone[lone] = tree.query(points[lone], [company])[0][:, 0] > distance
    return lone


def swapped(longitude: Floats, latitude: Floats) -> Bools:
    """Records of one species that lie over 1,000 km from nearly all others, but among them with the axes swapped."""
    if len(longitude) < _FEWEST_JUDGED:
        return np.zeros(len(longitude), bool)
    points, places = _places(longitude, latitude)
    lone = _lone(points, places, _LONE_KM) & (np.abs(longitude) <= 90)
    if lone.all() or not lone.any():
        return np.zeros(len(longitude), bool)
    lone[lone] = scipy.spatial.KDTree(points[~lone]).query(in_space(latitude[lone], longitude[lone]))[0] < _NEAR_KM
    return lone


def outliers(longitude: Floats, latitude: Floats, distance: float) -> Bools:
    """Records of one species that lie farther from nearly all others than `distance` km, and than the range is wide.

    The width is that of a circle with three quarters of the places, so a widespread species loses nothing.
    """
    points, places = _places(longitude, latitude)
    if len(places) < _FEWEST_JUDGED:
        return np.zeros(len(points), bool)
    radius = np.quantile(np.linalg.norm(places - np.median(places, axis=0), axis=1), 0.75)
    return _lone(points, places, max(distance, 2 * radius))


def look_alikes(names: Sequence[str]) -> list[list[str]]:
    """Groups of Latin names that differ by an author, a subspecies, an ending, one letter or a shortened genus.

    >>> look_alikes(["Parus major", "Parus minor", "Parus major L.", "Parsu major", "Species 1", "Species 2"])
    [['Parus major', 'Parus major L.', 'Parsu major']]
    """
    binomials = {row: found for row, name in enumerate(names) if (found := _BINOMIAL.match(name.strip().casefold()))}
    shortened = {(found[1], found[2]) for found in binomials.values() if len(found[1]) == 1}
    first_with: dict[object, int] = {}
    links = []
    for row, found in binomials.items():
        genus, epithet = found.groups()
        name = f"{genus} {epithet}"
        # Two names are one slip apart if leaving out at most one letter of each makes them equal.
        keys: list[object] = [name, *(name[:place] + name[place + 1 :] for place in range(len(name)))]
        keys = [*keys, _ENDING.sub("-", name)] if len(genus) > 1 else []
        if (genus[0], epithet) in shortened:
            keys.append((genus[0], epithet))
        links += [(row, first_with.setdefault(key, row)) for key in keys]
    if not links:
        return []
    later, earlier = np.transpose(links)
    groups = rows_by_group(connected(later, earlier, len(names)))
    return [[names[row] for row in rows] for rows in groups if len(rows) > 1]
