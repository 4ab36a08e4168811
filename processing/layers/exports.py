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
    Export(
        "GBIF",
        "gbifID|decimalLatitude|basisOfRecord|occurrenceStatus|coordinateUncertaintyInMeters",
        {
            "SPECIES": "species|scientificName",
            "PRESENCE": "occurrenceStatus",
            "INDIVIDUALS": "individualCount|organismQuantity",
            "BASIS": "basisOfRecord|basisOfRec",
            "CAPTIVE": "degreeOfEstablishment|establishmentMeans",
            "UNCERTAINTY": "coordinateUncertaintyInMeters",
            "COUNTRY": "countryCode|countryCod|country",
            "DATES": "eventDate|year",
            "TO_CENTROID": "distanceFromCentroidInMeters",
            "GEOREFERENCE": "georeferenceRemarks|georeferenceProtocol",
        },
    ),
    Export(
        "iNaturalist",
        "observed_on|quality_grade|captive_cultivated|coordinates_obscured|positional_accuracy|iconic_taxon_name",
        {
            "SPECIES": "species|taxon_species_name|scientific_name",
            "CAPTIVE": "captive_cultivated|captive_cu|captive",
            "VERIFIED": "quality_grade|quality_gr",
            "OBSCURED": "coordinates_obscured|geoprivacy|taxon_geoprivacy",
            "UNCERTAINTY": "public_positional_accuracy|positional_accuracy|public_pos",
            "COUNTRY": "place_country_name",
            "DATES": "observed_on|observed_o",
        },
    ),
    Export(
        "eBird",
        "GLOBAL UNIQUE IDENTIFIER|SAMPLING EVENT IDENTIFIER|OBSERVATION COUNT|ALL SPECIES REPORTED|species_observed|"
        "EFFORT DISTANCE KM|Submission ID|Taxonomic Order|All Obs Reported",
        {
            "SPECIES": "species|SCIENTIFIC NAME",
            "PRESENCE": "species_observed",
            "INDIVIDUALS": "OBSERVATION COUNT|Count",
            "CAPTIVE": "EXOTIC CODE",
            "VERIFIED": "APPROVED",
            "ROUTE_KM": "EFFORT DISTANCE KM|Distance Traveled (km)",
            "COUNTRY": "COUNTRY CODE|COUNTRY",
            "DATES": "OBSERVATION DATE|Date",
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
