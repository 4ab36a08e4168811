"""Typed priors and likelihoods: lists whose every term is a number, or the name of a field or a raster."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.classes import positions
from ....algorithms.parsing.numerals import tidy
from ...layers.vector.fields import quoted
from ...run import Run

ROUNDING = 0.02
"""Priors such as 0.33, 0.33, 0.33 are meant to sum to one."""

_NUMBER = r"[-+]?(?:\d+[.,]?\d*|[.,]\d+)(?:[eE][-+]?\d+)?"
_AMOUNT = re.compile(rf"({_NUMBER})\s*(?:(%)|/\s*({_NUMBER}))?")

Term = float | str
Columns = Mapping[str, Floats]


def split_list(text: str) -> list[str]:
    """Items parted by semicolons, tabs or lines, or else by commas; numbers may also be parted by spaces."""
    text = tidy(text).strip("[]()")
    words = text.split()
    if len(words) > 1 and all(_AMOUNT.fullmatch(word) and not word.endswith(",") for word in words):
        return words
    items = re.split(r"[;\t\n]" if re.search(r"[;\t\n]", text) else ",", text)
    return [item.strip().strip(",") for item in items if item.strip()]


def parse_term(text: str) -> Term:
    """A number (0.7, 70% or 1/21), or else a name. Quotes make a name of anything."""
    match = _AMOUNT.fullmatch(text)
    if match is None:
        return text.strip("\"'")
    top, bottom = (float(part.replace(",", ".")) for part in (match[1], "100" if match[2] else match[3] or "1"))
    if not (bottom > 0 and 0 <= top / bottom < np.inf):
        raise InputError("'{text}' cannot be a prior or a likelihood: it must be finite, and not negative.", text=text)
    return top / bottom


def parse_terms(text: str, labels: Sequence[str]) -> list[Term | None]:
    """A term for each of `labels`, typed in their order or as `label=term`. None for one that is left out."""
    items = split_list(text)
    if not any("=" in item for item in items):
        if len(items) > len(labels):
            raise _wrong_count(text, labels)
        return [*map(parse_term, items), *[None] * (len(labels) - len(items))]
    terms: list[Term | None] = [None] * len(labels)
    for item in items:
        label, _, term = (part.strip() for part in item.rpartition("="))
        place = int(positions([label], labels)[0])
        if place < 0 or terms[place] is not None:
            raise InputError(
                "'{item}' must name one of {labels}, each only once, as in name=0.5.", item=item, labels=quoted(labels)
            )
        terms[place] = parse_term(term)
    return terms


def complete_terms(text: str, labels: Sequence[str]) -> list[Term]:
    terms = [term for term in parse_terms(text, labels) if term is not None]
    if len(terms) < len(labels):
        raise _wrong_count(text, labels)
    return terms


def _wrong_count(text: str, labels: Sequence[str]) -> InputError:
    return InputError(
        "'{text}' needs {count} values, one for each of {labels}. Part them with commas, or with semicolons if "
        "the numbers have decimal commas.",
        text=text,
        count=len(labels),
        labels=quoted(labels),
    )


def names_in(terms: Sequence[Term | None]) -> list[str]:
    return list(dict.fromkeys(term for term in terms if isinstance(term, str)))


def evaluate(terms: Sequence[Term], columns: Columns) -> Floats:
    """(terms, cases), or (terms, 1) if all are numbers."""
    for name in names_in(terms):
        if np.any(columns[name] < 0):
            least = np.nanmin(columns[name])
            raise InputError(
                "'{name}' has negative values, such as {least:g}. No probability can.", name=name, least=least
            )
    values = [columns[term] if isinstance(term, str) else np.full(1, term) for term in terms]
    return np.array(np.broadcast_arrays(*values), float)


@dataclass(frozen=True)
class Priors:
    """A term for each class or hypothesis. One may be None, and takes what the others leave."""

    terms: tuple[Term | None, ...]
    normalise: bool

    @classmethod
    def parse(cls, text: str, labels: Sequence[str], normalise: bool) -> Priors:
        if tidy(text).casefold() in ("", "equal"):
            return cls((1 / len(labels),) * len(labels), normalise)
        terms = parse_terms(text, labels)
        may_be_left_out = 0 if normalise else 1
        if terms.count(None) > may_be_left_out:
            raise _wrong_count(text, labels)
        return cls(tuple(terms), normalise)

    @property
    def names(self) -> list[str]:
        return names_in(self.terms)

    def values(self, columns: Columns) -> Floats:
        """(labels, cases), summing to one. NaN for a case where one is missing or all are zero."""
        values = evaluate([0.0 if term is None else term for term in self.terms], columns)
        if None in self.terms:
            values[self.terms.index(None)] = np.maximum(1 - values.sum(axis=0), 0)
        totals = values.sum(axis=0)
        if self.names:
            totals[totals == 0] = np.nan
        wrong = (totals == 0) | ((np.abs(totals - 1) > ROUNDING + 1e-9) & (not self.normalise))
        if wrong.any():
            raise InputError(
                "The priors {priors} sum to {total:.4g}, not to one. Correct them, or tick NORMALISE "
                "to have them scaled.",
                priors=", ".join(f"{value:.4g}" for value in values[:12, wrong.argmax()]),
                total=totals[wrong.argmax()],
            )
        return values / totals

    def log(self, run: Run, labels: Sequence[str]) -> None:
        """Say how the priors were understood."""
        terms = self.terms if self.names else self.values({})[:, 0]
        shown = [tr("the rest") if term is None else term if isinstance(term, str) else f"{term:.4g}" for term in terms]
        pairs = "; ".join(f"{label} = {term}" for label, term in zip(labels, shown, strict=True))
        run.log(tr("Priors, scaled to sum to one: {pairs}.", pairs=pairs))


def typed_priors(run: Run, classes: Sequence[str]) -> Floats | None:
    """The parameter PRIORS where only numbers will do; None if it is blank."""
    if not run.text("PRIORS").strip():
        return None
    priors = Priors.parse(run.text("PRIORS"), classes, run.flag("NORMALISE"))
    if priors.names:
        raise InputError(
            "{names} is not a number. Give priors from fields or rasters when you apply the model.",
            names=quoted(priors.names),
        )
    priors.log(run, classes)
    return priors.values({})[:, 0]
