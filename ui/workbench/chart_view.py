"""Shows one of the reports' charts. It is drawn on another thread, so QGIS never waits for it."""

from __future__ import annotations

from concurrent.futures import Executor, Future
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtGui import QImage, QPainter, QPaintEvent
from qgis.PyQt.QtWidgets import QWidget

if TYPE_CHECKING:
    from ...algorithms.bme.covariance import Covariance
    from ...processing.reports.charts import Chart

_DPI = 84


@dataclass
class _Drawing:
    """A chart at one size. Only the drawing thread calls `render`."""

    chart: Chart
    size: tuple[int, int, float]
    figure: Any = None
    curves: list[Any] = field(default_factory=list)

    def render(self, model: Covariance | None) -> QImage:
        from matplotlib.backends.backend_agg import FigureCanvasAgg
        from matplotlib.figure import Figure

        from ...processing.reports.charts import fill, house_style

        width, height, density = self.size
        with house_style():
            if self.figure is None:
                self.figure = Figure((width / _DPI, height / _DPI), _DPI * density, layout="constrained")
                FigureCanvasAgg(self.figure)
                drawn = fill(self.figure, self.chart)  # a chart of a covariance gives its curves
                self.curves = drawn if isinstance(drawn, list) else []
            for curve in self.curves if model else ():
                curve.show(model)
            self.figure.canvas.draw()
            self.figure.set_layout_engine("none")  # moving a curve moves nothing else, and layout takes most time
        pixels = self.figure.canvas.buffer_rgba()
        image = QImage(bytes(pixels), pixels.shape[1], pixels.shape[0], QImage.Format.Format_RGBA8888).copy()
        image.setDevicePixelRatio(density)
        return image


class ChartView(QWidget):
    """Draws only while it can be seen, and only the latest of the changes that came during a drawing."""

    def __init__(self, chart_thread: Executor) -> None:
        super().__init__()
        self.image = QImage()
        self._chart_thread = chart_thread
        self._drawing: _Drawing | None = None
        self._model: Covariance | None = None
        self._stale = False
        self._rendering: Future[QImage] | None = None
        # The other thread must not signal this widget, which may have been deleted by then.
        self._watch = QTimer(self, interval=10, timeout=self._receive)

    @property
    def busy(self) -> bool:
        return self._rendering is not None or (self._stale and not self.visibleRegion().isEmpty())

    def show_chart(self, chart: Chart, inches_high: float) -> None:
        self.setFixedHeight(round(min(inches_high, 3 + 0.6 * (inches_high - 3)) * _DPI))
        self._drawing, self._model, self._stale = _Drawing(chart, self._size()), None, True
        self.update()

    def move_curves(self, model: Covariance) -> None:
        """Show `model` in a chart of a covariance, and leave the rest of it as it is."""
        self._model, self._stale = model, True
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        painter = QPainter(self)
        painter.fillRect(self.rect(), Qt.GlobalColor.white)
        painter.drawImage(0, 0, self.image)
        painter.end()
        if self._drawing is None or self._rendering:
            return
        if self._drawing.size != self._size():
            self._drawing, self._stale = _Drawing(self._drawing.chart, self._size()), True
        if self._stale:
            self._stale, self._rendering = False, self._chart_thread.submit(self._drawing.render, self._model)
            self._watch.start()

    def _size(self) -> tuple[int, int, float]:
        return self.width(), self.height(), self.devicePixelRatioF()

    def _receive(self) -> None:
        if (future := self._rendering) is not None and future.done():
            self._rendering = None
            self._watch.stop()
            if not future.cancelled():
                self.image = future.result()
                self.update()
