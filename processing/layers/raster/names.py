"""The rule for the names of rasters: telling bands apart, and finding the band for each name of a model."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.bioclim import bioclim_number
from ....algorithms.parsing.numerals import name_key
from ...run import Run
from .band import Band


def told_apart(bands: list[Band]) -> list[Band]:
    """The bands, with the layer's name before any name that two of them share."""
    counts = Counter(band.name.casefold() for band in bands)
    bands = [
        replace(band, name=f"{band.layer}_{band.name}")
        if counts[band.name.casefold()] > 1 and band.name != band.layer
        else band
        for band in bands
    ]
    ((name, count),) = Counter(band.name.casefold() for band in bands).most_common(1)
    if count > 1:
        raise InputError(
            "{count} rasters are called '{name}' ({files}). Rename the layers, so that each has its own name.",
            count=count,
            name=name,
            files=", ".join(band.path for band in bands if band.name.casefold() == name),
        )
    return bands


def names_listed(names: Sequence[str], text: str) -> list[str]:
    """The `names` that are typed in `text`, parted by commas or semicolons."""
    typed = filter(None, map(str.strip, re.split("[,;]", text)))
    return list(table_for(names, dict.fromkeys(typed, "")))


def table_for(names: Sequence[str], table: Mapping[str, str]) -> dict[str, str]:
    """A table of names with its keys spelt as in `names`."""
    wanted = {name_key(name): name for name in names}
    for name in table:
        if name_key(name) not in wanted:
            raise InputError(
                "The table of names has '{name}', which is not one of: {names}.", name=name, names=", ".join(names)
            )
    return {wanted[name_key(name)]: other for name, other in table.items()}


def matched(run: Run, bands: Sequence[Band], names: Sequence[str], table: Mapping[str, str]) -> list[Band]:
    """The band for each of `names`, renamed to it. The pairs whose names differ are logged."""
    table = table_for(names, table)
    chosen = bands_called(names, bands, table)
    found = [replace(band, name=name) for name, band in chosen.items() if band is not None]
    if len(found) < len(names):
        raise InputError(
            "No raster is called {missing}. The rasters given are: {given}. Add or rename the layer, or pair the "
            "names in the table of names; rasters are never matched by position.",
            missing=", ".join(f"'{table.get(name, name)}'" for name, band in chosen.items() if band is None),
            given=", ".join(band.name for band in bands),
        )
    for name, band in chosen.items():
        if band is not None and band.name != name:
            run.log(tr("'{name}' is read from raster '{band}'.", name=name, band=band.name))
    if unused := [band.name for band in bands if band not in chosen.values()]:
        run.log(tr("Rasters that are not needed: {names}.", names=", ".join(unused)))
    return found


def bands_called(names: Sequence[str], bands: Sequence[Band], table: Mapping[str, str]) -> dict[str, Band | None]:
    """The band for each name: by its own name, its description, its file's name, or else its bioclim number.

    A number that two of the names share, as for two periods, pairs neither.
    """
    numbers = {name: bioclim_number(table.get(name, name)) for name in names}
    counts = Counter(numbers.values())
    return {
        name: _band_called(table.get(name, name), number if counts[number] == 1 else None, bands)
        for name, number in numbers.items()
    }


def _band_called(name: str, bioclim: int | None, bands: Sequence[Band]) -> Band | None:
    for found in (
        [band for band in bands if band.name == name],
        [band for band in bands if name_key(band.name) == name_key(name)],
        [band for band in bands if name_key(band.description) == name_key(name)],
        [band for band in bands if band.name == band.layer and name_key(Path(band.path).stem) == name_key(name)],
        [band for band in bands if bioclim and band.bioclim == bioclim],
        [band for band in bands if band.name.partition(".")[0] == name],  # as a model of 0.1.0 names a file
    ):
        if len(found) > 1:
            raise InputError(
                "'{name}' can be any of the rasters {found}. Give only one of them.",
                name=name,
                found=", ".join(band.name for band in found),
            )
        if found:
            return found[0]
    return None


def parse_name_table(text: str) -> dict[str, str]:
    """Read typed pairs `wanted = given`, parted by semicolons, commas or lines."""
    pairs = [item.partition("=") for item in re.split(r"[;\n]" if ";" in text else r"[,\n]", text) if item.strip()]
    if not all(name.strip() and other.strip() for name, _, other in pairs):
        raise InputError("'{text}' is not a table of names. Write it as bio1=warm_2070; bio12=rain_2070.", text=text)
    return {name.strip(): other.strip() for name, _, other in pairs}
