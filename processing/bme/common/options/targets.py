"""The parameters that say where, when and how often to estimate."""

from __future__ import annotations

from .....algorithms.messages import tr
from .... import parameters as p
from ....parameters import Parameter


def times_parameter(explanation: str) -> Parameter:
    form = tr(
        "Write 2005-04-14, 2005-04-15 or a series such as 2005-01-01..2005-12-01 step 1 month; for numbers, 0..100 "
        "step 10."
    )
    return p.text("TIMES", tr("Times to estimate"), f"{explanation} {form}")


def depths_parameter(explanation: str) -> Parameter:
    form = tr("Write metres below the surface: 0.5, 1, 2 or a series such as 0..2 step 0.25.")
    return p.text("DEPTHS", tr("Depths to estimate"), f"{explanation} {form}")


def grid_parameters() -> list[Parameter]:
    """What `read_frame` reads, beside TIMES."""
    return [
        p.extent(tr("Blank for that of the mask, or else of the observations with a margin.")),
        p.number(
            "CELL_SIZE",
            tr("Cell size"),
            tr("In the units of the observations' CRS. Blank for about 400 cells across."),
            least=0,
        ),
        p.features(
            "MASK",
            tr("Mask"),
            tr("Only cells whose centre is in these polygons are estimated."),
            p.POLYGONS,
            optional=True,
        ),
    ]


def spacing_parameter() -> Parameter:
    explanation = tr(
        "Each stretch gets the estimate at its middle. Blank for a round length that makes about 2,000 of them."
    )
    return p.number("SPACING", tr("Longest stretch (m)"), explanation, least=0)


def realisations_parameter(default: int, least: int = 1) -> Parameter:
    explanation = tr("More give steadier statistics. With the same seed, the first ones stay the same.")
    return p.integer("REALISATIONS", tr("Number of realisations"), explanation, default, least=least, most=10_000)
