"""A line of dials for each structure of a covariance."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QBoxLayout, QGridLayout, QLabel, QWidget

from ....algorithms.bme.covariance import Covariance, Structure
from ....algorithms.messages import InputError, tr
from ..widgets import Dial

_COLUMNS = ("sill", "space", "time")


class CovarianceEditor(QWidget):
    edited = pyqtSignal(object)
    refused = pyqtSignal(str)

    def __init__(self) -> None:
        super().__init__()
        self.model: Covariance | None = None
        self._dials: dict[tuple[int, str], Dial] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)

    def show_model(self, model: Covariance | None, *, centre: bool = False) -> None:
        """With `centre`, or for other structures than before, each slider gets the model's value as its middle."""
        rebuild = _shape(model) != _shape(self.model)
        self.model = model
        if rebuild:
            self._build()
        for (index, column), dial in self._dials.items():
            assert model is not None
            value = _numbers(model.structures[index])[column]
            if centre or rebuild:
                dial.centre(value or 0.05 * model.sill)
            dial.show_value(value)

    def _build(self) -> None:
        while (item := self._grid.takeAt(0)) is not None:
            item.widget().hide()
            item.widget().deleteLater()
        self._dials = {}
        for index, part in enumerate(self.model.structures if self.model else ()):
            families = [part.space.family, *([f"× time_{part.time.family}"] if part.time else [])]
            self._grid.addWidget(QLabel("\n".join(families)), index + 1, 0)
            for column in _numbers(part):
                self._dials[index, column] = dial = Dial(QBoxLayout.Direction.TopToBottom)
                dial.setObjectName(f"{column}_{index}")
                dial.edited.connect(partial(self._edit, index, column))
                self._grid.addWidget(dial, index + 1, 1 + _COLUMNS.index(column))
        titles = tr("Partial sill"), tr("Range (m)"), tr("Range in time")
        for place, (column, title) in enumerate(zip(_COLUMNS, titles, strict=True), 1):
            if any(used == column for _, used in self._dials):
                self._grid.addWidget(QLabel(title), 0, place)

    def _edit(self, index: int, column: str, value: object) -> None:
        assert self.model is not None
        parts = list(self.model.structures)
        value = self._dials[index, column].automatic if value is None else value
        try:
            if not isinstance(value, float):
                raise InputError("'{text}' is not a number.", text=value)
            changed = value if column == "sill" else replace(getattr(parts[index], column), range=value)
            parts[index] = replace(parts[index], **{column: changed})  # type: ignore[arg-type]
        except InputError as error:
            self.show_model(self.model)
            self.refused.emit(str(error))
        else:
            self.show_model(replace(self.model, structures=tuple(parts)))
            self.edited.emit(self.model)


def _numbers(part: Structure) -> dict[str, float]:
    ranges = {"space": part.space, "time": part.in_time}
    return {"sill": part.sill} | {name: factor.range for name, factor in ranges.items() if factor.has_range}


def _shape(model: Covariance | None) -> list[tuple[str, str | None]]:
    return [(part.space.family, part.time.family if part.time else None) for part in model.structures] if model else []
