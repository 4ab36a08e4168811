"""The climate model (GCM), pathway and period of a scenario, from the names of its file and folders."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

_PATHWAY = re.compile(r"(ssp|rcp)[ _-]?(\d(?:[ _.-]?\d\.\d|\d\d?|\.\d))(?!\d)", re.I)
_YEARS = r"((?:19|2[0-3])\d\d)[_–-]((?:19|2[0-3])\d\d)"
_PERIOD = re.compile(rf"(?<!\d)(?:{_YEARS}(?:_\d\d?$)?|(20[3-9][05]s?|2100))(?!\d)")
_WORLDCLIM_1 = re.compile(r"([a-z]{2})(?:(\d\d)bi([57]0)|(lgm|mid)bi)\d*", re.I)
# The words with which WorldClim and CHELSA name their product, resolution, variable and version.
_PRODUCT = re.compile(
    r"(?<![^\W_])(?<![.-])(?:wc2(?:\.\d)?|chelsa|worldclim|[\d.]+(?:[ms]|km|min)|bio(?:clim|c)?(?:[ _.-]?\d+)?|mon"
    r"|v\.?\d\.\d|r\di\dp\d(?:f\d)?|g\d+\.nc_\d+|tile-\d+)(?![^_ /])",
    re.I,
)


class Scenario(NamedTuple):
    """Any part may be empty. Scenarios sort by pathway, then by period."""

    pathway: str
    period: str
    gcm: str = ""

    @property
    def title(self) -> str:
        return " ".join(filter(None, (self.gcm, self.pathway, self.period)))


def scenario_of(stem: str, folders: Sequence[str] = (), shared: Sequence[str] = ()) -> Scenario:
    """The scenario of a file called `stem`, below `folders`, which lie below the `shared` ones of all scenarios.

    The GCM is what is left of the names beside the pathway, the period and the words of the product. Without a
    pathway, that rest stands for the pathway, so that scenarios of unknown meaning are never averaged.

    >>> scenario_of("wc2.1_2.5m_bioc_ACCESS-CM2_ssp126_2021-2040")
    Scenario(pathway='ssp126', period='2021-2040', gcm='ACCESS-CM2')
    >>> scenario_of("bio_12", ["SSP5-8.5", "2070s", "MIROC6"]).title
    'MIROC6 ssp585 2070s'
    """
    if old := _WORLDCLIM_1.fullmatch(stem):
        gcm, rcp, year, past = old.groups()
        return Scenario(past, "", gcm.upper()) if past else Scenario(f"rcp{rcp}", f"20{year}", gcm.upper())
    nearest_first = [stem, *reversed(folders), *reversed(shared[-3:])]
    pathway, period = (next(filter(None, map(one.search, nearest_first)), None) for one in (_PATHWAY, _PERIOD))
    years = "-".join(filter(None, period.groups())) if period else ""
    rest = (_PATHWAY.search(stem) and _rest([stem])) or _rest([*folders, stem])
    if pathway is None:
        return Scenario(rest or ("" if years else "".join(shared[-1:])), years)
    return Scenario(pathway[1].lower() + re.sub(r"\D", "", pathway[2]), years, rest)


def _rest(names: Sequence[str]) -> str:
    text = "/".join(_PERIOD.sub("_", _PATHWAY.sub("_", name)) for name in names)
    words = (word.strip("-.") for word in re.split(r"[_ /]", _PRODUCT.sub("_", text)))
    return "_".join(dict.fromkeys(filter(None, words)))


def without_variable(stem: str, variable: str) -> str | None:
    """`stem` without the words of `variable`, or None if it does not hold them.

    >>> without_variable("Soil-depth_ssp245", "soil depth"), without_variable("terrain", "rain")
    ('_ssp245', None)
    """
    words = r"[\W_]*".join(map(re.escape, re.findall(r"[^\W_]+", variable)))
    rest, count = re.subn(rf"(?<![^\W_]){words}(?![^\W_])", "", stem, count=1, flags=re.I)
    return rest if words and count else None
