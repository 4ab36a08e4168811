"""Counts that are made tile by tile and then added up."""

from dataclasses import dataclass
from operator import add
from typing import TypeVar

Kind = TypeVar("Kind", bound="Counts")


@dataclass(frozen=True)
class Counts:
    """A subclass's fields are numbers or arrays, and two of them add field by field."""

    def __add__(self: Kind, other: Kind) -> Kind:
        return type(self)(*map(add, vars(self).values(), vars(other).values()))
