"""A legend beside a figure's axes."""

from typing import Any

import matplotlib
from matplotlib.figure import Figure


def legend_outside(figure: Figure, where: Any, *entries: Any, **options: Any) -> None:
    """`where` starts with the side that gives up room: "upper right", "upper center", "right upper", "right center"."""
    if matplotlib.__version_info__ >= (3, 7):
        outside: Any = f"outside {where}"
        figure.legend(*entries, loc=outside, **options)
        return
    # Ubuntu 24.04 and Debian 12 have matplotlib 3.6, whose layout leaves no room for a figure's legend.
    side, along = where.split()
    place: Any = where if side == "upper" else f"{along} right"
    box = figure.legend(*entries, loc=place, **options).get_window_extent().transformed(figure.transFigure.inverted())
    layout: Any = figure.get_layout_engine()
    layout.set(rect=(0, 0, 1, box.y0) if side == "upper" else (0, 0, box.x0, 1))
