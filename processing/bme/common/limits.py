"""The numbers of each observation, with non-detects in any of their spellings turned into bounds."""

from __future__ import annotations

import re
from dataclasses import replace

import numpy as np

from ....algorithms.core.arrays import Bools, Floats, Ints
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.missing_codes import CODE
from ....algorithms.parsing.qualifiers import Meaning, plain_result
from ...layers.measurements import Measurements, only
from ...layers.missing import typed_codes
from ...layers.vector.fields import missing_codes
from ...layers.vector.table import Table
from ...run import Run

_NOT_PLAIN = re.compile(r"[^-+.,0-9eE]")


def read_values(run: Run, read: Measurements) -> tuple[dict[str, Floats], Bools, Bools]:
    """Each row's value, sd, lower and upper; the rows that held a missing code; and those whose bound is LIMIT."""
    field, blank = read.layout.fields, np.full(len(read.table), np.nan)
    table = only(read.table, read.wanted, (field[name] for name in ("VALUE", "SD", "LOWER", "UPPER")))
    sd, lower, upper = (
        table.numbers(field[name]) if field[name] else blank.copy() for name in ("SD", "LOWER", "UPPER")
    )
    value, sides = _results(run, table, field["VALUE"]) if field["VALUE"] else (blank.copy(), np.zeros(len(table)))
    negated = _negated_limits(run, field["VALUE"], np.where(sides == 0, value, np.nan))
    value[negated], sides[negated] = -value[negated], -1
    spelt = sides != 0
    below = (read.meanings == Meaning.BELOW) | (read.meanings == Meaning.HALF_LIMIT)
    sides = np.select([spelt, below, read.meanings == Meaning.ABOVE], [sides, -1, 1], 0)
    censored, limit = sides != 0, blank.copy()
    if field["LIMIT"] and censored.any():
        limit = _results(run, only(table, censored, [field["LIMIT"]]), field["LIMIT"])[0]
        run.log(tr("Limits that the values do not state are taken from '{field}'.", field=field["LIMIT"]))

    is_limit = spelt | (censored & (value > 0))  # limits repeat, and may lie far from the values
    codes = missing_codes(run, field["VALUE"], np.where(is_limit, np.nan, value), table=table)
    coded = np.zeros(len(table), bool)
    for name, column in {"VALUE": value, "SD": sd, "LOWER": lower, "UPPER": upper, "LIMIT": limit}.items():
        is_code = np.isin(column, codes)
        if name == "SD":  # in the bounds, a far number may be meant as "no bound"
            is_code |= np.isin(column, missing_codes(run, field[name], column[~is_code]))
        column[is_code] = np.nan
        coded |= is_code

    value[(read.meanings == Meaning.HALF_LIMIT) & ~spelt] *= 2
    value[censored & ~spelt & (value == 0)] = np.nan  # a zero only holds the place of a non-detect
    bound = np.where(sides < 0, upper, lower)
    stated = np.where(np.isnan(bound) | (spelt & ~np.isnan(value)), value, bound)
    # A flagged number under LIMIT is a substitute for it. One over LIMIT is the row's own limit, as after dilution.
    by_limit = censored & ~np.isnan(limit) & ~(spelt & ~np.isnan(value)) & ~(stated >= limit)
    stated = np.where(by_limit, limit, stated)
    table.refuse(
        censored & np.isnan(stated), tr("a non-detect has no limit. Write it as <0.5, or give its limit in LIMIT.")
    )
    upper, lower = np.where(sides < 0, stated, upper), np.where(sides > 0, stated, lower)
    value[censored] = sd[censored] = np.nan
    return {"value": value, "sd": sd, "lower": lower, "upper": upper}, coded, by_limit


def _results(run: Run, table: Table, field: str) -> tuple[Floats, Ints]:
    """The numbers of a field, and the side of those that are limits. A word such as ND has a side but no number."""
    column = table.columns[field]
    texts = [text for text in set(column.tolist()) if isinstance(text, str)] if column.dtype == object else []
    unusual = filter(_NOT_PLAIN.search, texts) if _NOT_PLAIN.search("".join(texts)) else ()
    respelt = {text: new for text in unusual if (new := plain_result(text)) != text or new in ("<", ">")}
    if not respelt:
        return table.bounded_numbers(field)
    examples = ", ".join(f"'{text}' → {respelt[text]}" for text in sorted(respelt)[:4])
    plain = np.array([respelt.get(text, text) for text in column.tolist()], object)
    count = np.count_nonzero(plain != column)
    run.log(
        tr("'{field}': {count:,} result(s) are read as in {examples}.", field=field, count=count, examples=examples)
    )
    below, above = plain == "<", plain == ">"
    plain[below | above] = None
    value, sides = replace(table, columns={field: plain}).bounded_numbers(field)
    return value, np.select([below, above], [-1, 1], sides)


def _negated_limits(run: Run, field: str, values: Floats) -> Bools:
    """The rows in which -7 stands for <7, as in many geochemical surveys. NEGATIVES says whether any do."""
    negated, choice = values < 0, run.choice("NEGATIVES")
    distinct = np.unique(values[negated])
    if choice == "values" or (choice == "automatic" and 3 * len(distinct) > np.count_nonzero(negated)):
        return np.zeros(len(values), bool)
    typed = typed_codes(run)[0]
    limits = -distinct[[not (value in typed or CODE.fullmatch(f"{value:.10g}")) for value in distinct.tolist()]]
    negated &= np.isin(-values, limits)
    if choice == "limits":
        run.log(tr("'{field}': {count:,} negative value(s) are read as limits.", field=field, count=negated.sum()))
        return negated
    if len(limits) and _begin_at(np.unique(values[values >= 0]), float(limits.min())):
        raise InputError(
            "'{field}' is negative in {count:,} row(s), such as -{limit:g}, and the other values begin near "
            "{limit:g}. If that means 'below {limit:g}', set NEGATIVES to 'limits'. If those are real values, set it "
            "to 'values'. If it is a code for 'not measured', list it in MISSING.",
            field=field,
            count=negated.sum(),
            limit=limits.min(),
        )
    return np.zeros(len(values), bool)


def _begin_at(distinct: Floats, limit: float) -> bool:
    """Whether the rising values start near `limit`, in steps too fine to explain the gap down to minus `limit`."""
    if len(distinct) < 5 or not limit / 2 <= distinct[0] <= 3 * limit:
        return False
    return bool(np.diff(distinct[:10]).min() < 0.75 * (distinct[0] + limit))
