"""Counts that are made tile by tile and then added up."""

from __future__ import annotations

from dataclasses import dataclass
from operator import add
from typing import TypeVar

from ....algorithms.core.arrays import Floats, Ints

Kind = TypeVar("Kind", bound="Counts")


@dataclass(frozen=True)
class Counts:
    """A subclass's fields are numbers or arrays, and two of them add field by field."""

    def __add__(self: Kind, other: Kind) -> Kind:
        return type(self)(*map(add, vars(self).values(), vars(other).values()))


@dataclass(frozen=True)
class UpdateSummary(Counts):
    """Over the cases that have a posterior: its `sums` at each step, and how often each hypothesis `wins`.

    `skipped` counts the cases that lack each piece of evidence.
    """

    sums: Floats
    wins: Ints
    skipped: Ints
    no_prior: int
    impossible: int

    @property
    def means(self) -> Floats:
        return self.sums / self.wins.sum()
