"""The calls that make up a study. Each plan builds on those before it, and touches no widget."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from ...algorithms.bme.model import Model
from ...algorithms.messages import InputError
from .calls import Invocation, Link, Outcome, Plan
from .study import AVERAGING, BOUNDS, ESTIMATION, FITTING, GRID, OBSERVATIONS, REACHES, Study

_MEAN_FIELDS = ("VALUE", "SD", "LOWER", "UPPER", "PDF", "TIME", "STATION")


def model_of(outcome: Outcome) -> Model:
    return Model.load(outcome["OUTPUT_MODEL"])


def layer_inputs(study: Study) -> dict[str, Any]:
    if study.layer() is None:
        raise InputError("Choose a layer of observations in step 1. To try one: Plugins > Entropia > Load sample data.")
    return study.pick(*OBSERVATIONS)


def exploration(study: Study, *more: str) -> Plan[Outcome]:
    """The layer as it is, with the settings named in `more`."""
    return (yield Invocation.of("explore", layer_inputs(study) | study.pick(*more), "REPORT"))


def observations(study: Study) -> Plan[dict[str, Any]]:
    """The observation parameters of every later step: the layer, or its means by period."""
    if not study.get("PERIOD"):
        return layer_inputs(study)
    means = yield Invocation.of("explore", layer_inputs(study) | study.pick(*AVERAGING), "OUTPUT")
    layer = means.layer("OUTPUT")
    assert layer is not None
    fields = {name: name.lower() for name in _MEAN_FIELDS if name.lower() in layer.fields().names()}
    return {"INPUT": Link(means, "OUTPUT"), **fields}


def transformation(study: Study, *outputs: str) -> Plan[Outcome]:
    """A model that holds the transform, chosen or given. OUTPUT_TIME has the times of the data."""
    inputs = (yield from observations(study)) | study.pick("TRANSFORM", *BOUNDS) | {"METHOD": "constant"}
    return (yield Invocation.of("meantrend", inputs, "OUTPUT_MODEL", "OUTPUT_TIME", *outputs))


def transformed(study: Study) -> Plan[dict[str, Any]]:
    """The observation parameters, and the transform by name with its bounds."""
    transform = model_of((yield from transformation(study))).transform
    assert transform is not None
    saved = transform.to_json()
    bounds = dict(zip(BOUNDS, (saved["low"], saved["high"]), strict=True)) if "low" in saved else {}
    return (yield from observations(study)) | {"TRANSFORM": transform.name} | bounds


def sampled_times(study: Study) -> Plan[list[str]]:
    """The times of the data in rising order, as TIMES takes them."""
    if not study.get("TIME"):
        return []
    times = (yield from transformation(study)).column("OUTPUT_TIME", "time")
    return [_typed(time) for time in times]


def mean_trend(study: Study, method: str) -> Plan[Outcome]:
    reaches = [name for name in REACHES if method == "exponential" and (study.get("TIME") or "TIME" not in name)]
    inputs = (yield from transformed(study)) | {"METHOD": method} | study.pick(*reaches, "CYCLE")
    return (yield Invocation.of("meantrend", inputs, "OUTPUT_MODEL", "REPORT"))


def fitted_covariance(study: Study) -> Plan[Outcome]:
    """The automatic fit, which also chooses the trend where that is automatic."""
    inputs = yield from _detrended(study)
    return (yield Invocation.of("fitcovariance", inputs | study.pick(*FITTING), "OUTPUT_MODEL", "REPORT"))


def covariance(study: Study, method: str = "none") -> Plan[Outcome]:
    """The complete model. The user's covariance, if any, is taken as it is, or fitted from by `method`."""
    if not study.get("COVARIANCE"):
        return (yield from fitted_covariance(study))
    inputs = yield from _detrended(study)
    if inputs.get("TREND") == "automatic":  # beside a given covariance, that word would mean no trend
        chosen = model_of((yield from fitted_covariance(study))).trend
        if chosen is not None and chosen.to_json()["name"] != "none":
            inputs = yield from _with_model(study, fitted_covariance(study))
        else:
            inputs["TREND"] = "none"
    return (
        yield Invocation.of(
            "fitcovariance", inputs | study.pick("COVARIANCE") | {"METHOD": method}, "OUTPUT_MODEL", "REPORT"
        )
    )


def map_call(study: Study) -> Plan[Invocation]:
    """The call that makes the maps, not yet run."""
    if study.get("MASK") and study.layer("MASK") is None:
        raise InputError("The mask is no longer in the project. Choose another, or none.")
    inputs = (yield from _estimation(study)) | study.pick("TIMES", *GRID)
    exceedance = ["OUTPUT_EXCEEDANCE"] if "THRESHOLD" in inputs else []
    return Invocation.of("bmegrid", inputs, "OUTPUT", "OUTPUT_SD", *exceedance, "REPORT")


def at_target(study: Study, target: QgsVectorLayer, times: list[str], *outputs: str) -> Plan[Outcome]:
    inputs = (yield from _estimation(study)) | {"TARGETS": target, "TIMES": "; ".join(times)}
    return (yield Invocation.of("bmepoints", inputs, *outputs))


def _detrended(study: Study) -> Plan[dict[str, Any]]:
    trend = study.get("TREND", "automatic")
    if trend in ("automatic", "none"):
        return (yield from transformed(study)) | {"TREND": trend}
    return (yield from _with_model(study, mean_trend(study, trend)))


def _estimation(study: Study) -> Plan[dict[str, Any]]:
    return (yield from _with_model(study, covariance(study))) | study.pick(*ESTIMATION)


def _with_model(study: Study, source: Plan[Outcome]) -> Plan[dict[str, Any]]:
    return (yield from observations(study)) | {"MODEL": Link((yield from source), "OUTPUT_MODEL")}


def _typed(time: QDate | QDateTime | float) -> str:
    if isinstance(time, QDateTime):
        return str(time.toUTC().toString(Qt.DateFormat.ISODate)).removesuffix("Z")
    return str(time.toString(Qt.DateFormat.ISODate)) if isinstance(time, QDate) else repr(time)
