"""The calls that make up a study. Each plan builds on those before it, and touches no widget."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from ...algorithms.bme.model import Model
from ...algorithms.messages import InputError
from .calls import Invocation, Link, Outcome, Plan
from .study import (
    AVERAGING,
    BOUNDS,
    COVARIATES,
    DEPTH,
    DESIGN,
    ESTIMATION,
    FITTING,
    JOINT,
    OBSERVATIONS,
    REACHES,
    Study,
)

_MEAN_FIELDS = ("VALUE", "SD", "LOWER", "UPPER", "PDF", "TIME", "STATION")


def model_of(outcome: Outcome) -> Model:
    return Model.load(outcome["OUTPUT_MODEL"])


def layer_inputs(study: Study) -> dict[str, Any]:
    if study.layer() is None:
        raise InputError("Choose a layer of observations in step 1. To try one: Plugins > Entropia > Load sample data.")
    return study.pick(*OBSERVATIONS)


def exploration(study: Study, *more: str) -> Plan[Outcome]:
    """The layer as it is, with the settings named in `more`."""
    return (yield Invocation.of("explore", layer_inputs(study) | _all_depths(study) | study.pick(*more), "REPORT"))


def observations(study: Study) -> Plan[dict[str, Any]]:
    """The observation parameters of every later step: the layer, or its means by period."""
    if not study.get("PERIOD"):
        return layer_inputs(study)
    if study.pick(*JOINT):
        raise InputError("Means by period keep neither depths nor secondary variables. Clear the period in step 3.")
    means = yield Invocation.of("explore", layer_inputs(study) | study.pick(*AVERAGING), "OUTPUT")
    layer = means.layer("OUTPUT")
    assert layer is not None
    fields = {name: name.lower() for name in _MEAN_FIELDS if name.lower() in layer.fields().names()}
    return {"INPUT": Link(means, "OUTPUT"), **fields}


def transformed_rows(study: Study) -> Plan[Outcome]:
    """OUTPUT has each row on the working scale, as a constant trend and a residual."""
    return (yield Invocation.of("meantrend", (yield from _transformed(study)) | {"METHOD": "constant"}, "OUTPUT"))


def transformation(study: Study) -> Plan[Outcome]:
    """A model that holds the transform. An automatic one is chosen together with the covariance, as for a map."""
    if not study.get("TRANSFORM"):
        return (yield from _fit(study, (yield from _undecided(study))))
    inputs = (yield from _transformed(study)) | {"METHOD": "constant"}
    return (yield Invocation.of("meantrend", inputs, "OUTPUT_MODEL"))


def sampled_times(study: Study) -> Plan[list[str]]:
    """The times of the data in rising order, as TIMES takes them."""
    if not study.get("TIME"):
        return []
    inputs = (yield from observations(study)) | _all_depths(study) | {"TRANSFORM": "none", "METHOD": "constant"}
    times = (yield Invocation.of("meantrend", inputs, "OUTPUT_TIME")).column("OUTPUT_TIME", "time")
    return [_typed(time) for time in times]


def mean_trend(study: Study, method: str) -> Plan[Outcome]:
    reaches = [name for name in REACHES if method == "exponential" and (study.get("TIME") or "TIME" not in name)]
    inputs = (yield from _transformed(study)) | {"METHOD": method} | study.pick(*reaches, "CYCLE")
    return (yield Invocation.of("meantrend", inputs, "OUTPUT_MODEL", "REPORT"))


def fitted_covariance(study: Study) -> Plan[Outcome]:
    """The automatic fit, which also chooses the transform and the trend where those are automatic."""
    inputs = yield from (
        _with_model(study, mean_trend(study, study.get("TREND"))) if _has_own_trend(study) else _undecided(study)
    )
    return (yield from _fit(study, inputs, **study.pick(*FITTING)))


def effects(study: Study) -> Plan[Outcome]:
    """A report that shows what the covariates do in the fitted model."""
    if study.pick(*JOINT):
        return (yield from fitted_covariance(study))
    return (yield Invocation.of("bmepoints", (yield from _with_model(study, fitted_covariance(study))), "REPORT"))


def covariance(study: Study, method: str = "none") -> Plan[Outcome]:
    """The complete model. The user's covariance, if any, is taken as it is, or fitted from by `method`."""
    if not study.get("COVARIANCE"):
        return (yield from fitted_covariance(study))
    # Beside a typed covariance, "automatic" would mean no transform and no trend, so both come as a model.
    earlier = mean_trend(study, study.get("TREND")) if _has_own_trend(study) else fitted_covariance(study)
    return (yield from _fit(study, (yield from _with_model(study, earlier)) | study.pick("COVARIANCE"), METHOD=method))


def validation(study: Study) -> Plan[Outcome]:
    """A fitted covariance is fitted again without the rows that are held out. The user's own is kept."""
    design = {"METHOD": study.get("HOLD_OUT", "automatic"), "REFIT": "never" if study.get("COVARIANCE") else "always"}
    inputs = (yield from _estimation(study)) | design | study.pick("BLOCK_SIZE")
    inputs.pop("THRESHOLD", None)
    return (yield Invocation.of("crossvalidate", inputs, "REPORT"))


def design(study: Study) -> Plan[Outcome]:
    if study.pick(*JOINT):
        raise InputError("New places are chosen for one variable without depth. Clear the others in step 1.")
    inputs = (yield from _estimation(study)) | _area(study) | study.pick(*DESIGN)
    if inputs.get("GOAL") != "threshold":
        inputs.pop("THRESHOLD", None)
    return (yield Invocation.of("sampledesign", inputs, "OUTPUT", "REPORT"))


def map_call(study: Study) -> Plan[Invocation]:
    """The call that makes the maps, not yet run."""
    inputs = _area(study) | study.pick("TIMES", "CELL_SIZE", *(["DEPTHS"] if study.get("DEPTH") else []))
    inputs = (yield from _estimation(study)) | inputs
    return Invocation.of("bmegrid", inputs, "OUTPUT", "OUTPUT_SD", "OUTPUT_EXCEEDANCE", "OUTPUT_CONTOUR", "REPORT")


def at_target(study: Study, target: QgsVectorLayer, times: list[str], *outputs: str) -> Plan[Outcome]:
    inputs = (yield from _estimation(study)) | {"TARGETS": target, "TIMES": "; ".join(times)}
    depth = {"DEPTHS": str(study.get("POINT_DEPTH", 0))} if study.get("DEPTH") else {}
    return (yield Invocation.of("bmepoints", inputs | depth, *outputs))


def _fit(study: Study, inputs: dict[str, Any], **fitting: Any) -> Plan[Outcome]:
    """`fitcovariance` takes one variable without depth. For more, `bmepoints` fits the model and describes it."""
    if study.pick(*JOINT):
        return (yield Invocation.of("bmepoints", inputs, "OUTPUT_MODEL", "REPORT"))
    return (yield Invocation.of("fitcovariance", inputs | fitting, "OUTPUT_MODEL", "REPORT"))


def _has_own_trend(study: Study) -> bool:
    """Whether the trend is fitted before the covariance, and not together with it."""
    return study.get("TREND") not in (None, "none", "covariates")


def _knowledge(study: Study) -> Plan[dict[str, Any]]:
    """The observations, with their depths, secondary variables and covariates."""
    if not all(map(study.project.mapLayer, study.covariate_ids())):
        raise InputError("A covariate is no longer in the project. Untick it in step 1.")
    return (yield from observations(study)) | study.pick(*COVARIATES, *JOINT)


def _undecided(study: Study) -> Plan[dict[str, Any]]:
    """What a fit starts from when it has no model from an earlier step."""
    trend = {} if _has_own_trend(study) else study.pick("TREND")
    return (yield from _knowledge(study)) | study.pick("TRANSFORM", *BOUNDS) | trend


def _transformed(study: Study) -> Plan[dict[str, Any]]:
    """What `meantrend` starts from."""
    inputs = (yield from observations(study)) | _all_depths(study)
    if study.get("TRANSFORM"):
        return inputs | study.pick("TRANSFORM", *BOUNDS)
    return inputs | {"MODEL": Link((yield from transformation(study)), "OUTPUT_MODEL")}


def _all_depths(study: Study) -> dict[str, Any]:
    """For an algorithm that takes no depth, so that it looks at all depths together."""
    depths = study.pick(*DEPTH).values()
    return {"IGNORE_FIELDS": [*study.get("IGNORE_FIELDS", []), *depths]} if depths else {}


def _area(study: Study) -> dict[str, Any]:
    if study.get("MASK") and study.layer("MASK") is None:
        raise InputError("The mask is no longer in the project. Choose another, or none.")
    return study.pick("EXTENT", "MASK")


def _estimation(study: Study) -> Plan[dict[str, Any]]:
    return (yield from _with_model(study, covariance(study))) | study.pick(*ESTIMATION)


def _with_model(study: Study, source: Plan[Outcome]) -> Plan[dict[str, Any]]:
    return (yield from _knowledge(study)) | {"MODEL": Link((yield from source), "OUTPUT_MODEL")}


def _typed(time: QDate | QDateTime | float) -> str:
    if isinstance(time, QDateTime):
        return str(time.toUTC().toString(Qt.DateFormat.ISODate)).removesuffix("Z")
    return str(time.toString(Qt.DateFormat.ISODate)) if isinstance(time, QDate) else repr(time)
