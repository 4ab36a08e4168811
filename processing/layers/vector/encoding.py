"""The one encoding in which a file is read: ENCODING if it is given, or else that of the file's layer, or UTF-8."""

from __future__ import annotations

import codecs
import locale
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from qgis.core import QgsVectorLayer
from qgis.PyQt.QtCore import QUrl, QUrlQuery

from ....algorithms.messages import InputError, tr
from ...call import Call


@dataclass(frozen=True)
class Encoding:
    """`advice` is a sentence that says how to choose another."""

    name: str
    advice: str

    @classmethod
    def of(cls, run: Call, layer: QgsVectorLayer | None = None) -> Encoding:
        """For a file that is read directly. `layer` is the one that it was given as, if any."""
        if layer is not None and run.algorithm.parameterDefinition("ENCODING") is None:
            return cls.of_layer(layer)
        name = run.text("ENCODING").strip() or ("UTF-8" if layer is None else cls.of_layer(layer).name)
        return cls(name, tr("Give its encoding in ENCODING, such as GBK, windows-1252 or UTF-16."))

    @classmethod
    def of_layer(cls, layer: QgsVectorLayer) -> Encoding:
        """The encoding in which QGIS shows a layer."""
        name = layer.dataProvider().encoding()
        if layer.providerType() == "delimitedtext":
            name = QUrlQuery(QUrl.fromEncoded(layer.source().encode())).queryItemValue("encoding")
        advice = tr(
            "Add it as a layer with its own encoding, such as GBK or windows-1252 (Layer Properties > Source > Data "
            "source encoding), or save it in UTF-8."
        )
        return cls(name or "UTF-8", advice)

    @property
    def codec(self) -> str:
        """Python's name for it. QGIS calls the Asian code pages windows-936 and so on, and the computer's System."""
        name = self.name.lower().replace("windows-", "cp")
        try:
            "".encode(name := locale.getpreferredencoding(False) if name == "system" else name)
        except (LookupError, ValueError):
            raise InputError("'{name}' is no known encoding. {advice}", name=self.name, advice=self.advice) from None
        return "utf-8-sig" if codecs.lookup(name).name == "utf-8" else name

    def mismatch(self, file: str) -> InputError:
        return InputError("'{file}' is not text in {name}. {advice}", file=file, name=self.name, advice=self.advice)

    @contextmanager
    def decoding(self, file: str) -> Iterator[None]:
        try:
            yield
        except UnicodeError:
            raise self.mismatch(file) from None
