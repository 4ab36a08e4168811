"""The rasters of FOLDER and SCENARIOS, sorted into scenarios that each have every variable of the model."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from ....algorithms.messages import InputError, tr
from ....algorithms.parsing.bioclim import bioclim_number
from ....algorithms.parsing.scenarios import Scenario, scenario_of, without_variable
from ...layers.raster.band import Band, describe_file
from ...layers.raster.names import bands_called, names_listed, parse_name_table, table_for
from ...layers.raster.stack import RasterStack, bands_of, stack_of
from ...run import Run

_SUFFIXES = (".tif", ".tiff", ".asc", ".bil", ".img", ".vrt", ".grd")


def read_scenarios(run: Run, present: RasterStack) -> dict[Scenario, RasterStack]:
    """Each scenario on the grid of the `present` rasters, from which it takes the variables that do not change."""
    table = table_for(present.names, parse_name_table(run.text("NAMES")))
    static = names_listed(present.names, run.text("STATIC"))
    names = [name for name in present.names if name not in static]
    wanted = [table.get(name, name) for name in names]
    own = {Path(band.path).resolve() for band in present.bands}
    bands = [*bands_of(run, "SCENARIOS"), *_folder_bands(run, wanted, own)]
    groups, strays = _by_scenario(list({(band.path, band.number): band for band in bands}.values()), wanted)
    found = {scenario: _variables(scenario, names, group, table) for scenario, group in sorted(groups.items())}
    found = {scenario: variables for scenario, variables in found.items() if variables}
    if not found:
        raise InputError(
            "No scenario holds any of the variables {names}. Give a folder or rasters whose names or bands say which "
            "variable each is, or pair the names in the table of names.",
            names=", ".join(names),
        )
    used = [band for variables in found.values() for band in variables.values()]
    folders = {Path(band.path).parent for band in used}
    unused = {*strays, *(band for group in groups.values() for band in group)} - {*used}
    unknown = sorted(band.name for band in unused if not band.bioclim and Path(band.path).parent in folders)
    if unused:
        run.log(tr("{count:,} raster band(s) are no variable of the model, and are not used.", count=len(unused)))
    static += _unchanging(names, found, unknown)
    if static:
        run.log(tr("Every scenario keeps the present {names}.", names=", ".join(static)))
    _tell(run, [*found])
    return {scenario: _stack(run, variables, present, present.select(static)) for scenario, variables in found.items()}


def _stack(run: Run, variables: Mapping[str, Band], present: RasterStack, static: RasterStack) -> RasterStack:
    classes = dict(zip(present.names, present.categorical, strict=True))
    bands = [replace(band, name=name, categorical=classes[name]) for name, band in variables.items()]
    own = stack_of(run, bands, present.grid, present.crs)
    own.close_files()
    return replace(own, bands=own.bands + static.bands, placings=own.placings + static.placings).select(present.names)


def _folder_bands(run: Run, wanted: Sequence[str], present: set[Path]) -> list[Band]:
    """The bands of the rasters anywhere below FOLDER, but for the `present` ones and other bioclimatic variables."""
    if not run.given("FOLDER"):
        return []
    folder, bands = Path(run.text("FOLDER")).absolute(), []
    if not folder.is_dir():
        raise InputError("The folder '{folder}' does not exist.", folder=folder)
    numbers = {None, *map(bioclim_number, wanted)}
    for file in sorted(folder.rglob("*")):
        run.runner.check()
        hidden = any(part.startswith(".") for part in file.relative_to(folder).parts)
        if hidden or file.suffix.lower() not in _SUFFIXES or file.resolve() in present:
            continue
        if bioclim_number(file.stem) in numbers:
            bands += describe_file(file)
    return bands


def _by_scenario(bands: Sequence[Band], wanted: Sequence[str]) -> tuple[dict[Scenario, list[Band]], list[Band]]:
    """The bands of each scenario, and the single rasters whose names hold none of the `wanted` variables."""
    placed, strays = [], []
    for band in bands:
        if band.name != band.layer or band.bioclim:
            placed.append((band, band.layer))
            continue
        for name in sorted(wanted, key=len, reverse=True):
            if (rest := without_variable(band.layer, name)) is not None:
                placed.append((replace(band, name=name), rest))
                break
        else:
            strays.append(band)
    paths = [Path(band.path).parent.parts for band, _ in placed]
    depth, groups = len(os.path.commonprefix(paths)), defaultdict(list)
    for (band, stem), parts in zip(placed, paths, strict=True):
        groups[scenario_of(stem, parts[depth:], parts[:depth])].append(band)
    return groups, strays


def _variables(
    scenario: Scenario, names: Sequence[str], bands: list[Band], table: Mapping[str, str]
) -> dict[str, Band]:
    try:
        return {name: band for name, band in bands_called(names, bands, table).items() if band}
    except InputError as error:
        raise InputError(
            "Scenario '{name}' is in several files ({files}). {problem} Merge any tiles first.",
            name=scenario.title,
            files=", ".join([*dict.fromkeys(band.path for band in bands)][:4]),
            problem=error,
        ) from None


def _unchanging(
    names: Sequence[str], found: Mapping[Scenario, Mapping[str, Band]], unknown: Sequence[str]
) -> list[str]:
    """The variables that no scenario has, such as slope. One that may only be misnamed or forgotten is refused."""
    static = []
    for name in names:
        lacking = [scenario for scenario, variables in found.items() if name not in variables]
        if lacking and (len(lacking) < len(found) or bioclim_number(name)):
            raise InputError(
                "Scenario '{scenario}' has no raster of '{name}'. Add it, or name it among the predictors that do "
                "not change.",
                scenario=lacking[0].title,
                name=name,
            )
        if lacking and unknown:
            raise InputError(
                "No scenario has a raster called '{name}', but there are others, such as '{other}'. Pair the two in "
                "the table of names, or name it among the predictors that do not change.",
                name=name,
                other=unknown[0],
            )
        if lacking:
            static.append(name)
    return static


def _tell(run: Run, scenarios: Sequence[Scenario]) -> None:
    gcms = defaultdict(list)
    for scenario in scenarios:
        gcms[scenario._replace(gcm="").title].append(scenario.gcm or "–")
    run.log(
        *(tr("Scenario {name}, with the GCMs: {gcms}.", name=name, gcms=", ".join(own)) for name, own in gcms.items())
    )
    if len({tuple(map(str.casefold, own)) for own in gcms.values()}) > 1:
        run.warn(
            tr("The pathways and periods do not all have the same GCMs, so their means differ for that reason too.")
        )
