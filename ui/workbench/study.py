"""The user's choices, kept in the project. Each has the name of the Processing parameter that it fills."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import Any

from qgis.core import QgsProject, QgsVectorLayer
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ...algorithms.messages import tr

FIELDS = ("VALUE", "TIME", "STATION")
SOFT_FIELDS = (
    *("ANALYTE", "ANALYTE_NAME", "SD", "LOWER", "UPPER", "PDF", "CENSORED", "LIMIT", "LIMIT_UNIT", "NEGATIVES"),
    *("UNIT", "UNIT_NAME", "VALIDITY", "HOUR", "IGNORE_FIELDS", "MISSING", "TIME_FORMAT"),
)
OBSERVATIONS = ("INPUT", *FIELDS, *SOFT_FIELDS)
COVARIATES = ("COVARIATES", "CATEGORICAL")
DEPTH = ("DEPTH", "DEPTH_TO")
JOINT = ("SECONDARY_FIELDS", *DEPTH)
"""Only the algorithms that estimate take these."""
AVERAGING = ("PERIOD", "MIN_CAPTURE")
BOUNDS = ("BOUND_LOW", "BOUND_HIGH")
REACHES = ("SPACE_RANGE", "SPACE_RADIUS", "TIME_RANGE", "TIME_RADIUS")
FITTING = ("METHOD", "FAMILY", "STRUCTURES")
GRID = ("CELL_SIZE", "EXTENT", "MASK")
ESTIMATION = (
    "THRESHOLD",
    "CONFIDENCE",
    "LOCAL_MEAN",
    "MAX_HARD",
    "MAX_SOFT",
    "MAX_DISTANCE",
    "MAX_LAG",
    "SPACE_TIME_METRIC",
)
DESIGN = ("COUNT", "GOAL", "MIN_SPACING")
LAYERS = ("INPUT", "MASK")

_COVARIANCE_SETTINGS = (
    *(*OBSERVATIONS, *COVARIATES, *JOINT, *AVERAGING),
    *("TRANSFORM", *BOUNDS, "TREND", *REACHES, "CYCLE", *FITTING),
)
MAP_SETTINGS = (*_COVARIANCE_SETTINGS, "COVARIANCE", "TIMES", "DEPTHS", *GRID, *ESTIMATION)

_SCOPE, _KEY = "entropia", "workbench"
_EDITS = ("dataChanged", "layerModified", "subsetStringChanged", "crsChanged", "updatedFields")


class Study(QObject):
    """A setting that is absent is automatic. A layer is held as its id, and a choice as its first word."""

    changed = pyqtSignal()
    data_changed = pyqtSignal()
    """The observations are no longer those that earlier results came from. `changed` follows."""
    noticed = pyqtSignal(str)

    def __init__(self, project: QgsProject, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.project = project
        self._settings: dict[str, Any] = {}
        self._watched: QgsVectorLayer | None = None
        project.readProject.connect(self._load)
        project.cleared.connect(self._load)
        project.layersRemoved.connect(self._check_layers)
        self._load()

    def get(self, name: str, default: Any = None) -> Any:
        return self._settings.get(name, default)

    def pick(self, *names: str) -> dict[str, Any]:
        return {name: self._settings[name] for name in names if name in self._settings}

    def layer(self, name: str = "INPUT") -> QgsVectorLayer | None:
        return self.project.mapLayer(self.get(name, ""))

    def covariate_ids(self) -> list[str]:
        return [layer_id for name in COVARIATES for layer_id in self.get(name, [])]

    def set(self, **values: Any) -> None:
        """None or an empty value makes a setting automatic. What no longer holds after the change is dropped."""
        before = self._settings
        kept = before if values.get("INPUT", self.get("INPUT")) == self.get("INPUT") else {}  # a new layer starts anew
        after = {name: value for name, value in (kept | values).items() if value not in (None, "", [])}
        if after == before:
            return
        # A typed covariance's sills are those of certain residuals on a certain scale.
        outdated = kept and "COVARIANCE" not in values and _differ(before, after, _COVARIANCE_SETTINGS)
        dropped = after.pop("COVARIANCE", None) if outdated else None
        self._settings = after
        self.project.writeEntry(_SCOPE, _KEY, json.dumps({"version": 1, "settings": after}))
        self._announce()
        if dropped:
            self.noticed.emit(
                tr(
                    "The covariance is automatic again, since what it described has changed. Yours was: {formula}",
                    formula=dropped,
                )
            )

    def close(self) -> None:
        self.project.readProject.disconnect(self._load)
        self.project.cleared.disconnect(self._load)
        self.project.layersRemoved.disconnect(self._check_layers)
        self._watch(None)

    def _load(self) -> None:
        text = self.project.readEntry(_SCOPE, _KEY)[0]
        self._settings = json.loads(text)["settings"] if text else {}
        self._announce()

    def _check_layers(self, removed: list[str]) -> None:
        if {*map(self.get, LAYERS), *self.covariate_ids()} & {*removed}:
            self._announce()

    def _announce(self) -> None:
        if self.layer() is not self._watched:
            self._watch(self.layer())
            self.data_changed.emit()
        self.changed.emit()

    def _watch(self, layer: QgsVectorLayer | None) -> None:
        for signal in _EDITS:
            if self._watched is not None and not sip.isdeleted(self._watched):
                getattr(self._watched, signal).disconnect(self._edited)
            if layer is not None:
                getattr(layer, signal).connect(self._edited)
        self._watched = layer

    def _edited(self) -> None:
        self.data_changed.emit()
        self.changed.emit()


def obvious_fields(layer: QgsVectorLayer) -> dict[str, str]:
    """The layer's only date field, its only number field and a field called station, where it has them."""
    fields = [field for index, field in enumerate(layer.fields()) if index not in layer.primaryKeyAttributes()]
    found = {
        "VALUE": [field.name() for field in fields if field.isNumeric()],
        "TIME": [field.name() for field in fields if field.isDateOrTime()],
        "STATION": [field.name() for field in fields if field.name().casefold() == "station"],
    }
    return {name: names[0] for name, names in found.items() if len(names) == 1}


def _differ(first: dict[str, Any], second: dict[str, Any], names: Iterable[str]) -> bool:
    return any(first.get(name) != second.get(name) for name in names)
