"""The look that all charts share. A chart is a function that draws on the matplotlib figure it is given."""

from __future__ import annotations

import io
import math
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import matplotlib
from cycler import cycler
from matplotlib.axes import Axes
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.colors import Colormap, LinearSegmentedColormap
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure
from matplotlib.font_manager import findSystemFonts, fontManager

from ..layers.output.styles import CLASS_COLOURS, RAMPS

Chart = Callable[[Figure], object]

BLUE, ORANGE, GREEN, RED, SKY, PINK, YELLOW, GREY = CLASS_COLOURS

# matplotlib's own font has no Chinese, so it falls back on the first of these that the computer has.
_CHINESE_FONTS = (
    "Microsoft YaHei",
    "PingFang SC",
    "Hiragino Sans GB",
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "WenQuanYi Micro Hei",
    "WenQuanYi Zen Hei",
    "Noto Sans CJK JP",  # before 3.11, matplotlib sees only this first face of the collection
    "SimHei",
    "Arial Unicode MS",
    "Droid Sans Fallback",
)


def _chinese_font() -> list[str]:
    """matplotlib lists the fonts once and for all, so those that were installed since are added here."""
    if set(_CHINESE_FONTS).isdisjoint(fontManager.get_font_names()):
        for file in set(findSystemFonts()) - {font.fname for font in fontManager.ttflist}:
            with suppress(OSError, RuntimeError, ValueError):  # such as a font of bitmaps
                fontManager.addfont(file)
    installed = set(fontManager.get_font_names())
    return [name for name in _CHINESE_FONTS if name in installed][:1]


_LOOK: Any = {
    "axes.grid": True,
    "axes.axisbelow": True,
    "axes.prop_cycle": cycler(color=CLASS_COLOURS),
    "axes.spines.right": False,
    "axes.spines.top": False,
    "axes.titlesize": 10,
    "axes.titley": 1.0,  # or else each drawing measures every tick label to place the title
    "date.converter": "concise",
    "figure.autolayout": False,
    "figure.constrained_layout.use": False,
    "font.family": ["sans-serif", *_chinese_font()],
    "font.size": 9,
    "grid.color": "#e6e6e6",
    "legend.frameon": False,
    "svg.fonttype": "none",  # the browser draws the text, so it finds a font for any script
    "svg.hashsalt": "entropia",
    "text.parse_math": False,  # a $ in a field's name is not a formula
}

# matplotlib's settings are global, and several algorithms may run at once.
_drawing = threading.RLock()


@contextmanager
def house_style() -> Iterator[None]:
    with _drawing, matplotlib.rc_context(_LOOK), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        yield


def colour_map(ramp: str = "value") -> Colormap:
    """The same colours as the layers get."""
    return LinearSegmentedColormap.from_list(ramp, RAMPS[ramp])


def panels(figure: Figure, count: int, columns: int | None = None, **options: Any) -> list[Axes]:
    """So many axes side by side, or in lines of at most `columns`. `options` are those of `Figure.subplots`."""
    columns = min(columns or count, count)
    grid = list(figure.subplots(math.ceil(count / columns), columns, squeeze=False, **options).flat)
    for spare in grid[count:]:
        spare.remove()
    return grid[:count]


def fill(figure: Figure, chart: Chart) -> object:
    """Draw `chart`, and give what it returns."""
    drawn = chart(figure)
    for axes in figure.axes:
        if isinstance(dates := axes.xaxis.get_major_formatter(), ConciseDateFormatter):
            # matplotlib would name the month of the last tick under the axis, also where the data end before it.
            dates.formats[2], dates.zero_formats[2], dates.offset_formats[2] = "%m-%d", "%m-%d", "%Y"
            axes.xaxis.set_major_locator(AutoDateLocator(minticks=3, maxticks=7))
    return drawn


def laid_out(chart: Chart, size: tuple[float, float]) -> Figure:
    """A chart that is ready to save, `size` in inches. Call it, and save, in `house_style`."""
    figure = Figure(size, layout="constrained")
    FigureCanvasSVG(figure)
    fill(figure, chart)
    # With a layout engine still attached, saving would draw everything twice.
    if engine := figure.get_layout_engine():
        engine.execute(figure)
    figure.set_layout_engine(None)
    return figure


def to_svg(chart: Chart, size: tuple[float, float]) -> str:
    """Draw a chart for a page. Pass `rasterized=True` to anything with thousands of marks."""
    text, unstated = io.StringIO(), dict.fromkeys(("Creator", "Date", "Format", "Type"))
    with house_style():
        laid_out(chart, size).savefig(text, format="svg", dpi=130, metadata=unstated)
    return text.getvalue()[text.getvalue().index("<svg") :]
