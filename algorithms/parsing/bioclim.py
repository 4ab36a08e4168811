"""Which of the bioclimatic variables BIO1 to BIO19 a name stands for."""

import re

_NUMBER = r"(0?[1-9]|[1-3]\d|40)"  # CliMond counts on to 40
_NAMINGS = (
    rf"chelsa_bio10_{_NUMBER}(?!\d)",  # CHELSA 1.2, where the 10 is a factor
    rf"chelsa_bio_mon_.*nc_{_NUMBER}_",  # its CMIP5 scenarios
    rf"bio_[\d.]+[ms]_{_NUMBER}(?!\d)",  # WorldClim 2.0
    rf"_bioc_.*\d{{4}}_{_NUMBER}$",  # a band of WorldClim's CMIP6 scenarios
    rf"^[a-z]{{2}}(?:\d\dbi[57]0|(?:lgm|mid)bi){_NUMBER}$",  # WorldClim 1.4: CMIP5 and the past
    rf"(?<![a-z])bio(?:clim)?[ _.-]?{_NUMBER}(?!\d|(?:\.\d+)?(?:[ms]|km|min)(?![a-z]))",  # bio_5m is a cell size
)


def bioclim_number(name: str) -> int | None:
    """The number of the variable in a name as WorldClim, CHELSA and others write it, or None.

    >>> [bioclim_number(name) for name in ("wc2.1_10m_bio_12", "CHELSA_bio10_01", "he45bi507", "biome")]
    [12, 1, 7, None]
    """
    for naming in _NAMINGS:
        if found := re.search(naming, name.casefold()):
            return int(found[1])
    return None
