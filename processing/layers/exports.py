"""The downloads of public data services, recognised by their columns.

A role is what a column says of its row. It is named like the parameter that would choose the column, where there is
one. Readers ask `export_fields` for the roles that they use.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from ...algorithms.messages import tr
from ...algorithms.parsing.numerals import name_key
from ...algorithms.parsing.qualifiers import LABORATORY, WORDS, Codes, codes
from ..call import Call


@dataclass(frozen=True)
class Export:
    """Names are parted by `|`, and are compared without case and separators, which R and databases change."""

    name: str
    signature: str
    """Columns that are peculiar to this service. A layer with any two of them is such an export."""
    columns: dict[str, str]
    """The names of the column for each role. The first that the layer has is taken."""
    flag_codes: dict[str, Codes] = field(default_factory=dict)
    """The columns that flag a measurement as censored or invalid, and the codes of each."""

    def flags(self, names: Sequence[str]) -> dict[str, Codes]:
        """Those of a layer's field `names` that hold flags, with their codes."""
        return {name: known for wanted, known in self.flag_codes.items() for name in _among(wanted, names)}

    def fields(self, role: str, names: Sequence[str]) -> list[str]:
        """Those of a layer's field `names` that can have this role, best first."""
        return _among(self.columns.get(role, ""), names)


_PORTAL_QUALIFIERS = LABORATORY | codes(below="k|mdl|idl|<2b", invalid="sus|nrr")

EXPORTS = (
    Export(
        "Water Quality Portal",
        "CharacteristicName|ResultMeasureValue|ResultMeasure/MeasureUnitCode|ResultDetectionConditionText",
        {
            "VALUE": "ResultMeasureValue",
            "ANALYTE": "CharacteristicName",
            "UNIT": "ResultMeasure/MeasureUnitCode",
            "FORM": "ResultSampleFractionText|ActivityMediaName|MethodSpecificationName|MethodSpeciationName",
            "LIMIT": "DetectionQuantitationLimitMeasure/MeasureValue",
            "LIMIT_UNIT": "DetectionQuantitationLimitMeasure/MeasureUnitCode",
        },
        {
            "ResultDetectionConditionText": LABORATORY,
            "MeasureQualifierCode": _PORTAL_QUALIFIERS,
            "ResultStatusIdentifier": WORDS,
            "ActivityTypeCode": WORDS,
        },
    ),
    Export(
        "Water Quality Portal (WQX 3), USGS Samples",
        "Result_Characteristic|Result_Measure|Result_MeasureUnit|Result_ResultDetectionCondition",
        {
            "VALUE": "Result_Measure",
            "ANALYTE": "Result_Characteristic",
            "UNIT": "Result_MeasureUnit",
            "FORM": "Result_SampleFraction|Activity_Media|Result_MethodSpeciation",
            "LIMIT": "DetectionLimit_MeasureA",
            "LIMIT_UNIT": "DetectionLimit_MeasureUnitA",
        },
        {
            "Result_ResultDetectionCondition": LABORATORY,
            "Result_MeasureQualifierCode": _PORTAL_QUALIFIERS,
            "Result_MeasureStatusIdentifier": WORDS,
            "Activity_TypeCode": WORDS,
        },
    ),
    Export(
        "USGS NWIS",
        "parm_cd|result_va|remark_cd|rpt_lev_va|dqi_cd",
        {
            "VALUE": "result_va",
            "ANALYTE": "parm_cd",
            "FORM": "medium_cd",
            "UNIT": "parameter_units|parm_unit|unit_cd",
            "LIMIT": "rpt_lev_va",
        },
        {
            "remark_cd": WORDS | codes(measured="e|a|s|v", below="m|n|u|r"),
            "dqi_cd": codes(measured="a|s|r|i|u", invalid="q|x"),
        },
    ),
    Export(
        "USGS Water Data",
        "monitoring_location_id|time_series_id|statistic_id|approval_status",
        {"VALUE": "value", "ANALYTE": "parameter_code", "FORM": "statistic_id", "UNIT": "unit_of_measure"},
    ),
    Export(
        "EPA AQS",
        "Sample Measurement|Arithmetic Mean|POC|Date Local|Parameter Name|Units of Measure",
        {
            "VALUE": "Sample Measurement|Arithmetic Mean|1st Max Value|first_max_value",
            "ANALYTE": "Parameter Name|parameter|Parameter Code",
            "UNIT": "Units of Measure",
            "LIMIT": "MDL|detection_limit",
        },
        {
            "Qualifier": codes(below="nd|nd - no value detected", above="eh|eh - estimated"),
            # A day with an exceptional event has a second row, computed without the event's hours.
            "Event Type": codes(invalid="excluded|events excluded|concurred events excluded"),
            "validity_indicator": codes(measured="y", invalid="n"),
        },
    ),
    Export(
        "EPA AirData",
        "AQS Parameter Code|AQS Parameter Description|AQS_PARAMETER_DESC|Daily Obs Count|Daily AQI Value",
        {"ANALYTE": "AQS Parameter Description|AQS_PARAMETER_DESC|AQS Parameter Code", "UNIT": "Units"},
    ),
    Export(
        "EEA",
        "Samplingpoint|AggType|Verification|AirPollutant|AirQualityStation|UnitOfMeasurement|AveragingTime|DatetimeBegin",
        {
            "VALUE": "Concentration|Value",
            "ANALYTE": "AirPollutant|Pollutant|AirPollutantCode",
            "FORM": "AveragingTime|AggType",
            "UNIT": "UnitOfMeasurement|Unit",
        },
        {"Validity": codes(measured="1|2|4", half_limit="3", invalid="0|-1|-99")},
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
            "SPECIES": "species|taxon_species_name|scientific_name|scientific",
            "CAPTIVE": "captive_cultivated|captive_cu|captive",
            "VERIFIED": "quality_grade|quality_gr",
            "OBSCURED": "coordinates_obscured|geoprivacy|taxon_geoprivacy",
            "UNCERTAINTY": "public_positional_accuracy|positional_accuracy|public_pos",
            "COUNTRY": "place_country_name",
            "DATES": "observed_on|observed_o|observed_1",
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


def export_fields(
    run: Call, names: Sequence[str], roles: Iterable[str], unwanted: Collection[str] = ()
) -> dict[str, str]:
    """The field for each role, or "": the one chosen in the parameter of that name, or else the export's own.

    `names` are the layer's fields, of which the `unwanted` are never taken. What is taken is logged.
    """
    chosen = {role: run.text(role) if run.algorithm.parameterDefinition(role) else "" for role in roles}
    export = recognise(names)
    if export is None:
        return chosen
    names = [name for name in names if name not in unwanted]
    taken = {role: found[0] for role in chosen if not chosen[role] and (found := export.fields(role, names))}
    if taken:
        fields = ", ".join(f"{role} = '{field}'" for role, field in taken.items())
        run.log(tr("The columns are those of {export}. Taken from them: {fields}.", export=export.name, fields=fields))
    return chosen | taken


def _among(wanted: str, names: Sequence[str]) -> list[str]:
    by_key = {name_key(name): name for name in names}
    return [by_key[key] for key in map(name_key, wanted.split("|")) if key in by_key]
