"""Reading a layer of exact and soft classes."""

from __future__ import annotations

import numpy as np
from qgis.core import Qgis

from ....algorithms.bme.classes.model import ClassModel
from ....algorithms.bme.classes.observations import ClassObservations
from ....algorithms.bme.observations import Observations
from ....algorithms.messages import InputError, tr
from ...layers.crs import require_crs, wkt
from ...layers.vector.fields import missing_codes
from ...layers.vector.labels import read_labels
from ...layers.vector.table import read_table
from ...run import Run
from ..common.covariates import Covariates, with_covariates
from ..common.observations import ObservedLayer, stray_at_origin


def read_classes(run: Run, model: ClassModel | None) -> tuple[ObservedLayer, ClassObservations, Covariates]:
    """The usable rows of INPUT as places and as classes, and where their covariates come from. Logs what was found."""
    field, weighted = run.text("CLASS"), run.texts("PROBABILITY_FIELDS") if run.given("PROBABILITY_FIELDS") else []
    if not (field or weighted):
        raise InputError("Choose the field of classes in CLASS, or give PROBABILITY_FIELDS.")
    table = read_table(run, "INPUT", [field, *weighted], points=True)
    if table.source.wkbType() == Qgis.WkbType.NoGeometry:
        raise InputError("Layer '{layer}' has no geometry. Run Create Points Layer from Table first.", layer=table.name)
    crs, known = wkt(require_crs(table.crs, table.name)), model.classes if model else ()
    labels = np.array(read_labels(run, table, field, known) if field else [None] * len(table), object)
    columns = {name: table.numbers(name) for name in weighted}
    columns = {name: np.where(np.isin(p, missing_codes(run, name, p)), np.nan, p) for name, p in columns.items()}
    stated = sum((np.nan_to_num(np.abs(column)) for column in columns.values()), np.zeros(len(table))) > 0
    used = np.ones(len(table), bool)
    for rows, reason, tell in (
        (~labels.astype(bool) & ~stated, tr("no class"), run.log),
        (~np.isfinite(table.x + table.y), tr("no geometry"), run.log),
        (stray_at_origin(table), tr("the coordinates 0, 0, far from all others"), run.warn),
    ):
        if count := np.count_nonzero(rows & used):
            tell(tr("Skipped {count:,} row(s) with {reason}.", count=count, reason=reason))
        used &= ~rows
    run.view.subject = quantity = field or tr("class")
    if not used.any():
        raise InputError(
            "Layer '{layer}' has no usable row in '{field}'.", layer=table.name, field=field or weighted[0]
        )
    places = Observations.of(table.x[used], table.y[used], 0.0, crs=crs)
    covariates = Covariates.of(run, places, model.trend if model else None)
    observed = with_covariates(run, ObservedLayer(places, table, np.flatnonzero(used), quantity), covariates)
    kept = observed.rows
    with table.naming_rows(kept):
        probabilities = {name: column[kept] for name, column in columns.items()}
        data = ClassObservations.of(observed.observations.sites, labels[kept].tolist(), probabilities, known)
        if model is None:
            data.require_enough()
    run.log(
        tr(
            "Read {count:,} observations from '{layer}': {exact:,} exact and {soft:,} uncertain. The classes are "
            "{classes}.",
            count=len(data),
            layer=table.name,
            exact=np.count_nonzero(data.exact),
            soft=np.count_nonzero(~data.exact),
            classes="; ".join(data.classes),
        ),
        places.space.describe(),
    )
    if both := np.count_nonzero((labels.astype(bool) & stated)[kept]):
        run.log(tr("{count:,} row(s) have both a class and probabilities. Their class is used.", count=both))
    if repeats := len(data) - int(data.sites.places.max()) - 1:
        run.log(
            tr(
                "{count:,} row(s) were merged with others at the same place. Where their classes disagree, the place "
                "counts as one of those classes.",
                count=repeats,
            )
        )
    return observed, data, covariates
