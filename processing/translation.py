"""Puts the interface into the language that QGIS speaks, where resources/i18n has it."""

from pathlib import Path

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import QLocale, QTranslator

from ..algorithms.messages import set_translator, tr

CONTEXT = "Entropia"
FOLDER = Path(__file__).parents[1] / "resources" / "i18n"

_catalogue = QTranslator()


def use_language(code: str = "") -> None:
    """Translate from now on. `code` is a locale in any spelling, such as "zh-Hans"; by default it is that of QGIS."""
    locale = QLocale(code or QgsApplication.instance().translation() or QgsApplication.locale())
    _catalogue.load(str(FOLDER / f"entropia_{locale.name()}.qm"))
    set_translator(str if _catalogue.isEmpty() else _translate)


def _translate(text: str) -> str:
    # Qt's binding takes text that is not ASCII only as bytes.
    return _catalogue.translate(CONTEXT, text.encode()) or text


def notice() -> str:
    """What to say about the translation in use. It is empty for English."""
    return "" if _catalogue.isEmpty() else tr("This interface is a machine translation from English.")
