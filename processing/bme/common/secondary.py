"""Reading the secondary variables. Each is read as observations are, by a run whose parameters point to it."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import scipy

from ....algorithms.bme.observations import Observations
from ....algorithms.messages import InputError, tr
from ...layers.crs import reproject
from ...run import Run
from .covariates import Covariates, with_covariates
from .observations import ObservedLayer, read_observations

_FOR_ANY_LAYER = ("MISSING", "NEGATIVES", "TIME_FORMAT", "IGNORE_FIELDS")
_FOR_THE_SAME_ROWS = ("INPUT", "TIME", "HOUR", "STATION", "VALIDITY", "ANALYTE", "ANALYTE_NAME", "DEPTH", "DEPTH_TO")
_SOFT = ("SD", "LOWER", "UPPER", "PDF")
_SAME_PLACE = 0.2  # metres, for points that came through another CRS


@dataclass(frozen=True)
class SecondaryLayers:
    """Each secondary variable by name, with the run that read it."""

    variables: dict[str, tuple[Run, ObservedLayer]]

    @classmethod
    def read(cls, run: Run, observed: ObservedLayer) -> SecondaryLayers:
        variables = {}
        for name, parameters in _sources(run, observed) if run.algorithm.parameterDefinition("SECONDARY") else ():
            if name in variables:
                raise InputError("Two secondary variables are named '{name}'. Rename or leave out one.", name=name)
            own = copy.copy(run)
            own.parameters = parameters
            run.log(tr("Reading the secondary variable '{name}'.", name=name))
            # Beside a field of depths, the Z of another layer is more likely the height of the ground.
            keep = observed.observations.sites.depth is not None and own.given("DEPTH") == run.given("DEPTH")
            try:
                layer = read_observations(own, keep_depth=keep)
            except InputError as error:
                raise InputError("Secondary variable '{name}': {problem}", name=name, problem=error) from None
            at_one_depth = run.given("DEPTH") and observed.observations.sites.depth is None
            if at_one_depth and layer.observations.sites.depth is not None:
                raise InputError(
                    "The mapped variable lies at one depth and '{name}' at several, so its change with depth cannot "
                    "be fitted. Keep only the rows of '{name}' at that depth.",
                    name=name,
                )
            variables[name] = own, layer
        return cls(variables)

    def joined(self, observed: ObservedLayer, covariates: Covariates) -> ObservedLayer:
        """`observed` with these variables, which get the `covariates` too."""
        if not self.variables:
            return observed
        secondary, ids = {}, {}
        for name, (run, whole) in self.variables.items():
            layer = with_covariates(run, whole, covariates)
            secondary[name], ids[name] = _in_crs_of(run, layer, observed), layer.ids
        return replace(observed, observations=replace(observed.observations, secondary=secondary), secondary_ids=ids)

    def transforms(self, run: Run) -> dict[str, str]:
        """The names in SECONDARY_TRANSFORMS, by variable. Those that are automatic are left out."""
        if not (self.variables and run.given("SECONDARY_TRANSFORMS")):
            return {}
        names = [name.strip().lower() for name in re.split("[,;]", run.text("SECONDARY_TRANSFORMS"))]
        if len(names) not in (1, len(self.variables)):
            raise InputError(
                "SECONDARY_TRANSFORMS needs one transform, or one for each of {names}.", names=", ".join(self.variables)
            )
        pairs = zip(self.variables, names * len(self.variables), strict=False)
        return {variable: name for variable, name in pairs if name not in ("", "automatic")}


def _sources(run: Run, observed: ObservedLayer) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each variable's name and observation parameters, in the order of a typed covariance."""

    def kept(*names: str) -> dict[str, Any]:
        return {name: value for name, value in run.parameters.items() if name in (*_FOR_ANY_LAYER, *names)}

    for field in run.texts("SECONDARY_FIELDS"):
        if field.casefold() == observed.quantity.casefold():
            raise InputError("'{field}' is the mapped variable. Take it out of SECONDARY_FIELDS.", field=field)
        # The flags and limits that were chosen for the mapped variable say nothing of this one.
        ignored = [*run.texts("IGNORE_FIELDS"), *filter(None, map(run.text, ("CENSORED", "LIMIT", "UNIT")))]
        yield field, kept(*_FOR_THE_SAME_ROWS) | _value_fields(run, "INPUT", field) | {"IGNORE_FIELDS": ignored}

    for analyte in filter(None, map(str.strip, run.text("SECONDARY_ANALYTES").split(";"))):
        if analyte.casefold() == observed.quantity.casefold():
            raise InputError("'{name}' is the mapped analyte. Take it out of SECONDARY_ANALYTES.", name=analyte)
        yield analyte, run.parameters | {"ANALYTE_NAME": analyte, "UNIT_NAME": "", "OUTPUT_SKIPPED": None}

    if run.given("SECONDARY") != run.given("SECONDARY_VALUES"):
        raise InputError("Give the layer SECONDARY together with its fields in SECONDARY_VALUES.")
    if run.given("SECONDARY_TIME") and not observed.observations.timed:
        raise InputError("SECONDARY_TIME is given, but the observations have no time. Choose the TIME field too.")
    for field in run.texts("SECONDARY_VALUES"):
        fields = run.source("SECONDARY").fields()
        alike = [name for name in ("TIME", "HOUR", "DEPTH", "DEPTH_TO") if fields.lookupField(run.text(name)) >= 0]
        parameters = kept(*alike) | _value_fields(run, "SECONDARY", field) | {"INPUT": run.parameters["SECONDARY"]}
        if run.given("SECONDARY_TIME"):
            parameters["TIME"] = run.text("SECONDARY_TIME")
        elif run.given("TIME") and "TIME" not in alike:
            raise InputError("The observations have times, so the layer SECONDARY needs them. Choose SECONDARY_TIME.")
        yield field, parameters


def _value_fields(run: Run, layer: str, field: str) -> dict[str, str]:
    """`lead` is soft where the layer has `lead_sd`, `lead_lower`, `lead_upper` or `lead_pdf`. `value` has no prefix."""
    names = {name.casefold(): name for name in run.source(layer).fields().names()}
    prefix = "" if field.casefold() == "value" and layer == "SECONDARY" else f"{field}_"
    found = {role: names[key] for role in _SOFT if (key := (prefix + role).casefold()) in names}
    if found:
        run.log(tr("The uncertainty of '{field}' is in: {fields}.", field=field, fields=", ".join(found.values())))
    return {"VALUE": field, **found}


def _in_crs_of(run: Run, layer: ObservedLayer, observed: ObservedLayer) -> Observations:
    """A point that lands beside one of `observed` is moved onto it, since a nugget is shared only at the same place."""
    data, first = layer.observations, observed.observations
    if data.sites.crs == first.sites.crs:
        return data
    x, y = reproject(run, data.sites.x, data.sites.y, layer.table.crs, observed.table.crs)
    if not np.isfinite(x + y).all():
        raise InputError("Layer '{layer}' has points with no place in the observations' CRS.", layer=layer.table.name)
    places = np.array([observed.table.x, observed.table.y])  # also of rows without a value, which may be targets
    places = places[:, np.isfinite(places).all(axis=0)]
    distances, nearest = scipy.spatial.cKDTree(first.space.coordinates(*places)).query(first.space.coordinates(x, y))
    x, y = np.where(distances < _SAME_PLACE, places[:, nearest], [x, y])
    return replace(data, sites=replace(data.sites, x=x, y=y, crs=first.sites.crs))
