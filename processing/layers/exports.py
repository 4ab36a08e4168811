"""The downloads of public data services, recognised by their columns.

A role is what a column says of its row. It is named like the parameter that would choose the column, where there is
one. Readers ask `export_fields` for the roles that they use.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ...algorithms.messages import tr
from ...algorithms.parsing.numerals import name_key
from ..call import Call


@dataclass(frozen=True)
class Export:
    """Names are parted by `|`, and are compared without case and separators, which R and databases change."""

    name: str
    signature: str
    """Columns that are peculiar to this service. A layer with any two of them is such an export."""
    columns: dict[str, str]
    """The names of the column for each role. The first that the layer has is taken."""

    def fields(self, role: str, names: Sequence[str]) -> list[str]:
        """Those of a layer's field `names` that can have this role, best first."""
        return _among(self.columns.get(role, ""), names)


EXPORTS = (
    Export(
        "Water Quality Portal",
        "CharacteristicName|ResultMeasureValue|ResultMeasure/MeasureUnitCode|ResultDetectionConditionText",
        {
            "VALUE": "ResultMeasureValue",
            "ANALYTE": "CharacteristicName",
            "UNIT": "ResultMeasure/MeasureUnitCode",
            "CENSORED": "ResultDetectionConditionText",
            "LIMIT": "DetectionQuantitationLimitMeasure/MeasureValue",
            "LIMIT_UNIT": "DetectionQuantitationLimitMeasure/MeasureUnitCode",
        },
    ),
)


def recognise(names: Sequence[str]) -> Export | None:
    """The export that a layer with these field names is."""
    return next((export for export in EXPORTS if len(_among(export.signature, names)) >= 2), None)


def export_fields(run: Call, names: Sequence[str], roles: Iterable[str]) -> dict[str, str]:
    """The field for each role, or "": the one chosen in the parameter of that name, or else the export's own.

    `names` are the layer's fields. What is taken from the export is logged.
    """
    chosen = {role: run.text(role) if run.algorithm.parameterDefinition(role) else "" for role in roles}
    export = recognise(names)
    if export is None:
        return chosen
    taken = {role: found[0] for role in chosen if not chosen[role] and (found := export.fields(role, names))}
    if taken:
        fields = ", ".join(f"{role} = '{field}'" for role, field in taken.items())
        run.log(tr("The columns are those of {export}. Taken from them: {fields}.", export=export.name, fields=fields))
    return chosen | taken


def _among(wanted: str, names: Sequence[str]) -> list[str]:
    by_key = {name_key(name): name for name in names}
    return [by_key[key] for key in map(name_key, wanted.split("|")) if key in by_key]
