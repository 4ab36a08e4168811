"""The dates of bands: as their files or layers record them, or as their names give them."""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from ....algorithms.core.arrays import Floats
from ....algorithms.messages import InputError
from ....algorithms.parsing.dates import parse_dates
from .band import Band

_DAY_OF_YEAR = re.compile(r"(?<!\d)((?:19|20)\d\d)(00[1-9]|0[1-9]\d|[12]\d\d|3[0-5]\d|36[0-6])(?!\d)")  # A2000049
_DATE = re.compile(r"(?<!\d)([12]\d{3})[-_.]?(0[1-9]|1[0-2])(?:[-_.]?(0[1-9]|[12]\d|3[01]))?(?!\d)")


def band_dates(bands: Sequence[Band]) -> Floats | None:
    """The start of each band's period in days since 1970, or None unless each has a date of its own."""
    for texts in (
        (band.time for band in bands),
        (_date_in(band.description) for band in bands),
        (_date_in(band.name) for band in bands),
    ):
        with suppress(InputError):
            days = parse_dates(dates := list(texts))
            if len(set(days.values())) == len(bands):
                return np.array([days[date] for date in dates])
    return None


def _date_in(name: str) -> str:
    if found := _DAY_OF_YEAR.search(name):
        return str(np.datetime64(found[1], "D") + np.timedelta64(int(found[2]) - 1, "D"))
    found = _DATE.search(name)
    return f"{found[1]}-{found[2]}-{found[3] or '01'}" if found else ""
