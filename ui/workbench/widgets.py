"""Small widgets that the pages share."""

from __future__ import annotations

import math
from collections.abc import Callable
from html import escape

from qgis.gui import QgsDoubleValidator
from qgis.PyQt.QtCore import QLocale, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QBoxLayout, QHBoxLayout, QLabel, QLineEdit, QProgressBar, QPushButton, QSlider, QWidget

from ...algorithms.messages import tr
from .worker import Worker

_STEPS, _DECADES = 100, 1.5  # to each side of a slider's middle


class Note(QLabel):
    """Wrapped text that is never read as markup, and takes no room while it is empty."""

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setWordWrap(True)
        self.setMinimumWidth(1)
        self.setStyleSheet(look)
        self.setText(text)

    def say(self, text: str) -> None:
        self.setText(text)
        self.setVisible(bool(text))

    def withdraw(self) -> None:
        self.say("")


def alert() -> Note:
    note = Note(look="background: #fff4d6; color: #222; border-left: 3px solid #e69f00; padding: 4px")
    note.hide()
    return note


def button(label: str, name: str, pressed: Callable[[], object], explanation: str = "") -> QPushButton:
    widget = QPushButton(label)
    widget.setObjectName(name)
    widget.setToolTip(tooltip(explanation))
    widget.clicked.connect(lambda: pressed())
    return widget


def tooltip(text: str) -> str:
    """As markup, since Qt wraps only that."""
    return f"<p>{escape(text)}</p>" if text else ""


def number_text(number: float) -> str:
    return f"{number:.10g}".replace(".", QLocale().decimalPoint())


class TextEdit(QLineEdit):
    """`edited` gives the text once the user has changed it and left the box, or pressed Enter."""

    edited = pyqtSignal(object)

    def __init__(self) -> None:
        super().__init__()
        self.editingFinished.connect(self._finish)

    def show_value(self, value: object) -> None:
        text = "" if value is None else value if isinstance(value, str) else number_text(value)  # type: ignore[arg-type]
        if text != self.text() and not self.isModified():
            self.setText(text)
            self.setCursorPosition(0)

    def value(self) -> object:
        return self.text().strip() or None

    def _finish(self) -> None:
        if self.isModified():
            self.setModified(False)
            self.edited.emit(self.value())


class NumberEdit(TextEdit):
    """What is no number is passed on as text, for its user to refuse by name."""

    def value(self) -> object:
        text, validator = self.text().strip(), QgsDoubleValidator(self)
        return validator.toDouble(text) if validator.validate(text) == validator.State.Acceptable else text or None


class Dial(QWidget):
    """A positive number to type, or to slide on a log scale around the automatic one."""

    edited = pyqtSignal(object)

    def __init__(self, direction: QBoxLayout.Direction = QBoxLayout.Direction.LeftToRight) -> None:
        super().__init__()
        self.box, self.slider, self.automatic = NumberEdit(), QSlider(Qt.Orientation.Horizontal), 0.0
        self.slider.setRange(-_STEPS, _STEPS)
        self.slider.setEnabled(False)
        layout = QBoxLayout(direction, self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.box, 1)
        layout.addWidget(self.slider, 2)
        self.box.edited.connect(self.edited)
        self.slider.valueChanged.connect(self._slide)

    def centre(self, automatic: float) -> None:
        self.automatic = automatic
        self.box.setPlaceholderText(number_text(float(f"{automatic:.4g}")))
        self.slider.setEnabled(automatic > 0)

    def show_value(self, value: object) -> None:
        self.box.show_value(value)
        if self.automatic > 0 and not self.slider.isSliderDown():
            ratio = value / self.automatic if isinstance(value, float) else 1.0
            self.slider.blockSignals(True)
            self.slider.setValue(round(math.log10(min(max(ratio, 1e-9), 1e9)) * _STEPS / _DECADES))
            self.slider.blockSignals(False)

    def _slide(self, position: int) -> None:
        value = float(f"{self.automatic * 10 ** (position * _DECADES / _STEPS):.3g}")
        self.box.show_value(value)
        self.edited.emit(value)


class Progress(QWidget):
    """A worker's bar and its Cancel button, shown while it is busy."""

    def __init__(self, worker: Worker) -> None:
        super().__init__()
        self._bar = QProgressBar()
        layout = QHBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self._bar, 1)
        layout.addWidget(button(tr("Cancel"), "cancel", worker.cancel))
        worker.began.connect(self._begin)
        worker.progressed.connect(self._move)
        worker.ended.connect(self.hide)
        self.hide()

    def _begin(self, name: str) -> None:
        self._bar.setFormat(f"{name}: %p%")
        self._bar.setValue(0)
        self.show()

    def _move(self, percent: float) -> None:
        self._bar.setValue(round(percent))
