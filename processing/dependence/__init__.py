"""The dependence algorithms of the Toolbox."""

from ..algorithm import Algorithm

ALGORITHMS: tuple[type[Algorithm], ...] = ()
