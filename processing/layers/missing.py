"""What the user has said about missing codes in MISSING, and the question about a doubtful one."""

from __future__ import annotations

from ...algorithms.messages import InputError
from ...algorithms.parsing.missing_codes import parse_missing, written
from ..run import Run


def typed_codes(run: Run) -> tuple[list[float], list[float]]:
    """The numbers that mean "missing", and those that are to be kept as data."""
    return parse_missing(run.text("MISSING"))


def question(name: str, code: float, count: int) -> InputError:
    """The refusal of a doubtful code in the field or raster `name`."""
    return InputError(
        "'{name}' holds {code} in {count:,} rows or cells, far from its other values and unlike the neighbouring "
        "ones. If it means 'no value', add {code} to MISSING, under Advanced. If it is real, end MISSING with: "
        "keep {code}",
        name=name,
        code=written(code),
        count=count,
    )
