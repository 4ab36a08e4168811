"""Records of species, with the columns that change what a row means: presence, captivity, precision and the like."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pandas as pd

from ....algorithms.core.arrays import Bools, Floats
from ....algorithms.messages import InputError, tr
from ....algorithms.parsing import presence
from ....algorithms.parsing.numerals import name_key
from ...layers.exports import EXPORTS, recognise
from ...layers.vector.fields import quoted
from ...run import Run
from .records import Records, read_records

COARSE_METRES = 10_000
_OBSCURED_METRES = 22_000  # iNaturalist moves an obscured record within a cell of 0.2 degrees
_MOST_SPELLINGS = 20  # of yes and no; a column with more values is not read to its end
_ROLES = ("PRESENCE", "INDIVIDUALS", "SPECIES", "BASIS", "CAPTIVE", "VERIFIED", "OBSCURED", "UNCERTAINTY", "ROUTE_KM")
_SERVICES = [export for export in EXPORTS if "SPECIES" in export.columns]
_NAMED = (*presence.PRESENCE_NAMES, *presence.ABSENCE_NAMES, *presence.COUNT_NAMES)


def read_occurrences(
    run: Run,
    parameter: str,
    numbers: Sequence[str] = (),
    texts: Sequence[str] = (),
    *,
    roles: Sequence[str] = (),
    whole: bool = False,
    presence_parameter: str = "PRESENCE",
) -> Records:
    """As `read_records`, with `found` and the fields of the usual and of further `roles`.

    The fields that are chosen for INPUT win over any others, in every layer that has them.
    """
    roles = (*_ROLES, *roles)
    typed = {
        role: run.text(name)
        for role, name in (("PRESENCE", presence_parameter), ("SPECIES", "SPECIES"))
        if run.given(name)
    }
    own = [name for export in _SERVICES for role in roles for name in export.columns.get(role, "").split("|") if name]
    required = [*texts, *typed.values()] if parameter in ("INPUT", "FILE") else texts
    optional = [*own, *_NAMED, *typed.values()]
    records = read_records(
        run, parameter, numbers, required, optional=optional, whole=whole, also=presence.is_yes_or_no
    )
    # A table that was cut down from an export keeps the meaning of the columns that are left.
    export, used = recognise(records.header), {records.field(name) for name in (*numbers, *texts)}
    names = [name for name in records.table.columns if name not in map(records.field, numbers)]
    services = sorted(_SERVICES, key=lambda one: one is not export)
    taken = {role: list(dict.fromkeys(f for one in services for f in one.fields(role, names))) for role in roles}
    chosen = {role: [field] for role, name in typed.items() if (field := records.field(name))}
    taken = {role: fields for role, fields in taken.items() if fields and role not in chosen}
    if export in _SERVICES:
        fields = ", ".join(f"{role} = {quoted(fields)}" for role, fields in taken.items())
        run.log(tr("The columns are those of {export}. Taken from them: {fields}.", export=export.name, fields=fields))
    records = replace(records, roles={**taken, **chosen})
    used |= {field for fields in records.roles.values() for field in fields}
    spare = [name for name in names if name not in used and not (export in _SERVICES and _is_routine(name))]
    return replace(records, found=_found(run, records, spare, typed="PRESENCE" in chosen))


def _is_routine(name: str) -> bool:
    """Whether a column of an export is not one that a user has added for presence."""
    return not (name_key(name) in map(name_key, _NAMED) or presence.suggests_presence(name, ()))


def _found(run: Run, records: Records, spare: Sequence[str], typed: bool) -> Floats:
    """1 where the species was found, 0 where it was not, and NaN where a presence column does not say."""
    status = records.role("PRESENCE") or _presence_field(run, records, spare)
    others = [field for field in spare if field != status]
    counts = "" if typed else records.role("INDIVIDUALS") or _named(others, presence.COUNT_NAMES)
    found = _meanings(records, status, strict=True) if status else np.full(len(records), np.nan)
    if _named([status], presence.ABSENCE_NAMES) and not presence.suggests_presence("", set(records.words(status))):
        found = 1 - found
    if counts:
        found = np.where(np.isnan(found), _meanings(records, counts, strict=False), found)
    # Darwin Core's status is left blank for ordinary records. In a survey's own column, a blank is no answer.
    if name_key(status) in ("", "occurrencestatus") or np.isnan(found).all():
        found = np.nan_to_num(found, nan=1)
    if status or not found.all():
        run.log(
            tr(
                "'{layer}': by {fields}, {present:,} record(s) are presences and {absent:,} are absences.",
                layer=records.table.name,
                fields=quoted([field for field in (status, counts) if field]),
                present=np.count_nonzero(found == 1),
                absent=np.count_nonzero(found == 0),
            )
        )
    return found


def _named(fields: Sequence[str], names: Sequence[str]) -> str:
    return next((field for name in names for field in fields if name_key(field) == name_key(name)), "")


def _presence_field(run: Run, records: Records, spare: Sequence[str]) -> str:
    """The column that says whether the species was found, or "". Any other that may say so is pointed out."""
    if field := _named(spare, (*presence.PRESENCE_NAMES, *presence.ABSENCE_NAMES)):
        if set(records.words(field)) - {""} == {"1", "2"}:
            raise InputError(
                "'{field}' of '{layer}' holds only 1 and 2. Write 0 for an absence or, if these are counts, choose "
                "the field as PRESENCE.",
                field=field,
                layer=records.table.name,
            )
        return field
    answers = dict(_mixed_answers(records, spare))
    likely = [field for field, labels in answers.items() if presence.suggests_presence(field, labels)]
    if len({_meanings(records, field, strict=True).tobytes() for field in likely}) > 1:
        raise InputError(
            "In '{layer}', any of {fields} may say where the species was found. Choose one as PRESENCE.",
            layer=records.table.name,
            fields=quoted(likely),
        )
    if likely:
        run.warn(
            tr(
                "'{field}' is taken to say where the species was found. If it is about something else, rename it.",
                field=likely[0],
            )
        )
    elif answers:
        run.warn(
            tr(
                "'{layer}' has yes-or-no column(s) {fields}, which are not read. If one says where the species was "
                "found, choose it as PRESENCE.",
                layer=records.table.name,
                fields=quoted(list(answers)),
            )
        )
    return likely[0] if likely else ""


def _mixed_answers(records: Records, fields: Sequence[str]) -> Iterator[tuple[str, set[str]]]:
    """The fields of yes and no, or of yes and blank under a telling name, each with its distinct labels."""
    for field in fields:
        if pd.Series(records.table.columns[field][:1000]).nunique() <= _MOST_SPELLINGS:
            labels = set(records.words(field))
            meanings = set(map(presence.meaning, labels)) if presence.is_yes_or_no(labels) else set()
            if 1 in meanings and (0 in meanings or ("" in labels and presence.suggests_presence(field, ()))):
                yield field, labels


def _meanings(records: Records, field: str, *, strict: bool) -> Floats:
    words, codes = records.coded(field)
    known = presence.meanings(words)
    if strict and (unread := [word for word, value in known.items() if value is None]):
        problem = tr(
            "'{field}' holds '{text}', which says neither present nor absent. Write 1 and 0, or choose another "
            "field for presence.",
            field=field,
            text=unread[0],
        )
        records.table.refuse(np.isin(words, unread)[codes], problem)
    return np.array([known[word] for word in words], float)[codes]


def _says(records: Records, role: str, *starts: str) -> Bools:
    """The records for which some field of that role starts with one of the words."""
    said = np.zeros(len(records), bool)
    for field in records.roles.get(role, ()):
        words, codes = records.coded(field)
        said |= np.array([word.casefold().startswith(starts) for word in words], bool)[codes]
    return said


def _repetitive_numbers(records: Records, field: str) -> Floats:
    """A field of few distinct numbers, each of which is parsed once."""
    codes, distinct = pd.factorize(records.table.columns[field])
    try:
        short = replace(records.table, ids=records.table.ids[: len(distinct)], columns={field: distinct})
        return np.append(short.numbers(field), np.nan)[codes]
    except InputError:
        return records.numbers(field)  # whose message names the right row


def captive(records: Records) -> Bools:
    """Records from zoos and gardens, and eBird's escapees, whose code is X."""
    kept = _says(records, "CAPTIVE", "true", "1", "yes", "captive", "cultivated", "managed", "x")
    return kept | _says(records, "BASIS", "living")


def doubts(records: Records, limit: float) -> dict[str, Bools]:
    """Records that most studies leave out, by reason. `limit` is the largest uncertainty in metres, or 0 for any."""
    metres = np.full(len(records), np.nan)
    for role, unit in (("UNCERTAINTY", 1), ("ROUTE_KM", 1000)) if limit else ():
        for field in records.roles.get(role, ()):
            metres = np.fmax(metres, unit * _repetitive_numbers(records, field))
    limit = limit or np.inf
    obscured = _says(records, "OBSCURED", "true", "1", "yes", "obscured", "private")
    return {
        "fossil": _says(records, "BASIS", "fossil"),
        "unverified": _says(records, "VERIFIED", "casual", "0", "false", "no"),
        "obscured": obscured & (np.fmax(metres, _OBSCURED_METRES) > limit),
        "uncertain": metres > limit,
    }
