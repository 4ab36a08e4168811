"""Which fields of a layer say what its values mean: chosen, known from an export, or evident by themselves."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain

from qgis.core import Qgis, QgsFeatureRequest
from qgis.PyQt.QtCore import QMetaType

from ....algorithms.parsing import qualifiers
from ....algorithms.parsing.qualifiers import Codes, Meaning, meaning
from ....algorithms.parsing.units import is_concentration
from ...run import Run
from ..exports import export_fields, recognise
from ..vector.fields import spelt

_TEXT, _ROWS_JUDGED = QMetaType.Type.QString, 1000
_VALUE_WORDS = {"value", "val", "va", "result", "results", "measure", "measurement", "concentration", "conc"}
# No word that is also a substance, such as Cd or NO, may stand here.
_FILLERS = _VALUE_WORDS | {
    *("sample", "sampling", "sampled", "collection", "activity", "start", "obs", "observation", "data", "lab"),
    *("laboratory", "interpreted", "final", "code", "name", "text", "id", "number", "type", "of", "is"),
    *("day", "local", "utc", "gmt", "flag", "status", "yn"),
}
_ROLE_WORDS = {
    "ANALYTE": "analyte|parameter|param|parm cd|characteristic|substance|pollutant|chemical|compound|constituent"
    "|determinand|contaminant|variable|element|监测项目|污染物",
    "UNIT": "unit|units|uom|einheit|unité|unidad|单位",
    "LIMIT": "lod|loq|mdl|dl|pql|detection limit|reporting limit|quantitation limit|method detection limit|检出限",
    "HOUR": "hour|hr|time|tm|hhmm|hour ending|activitystarttime time|stunde|uhrzeit|heure|hora|小时|时间",
}
_OF_THE_VALUE = ("UNIT", "LIMIT", "LIMIT_UNIT")
# The first line that fits a field's name says how its flags are read, and what is done about one that is not known.
_FLAG_NAMES = (
    ("censored|censor|cen|nondetect|non detect|nd flag|bdl|below lod|below dl", qualifiers.CENSORED, "warn"),
    ("detect|detected", qualifiers.DETECTED, "warn"),
    ("valid|validity", qualifiers.VALID, "stop"),
    ("invalid|rejected", qualifiers.REJECTED, "stop"),
    ("qc|qa|qaqc|qa qc|quality flag|quality code|data quality|quality control", qualifiers.QUALITY, "stop"),
    (
        "qualifier|qualifiers|qual|flag|flags|detection condition|remark cd|remark code",
        qualifiers.LABORATORY,
        "warn",
    ),
    ("quality", qualifiers.WORDS, "warn"),
    ("status|remark|remarks|condition|validation|sign|operator|prefix|sample type", qualifiers.WORDS, "pass"),
)


@dataclass(frozen=True)
class Flags:
    """How to read a field of flags."""

    codes: Codes
    unknown: str
    """What an unknown flag does: "refuse", "stop" if the field holds several numbers, "warn" or "pass"."""


@dataclass(frozen=True)
class Layout:
    """The part that each field of INPUT plays."""

    fields: dict[str, str]
    """The field for each role, or ""."""
    guessed: set[str]
    """The roles whose field was found by its name alone."""
    flags: dict[str, Flags]
    forms: list[str]
    """Fields that tell forms of one analyte apart, such as dissolved and total."""
    describes_value: bool
    """False where VALUE stands beside the layer's own results, which the flags, units and limits belong to."""
    others: list[str]
    """The fields that have no part, and are not in IGNORE_FIELDS."""


def name_words(name: str) -> set[str]:
    """The words of a name such as `ResultUnit` or `result_unit`, in lower case."""
    return set(re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z]{2})(?=[A-Z])", " ", name).casefold()))


def named(fields: Iterable[str], phrases: str, owner: str = "") -> list[str]:
    """The fields whose name has one of the `phrases`, and beside it only common words or those of the field `owner`.

    For the phrase `unit` and the owner `As`, that is `As_unit` and `ResultUnit`, but not `depth_unit`. Those that
    share most with the owner come first.
    """
    owned, wanted = name_words(owner), [set(phrase.split()) for phrase in phrases.split("|")]
    words = {field: name_words(field) for field in fields}
    found = [field for field, has in words.items() if any(w <= has <= w | owned | _FILLERS for w in wanted)]
    return sorted(found, key=lambda field: -len(words[field] & owned))


def find_layout(run: Run, roles: Sequence[str]) -> Layout:
    """The field of INPUT for each of the `roles`. Any other role has none."""
    layer = run.source("INPUT").fields()
    declared = [role for role in roles if run.algorithm.parameterDefinition(role)]
    typed = defaultdict(str, {role: spelt(layer, run.text(role)) for role in declared})
    ignored = {spelt(layer, name) for name in run.texts("IGNORE_FIELDS")}
    export, value = recognise(layer.names()), typed["VALUE"]
    names = [name for name in layer.names() if name not in ignored]
    free = [name for name in names if name not in typed.values()]

    results = export.fields("VALUE", names) if export else [name for name in names if name_words(name) <= _VALUE_WORDS]
    describes_value = not value or not results or value in results or (not export and bool(named([value], "value")))
    wanted = [role for role in roles if not typed[role] and (describes_value or role not in _OF_THE_VALUE)]
    if any(typed[role] for role in ("LOWER", "UPPER", "PDF")):
        wanted = [role for role in wanted if role != "VALUE"]
    found = export_fields(run, layer.names(), wanted, ignored | {*typed.values()})
    fields = typed | found

    guessed = set()
    for role in (role for role in _ROLE_WORDS if role in roles and not fields[role]):
        matches = named(free, _ROLE_WORDS[role], fields["TIME" if role == "HOUR" else "VALUE"])
        if role in _OF_THE_VALUE and not describes_value:
            matches = [name for name in matches if name_words(name) & (name_words(value) - _FILLERS)]
        if role == "ANALYTE":  # names before codes
            matches.sort(key=lambda name: layer.field(name).isNumeric())
        if matches and (role != "LIMIT" or len(matches) == 1) and (role != "HOUR" or fields["TIME"]):
            fields[role] = matches[0]
            guessed.add(role)
    if "LIMIT_UNIT" in wanted and not fields["LIMIT_UNIT"] and fields["LIMIT"]:
        matches = named([name for name in free if name != fields["UNIT"]], "unit|units", fields["LIMIT"] + " limit")
        fields["LIMIT_UNIT"] = matches[0] if matches else ""

    known = export.flags(names) if export else {}
    flags = {name: Flags(codes, "pass") for name, codes in known.items()}
    for phrases, codes, unknown in _FLAG_NAMES:
        for name in named(free, phrases, fields["VALUE"]):
            if name not in fields.values():
                flags.setdefault(name, Flags(codes, unknown))
    if describes_value and "VALUE" in roles:
        unit, flag = _by_content(run, [name for name in free if name not in {*fields.values(), *flags}], value)
        fields["UNIT"] = fields["UNIT"] or unit
        if flag and all(other.unknown == "pass" for other in flags.values()):
            flags[flag] = Flags(qualifiers.LABORATORY, "warn")
    if name := typed["CENSORED"]:
        usual = qualifiers.DETECTED if named([name], "detect|detected", value) else qualifiers.CENSORED
        flags[name] = Flags(known[name], "warn") if name in known else Flags(usual, "refuse")
    if name := typed["VALIDITY"]:
        usual = qualifiers.REJECTED if named([name], "invalid|rejected", value) else qualifiers.VALID
        flags[name] = Flags({**qualifiers.QUALITY, **usual, **known.get(name, {})}, "refuse")

    forms = export.fields("FORM", free) if export else named(free, "fraction|matrix|medium|media")
    forms = forms if fields["ANALYTE"] else []
    others = [name for name in free if name not in {*fields.values(), *forms}]
    return Layout(fields, guessed, flags, forms, describes_value, others)


def _by_content(run: Run, names: list[str], value: str) -> tuple[str, str]:
    """Of fields whose names say nothing, the only one that holds concentration units and the only one with non-detects.

    Either may be "". A field that shares a word with another one, as `Pb_u` does with `Pb`, belongs to that.
    """
    source = run.source("INPUT")
    others = [name_words(field.name()) - _FILLERS for field in source.fields() if field.name() != value]
    shared = {word for word, count in Counter(chain(*others)).items() if count > 1} - name_words(value)
    texts = [name for name in names if source.fields().field(name).type() == _TEXT and not name_words(name) & shared]
    if not texts:
        return "", ""
    request = QgsFeatureRequest().setLimit(_ROWS_JUDGED).setSubsetOfAttributes(texts, source.fields())
    features = list(source.getFeatures(request, Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks))
    units, flags = [], []
    for name in texts:
        cells = {cell.strip() for feature in features if isinstance(cell := feature[name], str)} - {""}
        if cells and all(is_concentration(cell) for cell in cells):
            units.append(name)
        elif all(meaning(cell, qualifiers.LABORATORY) != Meaning.UNKNOWN for cell in cells) and any(
            map(_says_below, cells)
        ):
            flags.append(name)
    return units[0] if len(units) == 1 else "", flags[0] if len(flags) == 1 else ""


def _says_below(cell: str) -> bool:
    """ND or <LOD may be all that a column of another substance holds, so only a sign or a phrase counts."""
    return (cell == "<" or " " in cell) and meaning(cell, qualifiers.WORDS) == Meaning.BELOW
