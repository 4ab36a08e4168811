"""Counts that are made tile by tile and then added up."""

from __future__ import annotations

from dataclasses import dataclass
from operator import add
from typing import TypeVar

Kind = TypeVar("Kind", bound="Counts")


@dataclass(frozen=True)
class Counts:
    """Two of a subclass add field by field. The fields are numbers, arrays, or anything else that adds."""

    def __add__(self: Kind, other: Kind) -> Kind:
        return type(self)(*map(add, vars(self).values(), vars(other).values()))
