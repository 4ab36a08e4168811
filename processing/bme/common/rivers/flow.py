"""Reading the direction and weights of flow in a network, and showing what was found."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import shapely
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsMarkerLineSymbolLayer, QgsMarkerSymbol, QgsVectorLayer
from qgis.PyQt.QtGui import QColor

from .....algorithms.bme.network import RiverNetwork
from .....algorithms.bme.network.flow import Fault, Flow
from .....algorithms.core.arrays import Bools, Floats, arange
from .....algorithms.messages import InputError, tr
from ....layers.crs import read_shapes
from ....layers.output import styles
from ....layers.output.feature_writer import geometries_of, write_table
from ....layers.vector.table import read_table
from ....run import Run

_DIRECTIONS = {"automatic": "automatic", "along the lines": "along", "against the lines": "against"}
_FAULTS = ("none", "wrong way", "braid", "loop")
_BEYOND_CHANCE = 20  # so many reaches do not form a consistent drainage by accident


def read_flow(run: Run, name: str, network: RiverNetwork, crs: QgsCoordinateReferenceSystem) -> RiverNetwork:
    """The network of the layer `name` with the flow that FLOW, FLOW_WEIGHT and FLOW_OUTLETS give it, if any."""
    choice, field = run.choice("FLOW"), run.text("FLOW_WEIGHT")
    if choice == "ignored":
        if unused := [key for key in ("FLOW_WEIGHT", "FLOW_OUTLETS", "OUTPUT_FLOW") if run.given(key)]:
            run.warn(tr("FLOW is ignored, so these are not used: {names}.", names=", ".join(unused)))
        return network
    weights, outlets = _read_weights(run, field), _read_outlets(run, crs)
    flow = network.find_flow(_DIRECTIONS[choice], weights, outlets)
    if run.given("OUTPUT_FLOW"):
        _write(run, network, flow, crs)
    if choice == "automatic" and not len(outlets) and not network.is_drainage(flow):
        note = tr(
            "The lines form no consistent drainage, so flow plays no part. If they are rivers, set FLOW or give "
            "FLOW_OUTLETS."
        )
        (run.warn if field else run.log)(f"{note} {_faults(name, flow)}")
        return network
    _describe(run, name, flow, field)
    return replace(network, flow=flow)


def towards_outlet(run: Run, network: RiverNetwork, outlet: Floats, count: int) -> Bools:
    """Which of the network's `count` lines to turn round, so that they run to the outlet of a BMEGUI file.

    BMEGUI does not use the direction, so its files may name any end. Many lines that agree on another overrule it.
    """
    flow, drawn = network.find_flow(outlets=outlet), network.with_flow().flow
    if np.all(flow.shares == 1):  # with no confluence, the direction changes nothing
        return np.zeros(count, bool)
    if drawn and len(drawn.into) >= _BEYOND_CHANCE and not np.array_equal(drawn.into < 0, flow.into < 0):
        run.warn(
            tr(
                "The lines form a consistent drainage that does not end at the file's outlet, so they are left as "
                "drawn. If the outlet is right, give it as FLOW_OUTLETS when you map."
            )
        )
        return np.zeros(count, bool)
    metres = np.bincount(network.sources + 1, np.where(flow.backwards, flow.lengths, -flow.lengths), count + 1)[1:]
    if turned := np.count_nonzero(metres > 0):
        run.log(tr("Turned {count:,} reach(es) round, so that all run towards the outlet.", count=turned))
    return metres > 0


def _read_weights(run: Run, field: str) -> Floats | None:
    if not field:
        return None
    lines = read_table(run, "NETWORK", [field])
    weights = lines.numbers(field)
    lines.refuse(
        weights < 0, tr("the weight of flow '{field}' is negative. Correct it, or leave it blank.", field=field)
    )
    if not np.any(weights > 0):
        raise InputError("'{field}' has no weight above zero. Choose another FLOW_WEIGHT, or none.", field=field)
    if blank := np.count_nonzero(~(weights > 0)):
        run.warn(
            tr(
                "'{field}' is blank or zero for {count:,} line(s). Their weight is worked out from their inflows and "
                "their length.",
                field=field,
                count=blank,
            )
        )
    return weights


def _read_outlets(run: Run, crs: QgsCoordinateReferenceSystem) -> Floats:
    if not run.given("FLOW_OUTLETS"):
        return np.empty((0, 2))
    outlets = shapely.get_coordinates(read_shapes(run, "FLOW_OUTLETS", crs))
    if not len(outlets):
        raise InputError("Layer '{layer}' has no points.", layer=run.source("FLOW_OUTLETS").sourceName())
    return np.asarray(outlets)


def _describe(run: Run, name: str, flow: Flow, field: str) -> None:
    outlets = np.count_nonzero(flow.into < 0)
    if flow.backwards.mean() > 0.5:
        run.log(tr("The water runs against the lines, to {count:,} outlet(s).", count=outlets))
    else:
        run.log(tr("The water runs along the lines, to {count:,} outlet(s).", count=outlets))
    if field:
        run.log(tr("At a confluence, each branch counts by its '{field}'.", field=field))
    else:
        run.log(tr("At a confluence, each branch counts by its length of river upstream."))
    if np.any(flow.faults):
        run.warn(_faults(name, flow))
    inner = np.flatnonzero(flow.into >= 0)
    if np.count_nonzero(flow.weights[inner] > flow.weights[flow.into[inner]]) > len(inner) / 4 and field:
        run.warn(
            tr(
                "'{field}' often shrinks downstream. FLOW_WEIGHT should be a total for all that is upstream, such as "
                "drainage area. Check it, and the direction of flow.",
                field=field,
            )
        )


def _faults(name: str, flow: Flow) -> str:
    counts = np.bincount(flow.faults, minlength=len(Fault))
    return tr(
        "In '{layer}', {turned:,} reach(es) are drawn the wrong way, {braids:,} branch off as braids, and {loops:,} "
        "close a loop. OUTPUT_FLOW shows them.",
        layer=name,
        turned=counts[Fault.WRONG_WAY],
        braids=counts[Fault.BRAID],
        loops=counts[Fault.LOOP],
    )


def _write(run: Run, network: RiverNetwork, flow: Flow, crs: QgsCoordinateReferenceSystem) -> None:
    lines, ids = network.stretches(np.inf).lines, read_table(run, "NETWORK").ids
    lines[flow.backwards] = shapely.reverse(lines[flow.backwards])
    columns = {
        "line_id": np.ma.masked_array(ids[network.sources], network.sources < 0),
        "reach": arange(1, len(lines) + 1),
        "flows_into": np.ma.masked_array(flow.into + 1, flow.into < 0),
        "fault": np.array(_FAULTS, object)[flow.faults],
        "weight": flow.weights,
        "share": flow.shares,
    }
    write_table(
        run,
        "OUTPUT_FLOW",
        columns,
        geometries=geometries_of(lines),
        kind=Qgis.WkbType.LineString,
        crs=crs,
        style=_style,
    )


def _style(layer: QgsVectorLayer) -> None:
    """Thin lines with an arrow at their middle, among which the faults stand out."""
    labels = tr("No fault"), tr("Drawn the wrong way"), tr("Braid"), tr("Loop")
    styles.categorised("fault", dict(zip(_FAULTS, labels, strict=True)))(layer)
    for position, category in enumerate(layer.renderer().categories()):
        symbol = category.symbol().clone()
        symbol.setWidth(0.25 if position == Fault.NONE else 1.4)
        arrow = QgsMarkerLineSymbolLayer()
        arrow.setPlacements(Qgis.MarkerLinePlacement.CentralPoint)
        arrow.setSubSymbol(QgsMarkerSymbol.createSimple({"name": "arrowhead", "size": "2.5", "outline_width": "0.4"}))
        arrow.subSymbol().setColor(QColor("black"))
        symbol.appendSymbolLayer(arrow)
        layer.renderer().updateCategorySymbol(position, symbol)
