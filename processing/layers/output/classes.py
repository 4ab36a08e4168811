"""Writing classes with their probabilities, as fields or as maps."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np

from ....algorithms.bayes.update import most_probable
from ....algorithms.core.arrays import Floats, Ints
from ....algorithms.learning.samples import is_whole
from ....algorithms.messages import tr
from ...parameters import with_labels
from ...run import Run
from ..vector.table import Table
from . import styles
from .feature_writer import Columns, write_extended
from .maps import MapWriters

_LARGEST_CODE = 65534
_EXPECTED_COLOURS = {
    r"^(forest|wood|tree)|林": styles.CLASS_COLOURS[2],
    r"^(water|lake|river)|水体": styles.CLASS_COLOURS[0],
}


def write_classes(
    run: Run,
    table: Table,
    labels: Sequence[str],
    probabilities: Floats,
    name: str = "OUTPUT",
    further: Columns | None = None,
    rows: Ints | None = None,
) -> None:
    """Write `table` with `predicted`, `reliability`, any `further` columns and the (classes, rows) `probabilities`.

    Codes stay whole numbers. `rows` is as in `write_extended`.
    """
    best, top = most_probable(probabilities)
    values: list[Any] = [int(label) for label in labels] if all(map(is_whole, labels)) else list(labels)
    predicted = np.ma.masked_array(np.array(values)[np.nan_to_num(best).astype(np.int64)], np.isnan(best))
    by_class = dict(zip(probability_fields(labels), probabilities, strict=True))
    style = styles.categorised("predicted", dict(zip(values, labels, strict=True)))
    write_extended(
        run,
        name,
        table,
        {"predicted": predicted, "reliability": top, **(further or {}), **by_class},
        rows=rows,
        style=style,
    )


def class_codes(labels: Sequence[str]) -> np.ndarray:
    """What stands in a raster for each class (its own code if all have one), and last for no-data."""
    own = all(is_whole(label) and 0 <= int(label) <= _LARGEST_CODE for label in labels)
    codes = [int(label) for label in labels] if own else list(range(1, len(labels) + 1))
    return np.array([*codes, 255], np.uint8) if max(codes) < 255 else np.array([*codes, _LARGEST_CODE + 1], np.uint16)


def map_colours(labels: Sequence[str]) -> tuple[str, ...]:
    """The usual colours, but water is blue and forest green: any other way round misleads at a glance."""
    colours = list(styles.class_colours(max(len(labels), len(styles.CLASS_COLOURS))))
    for words, colour in _EXPECTED_COLOURS.items():
        place = next((i for i, label in enumerate(labels) if re.search(words, label.casefold())), None)
        if place is not None:
            other = colours.index(colour)
            colours[place], colours[other] = colour, colours[place]
    return tuple(colours[: len(labels)])


def class_band(codes: np.ndarray, best: Floats) -> np.ndarray:
    """Positions, NaN for none, as the `class_codes` of one band: (1, cells)."""
    return codes[np.fmin(best, len(codes) - 1).astype(np.intp)][None]


def add_class_map(maps: MapWriters, name: str, title: str, labels: Sequence[str]) -> None:
    """Open the output `name` for the `class_codes` of `labels`, and log them."""
    codes, colours = class_codes(labels), map_colours(labels)
    legend = dict(zip(codes[:-1].tolist(), labels, strict=True))
    maps.add(name, styles.raster_classes(legend, colours), [title], dtype=codes.dtype.type, nodata=int(codes[-1]))
    if name in maps.writers:
        maps.writers[name].name_classes(legend, colours)
        pairs = "; ".join(f"{code} = {label}" for code, label in legend.items())
        maps.run.log(tr("Codes in the map: {pairs}.", pairs=pairs))


def note_unused(run: Run, names: Sequence[str]) -> None:
    """Say which of the outputs that were asked for do not come from this kind of input."""
    if asked := run.wants(names):
        line = tr("Not written, since this input gives none: {names}.", names=", ".join(asked))
        run.feedback.pushInfo(with_labels(line, run.algorithm))


def probability_fields(labels: Sequence[str]) -> list[str]:
    """A field name p_<label> for each, that every format accepts and tells apart."""
    names = ["p_" + re.sub(r"\W+", "_", label)[:50] for label in labels]
    distinct = len({name.casefold() for name in names}) == len(names)
    return names if distinct else [f"p{place}{name[1:]}" for place, name in enumerate(names, 1)]
