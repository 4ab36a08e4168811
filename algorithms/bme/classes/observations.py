"""Observations of classes: exact, one of several, or with probabilities."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ...core.arrays import Bools, Floats, Ints
from ...learning.samples import encode
from ...messages import InputError, RowError, tr
from ...parsing.classes import label_key, positions
from ..observations import Observations, Sites
from ..places import first_rows

MAX_CLASSES, MAX_ENTRIES = 64, 10_000_000
"""The second is rows x classes."""

_ROUNDING = 0.05  # by which a row's probabilities may miss a sum of 1
_SHAPEFILE_NAME = 10  # the length at which a shapefile cuts the name of a field
_OR = re.compile(r"\s+or\s+|;", re.IGNORECASE)


def alternatives(label: str, plain: Collection[str]) -> list[str]:
    """The classes that a label allows. A bar always parts them. "or" and a semicolon do so only between classes
    whose `label_key` is among the `plain` ones, since either can be part of a name.

    >>> alternatives("Clay or silt", {"clay", "silt"}), alternatives("Sand or gravel", {"sand"})
    (['Clay', 'silt'], ['Sand or gravel'])
    """
    found: list[str] = []
    for option in filter(None, map(str.strip, label.split("|"))):
        parts = [part.strip() for part in _OR.split(option)]
        found += parts if all(label_key(part) in plain for part in parts) else [option]
    return found


@dataclass(frozen=True)
class ClassObservations:
    """`likelihoods` is (rows, classes), and each row sums to 1. An exact row has a single 1."""

    sites: Sites
    classes: tuple[str, ...]
    likelihoods: Floats

    @classmethod
    def of(
        cls,
        sites: Sites,
        labels: Sequence[str | None],
        probabilities: Mapping[str, Floats] | None = None,
        known: Sequence[str] = (),
    ) -> ClassObservations:
        """Check the rows. Raises `RowError`.

        Args:
            sites: The places, with any covariates.
            labels: Each row's class, or its `alternatives`. A row with None takes its `probabilities`.
            probabilities: Columns of shape (rows,), from 0 to 1 or in percent, each named after its class with or
                without "p_" in front. The classes that a row leaves blank share what is left of it equally.
            known: The classes of a saved model. No other is then accepted.

        >>> ClassObservations.of(Sites.of([0, 9], 0), ["clay", "clay|sand"]).likelihoods.tolist()
        [[1.0, 0.0], [0.5, 0.5]]
        """
        distinct = list(filter(None, dict.fromkeys(labels)))
        plain = {label_key(label) for label in (*distinct, *known)}
        options = {label: alternatives(label, plain) for label in distinct}
        classes = list(known or [label for label in distinct if options[label] == [label]])
        _check_size(len(sites), len(classes))
        columns = {_class_of_column(name, classes): column for name, column in (probabilities or {}).items()}
        if len(columns) < len(probabilities or {}):
            raise InputError("Two fields of probabilities are named after the same class. Leave one out.")
        for name in dict.fromkeys([*(name for own in options.values() for name in own), *columns]):
            if positions([name], classes)[0] < 0:
                if known:
                    raise InputError(
                        "The model has no class '{name}'. Its classes are {classes}. Fit a new model, or rename it.",
                        name=name,
                        classes=", ".join(known),
                    )
                classes.append(name)
                _check_size(len(sites), len(classes))
        ordered = tuple(known) or encode(np.array(classes))[0]
        allowed = np.zeros((len(distinct) + 1, len(ordered)))  # the last line is for rows with no label
        for line, label in zip(allowed, distinct, strict=False):
            line[positions(options[label], ordered).astype(np.int64)] = 1
        lines = {label: line for line, label in enumerate(distinct)}
        likelihoods = allowed[[lines.get(label or "", -1) for label in labels]]
        stated = np.full(likelihoods.shape, np.nan)
        for name, column in columns.items():
            stated[:, int(positions([name], ordered)[0])] = column
        stated[likelihoods.any(axis=1)] = np.nan
        likelihoods += _completed(stated)
        if (blank := ~likelihoods.any(axis=1)).any():
            raise RowError(blank, tr("there is no class and no probability."))
        if (lost := ~np.isfinite(sites.x + sites.y)).any():
            raise RowError(lost, tr("the place or time is missing or infinite."))
        return cls(sites, ordered, _normalised(likelihoods))

    def __len__(self) -> int:
        return len(self.sites)

    def take(self, rows: Ints | Bools) -> ClassObservations:
        return replace(self, sites=self.sites.take(rows), likelihoods=self.likelihoods[rows])

    @property
    def exact(self) -> Bools:
        return np.count_nonzero(self.likelihoods, axis=1) == 1

    @cached_property
    def likeliest(self) -> Observations:
        """The position of each row's likeliest class as a value, for the steps that need only the places."""
        sites = self.sites
        return replace(Observations.of(sites.x, sites.y, self.likelihoods.argmax(axis=1), crs=sites.crs), sites=sites)

    def merged(self) -> ClassObservations:
        """One row for each place, in the order of `Sites.places`. Fewer than three places are refused.

        Rows of one place are multiplied, as independent evidence. Where they exclude each other, they are added.
        """
        places = self.sites.places
        if (count := places.max() + 1) < 3:
            raise InputError("Classes cannot be mapped from {count} place(s). Add observations.", count=count)
        logs, sums = np.zeros((2, places.max() + 1, len(self.classes)))
        with np.errstate(divide="ignore"):
            np.add.at(logs, places, np.log(self.likelihoods))
        np.add.at(sums, places, self.likelihoods)
        agreed = np.isfinite(logs).any(axis=1)
        sums[agreed] = np.exp(logs[agreed] - logs[agreed].max(axis=1, keepdims=True))
        return replace(self, sites=self.sites.take(first_rows(places)), likelihoods=_normalised(sums))

    def require_enough(self) -> None:
        """Refuse classes whose pattern cannot be fitted. Raises `RowError` for the rows of a class seen once."""
        if len(self.classes) < 2:
            raise InputError("Every row has the class '{name}', so there is nothing to map.", name=self.classes[0])
        for name, possible in zip(self.classes, self.likelihoods.T > 0, strict=True):
            if not possible.any():
                raise InputError("No row has the class '{name}'. Leave its field of probabilities out.", name=name)
            if not np.ptp(self.sites.places[possible]):
                problem = tr(
                    "the class '{name}' is seen at only one place, which cannot show its pattern. Check its spelling, "
                    "merge it with a similar class, or leave it out.",
                    name=name,
                )
                raise RowError(possible, problem)


def _check_size(rows: int, classes: int) -> None:
    if classes > MAX_CLASSES:
        raise InputError(
            "There are over {limit} different classes, which is the limit. Merge some; or, if the values are amounts, "
            "use BME map.",
            limit=MAX_CLASSES,
        )
    if rows * classes > MAX_ENTRIES:
        raise InputError("Rows x classes may be at most {limit:,}. Use a sample of the rows.", limit=MAX_ENTRIES)


def _class_of_column(name: str, classes: Sequence[str]) -> str:
    """The class that a column such as p_sandy_loam is named after, or else a new one."""

    def key(text: str) -> str:
        return re.sub(r"\W+", "_", label_key(text))

    bare = re.sub(r"^p_(?=.)", "", name, flags=re.IGNORECASE)
    if bare in classes:
        return bare
    found = [label for label in classes if key(label) in (key(name), key(bare))]
    if not found and len(name) == _SHAPEFILE_NAME:
        found = [label for label in classes if key(label).startswith(key(bare))]
    return found[0] if len(found) == 1 else bare


def _completed(stated: Floats) -> Floats:
    """Probabilities (rows, classes) with their blanks filled in. A row that is all blank gets zeros."""
    blank = np.isnan(stated)
    if (negative := (stated < 0).any(axis=1)).any():
        raise RowError(negative, tr("a probability is negative."))
    given, totals = ~blank.all(axis=1), np.nansum(stated, axis=1)
    whole = 100 if given.any() and np.median(totals[given]) > 2 else 1
    left = 1 - totals / whole
    if (wrong := given & ((left < -_ROUNDING) | ((left > _ROUNDING) & ~blank.any(axis=1)))).any():
        raise RowError(wrong, tr("the probabilities do not add up to {whole}.", whole=whole))
    each = np.where(given & (left > 1e-6), left, 0) / np.maximum(blank.sum(axis=1), 1)
    return np.where(blank, each[:, None], stated / whole)


def _normalised(weights: Floats) -> Floats:
    return weights / weights.sum(axis=1, keepdims=True)
