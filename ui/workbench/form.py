"""Editors for a study's settings. Each takes its label, help and choices from the parameter that it fills."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import Any

from qgis.core import Qgis, QgsProcessingParameterDefinition, QgsRasterLayer
from qgis.gui import QgsCheckableComboBox, QgsCollapsibleGroupBoxBasic, QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QFormLayout, QVBoxLayout, QWidget

from ...algorithms.messages import tr
from .calls import definition, option_keys
from .study import Study
from .widgets import NumberEdit, TextEdit, number_text, tooltip


class _LayerEdit(QgsMapLayerComboBox):
    # `activated` comes from the user alone. The list also changes by itself, as a project is closed or opened.
    edited = pyqtSignal(object)

    def __init__(self, study: Study, polygons: bool) -> None:
        super().__init__()
        self._study, kinds = study, Qgis.LayerFilter
        self.setFilters(kinds.PolygonLayer if polygons else kinds.PointLayer | kinds.NoGeometry)
        self.setAllowEmptyLayer(True)
        self.setLayer(None)
        self.activated.connect(self._choose)

    def show_value(self, value: str | None) -> None:
        self.setLayer(self._study.project.mapLayer(value or ""))

    def _choose(self) -> None:
        layer = self.currentLayer()
        self.edited.emit(None if layer is None else layer.id())


class _FieldEdit(QgsFieldComboBox):
    edited = pyqtSignal(object)

    def __init__(self, study: Study) -> None:
        super().__init__()
        self._study = study
        self.setAllowEmptyFieldName(True)
        self.activated.connect(self._choose)

    def show_value(self, value: str | None) -> None:
        self.setLayer(self._study.layer())
        self.setField(value or "")

    def _choose(self) -> None:
        self.edited.emit(self.currentField())


class _ListEdit(QgsCheckableComboBox):
    """Several of the project's rasters, or of the observations' fields."""

    edited = pyqtSignal(object)

    def __init__(self, study: Study, rasters: bool) -> None:
        super().__init__()
        self._study, self._rasters = study, rasters
        self._offered: dict[str, str] = {}
        self._chosen: list[str] = []
        self.checkedItemsChanged.connect(self._choose)
        self.model().dataChanged.connect(self._choose)  # a tick by keyboard is told only here
        if rasters:
            study.project.layersAdded.connect(self._offer)
            study.project.layersRemoved.connect(self._offer)

    def show_value(self, value: list[str] | None) -> None:
        self._chosen = value or []
        self._offer()

    def _labels(self) -> dict[str, str]:
        if self._rasters:
            layers = self._study.project.mapLayers().values()
            rasters = [
                layer for layer in layers if isinstance(layer, QgsRasterLayer) and layer.providerType() == "gdal"
            ]
            return {layer.id(): layer.name() for layer in rasters}
        layer = self._study.layer()
        return {} if layer is None else {name: name for name in layer.fields().names()}

    def _offer(self) -> None:
        """What was chosen and is gone stays in the list, so that it can be unticked."""
        labels = self._labels()
        labels |= {key: key for key in self._chosen if key not in labels}
        self.blockSignals(True)
        if labels != self._offered:
            self._offered = labels
            self.clear()
            for key, label in labels.items():
                self.addItemWithCheckState(label, Qt.CheckState.Unchecked, key)
        for row, key in enumerate(labels):
            self.setItemCheckState(row, Qt.CheckState.Checked if key in self._chosen else Qt.CheckState.Unchecked)
        self.blockSignals(False)

    def _choose(self) -> None:
        self.edited.emit(list(self.checkedItemsData()))


class _ChoiceEdit(QComboBox):
    edited = pyqtSignal(object)

    def __init__(self, declared: QgsProcessingParameterDefinition, without: Collection[str]) -> None:
        super().__init__()
        keys = option_keys(declared)
        self._default = keys[declared.defaultValue()]
        for key, label in zip(keys, declared.options(), strict=True):
            if key not in without:
                self.addItem(label, key)
        self.activated.connect(self._choose)

    def show_value(self, value: str | None) -> None:
        self.setCurrentIndex(self.findData(value or self._default))

    def _choose(self) -> None:
        self.edited.emit(None if self.currentData() == self._default else self.currentData())


class Form(QWidget):
    """Rows of settings. An editor has the signal `edited`, the method `show_value`, and its setting as object name."""

    def __init__(self, study: Study, algorithm: str, *names: str) -> None:
        super().__init__()
        self._study, self._algorithm = study, algorithm
        self._editors: dict[str, Any] = {}
        self._rows = QFormLayout(self)
        self._rows.setContentsMargins(0, 0, 0, 0)
        self._rows.setVerticalSpacing(3)
        self._rows.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for name in names:
            self.add(name)
        study.changed.connect(self.show_values)

    def add(
        self,
        name: str,
        editor: Any = None,
        *,
        setting: str = "",
        without: Collection[str] = (),
        apply: Callable[[str, Any], None] | None = None,
    ) -> None:
        """Add the row of the parameter `name`, which the study keeps under `setting` if the name has another use.

        `without` leaves out choices. `apply` takes an edit, in place of the study.
        """
        declared, name = definition(self._algorithm, name), setting or name
        if editor is None:
            editor = self._editor(declared, without)
        editor.setObjectName(name)
        editor.setToolTip(tooltip(declared.help()))
        if isinstance(editor, QComboBox):
            editor.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        editor.edited.connect(lambda value: apply(name, value) if apply else self._study.set(**{name: value}))
        editor.show_value(self._study.get(name))
        self._editors[name] = editor
        self._rows.addRow(declared.description(), editor)

    def show_rows(self, names: Collection[str], shown: bool) -> None:
        for name in names:
            self._editors[name].setVisible(shown)
            self._rows.labelForField(self._editors[name]).setVisible(shown)

    def show_values(self) -> None:
        for name, editor in self._editors.items():
            editor.show_value(self._study.get(name))

    def _editor(self, declared: QgsProcessingParameterDefinition, without: Collection[str]) -> QWidget:
        kind, default = declared.type(), declared.defaultValue()
        if kind == "source":
            return _LayerEdit(self._study, polygons=declared.name() == "MASK")
        if kind == "multilayer" or (kind == "field" and declared.allowMultiple()):
            return _ListEdit(self._study, rasters=kind == "multilayer")
        if kind == "field":
            return _FieldEdit(self._study)
        if kind == "enum":
            return _ChoiceEdit(declared, without)
        editor = NumberEdit() if kind == "number" else TextEdit()
        if isinstance(default, int | float):
            editor.setPlaceholderText(number_text(default))
        return editor


def folded(content: QWidget, title: str = "") -> QWidget:
    """`content` in a box that starts closed."""
    box = QgsCollapsibleGroupBoxBasic(title or tr("Advanced"))
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    box.setScrollOnExpand(False)
    QVBoxLayout(box).addWidget(content)
    box.setCollapsed(True)
    return box
