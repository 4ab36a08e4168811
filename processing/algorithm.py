"""The base of every algorithm: its name, group and help, and the frame around a run."""

from __future__ import annotations

from html import escape
from typing import Any, ClassVar

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputDefinition,
    QgsProcessingParameterDefinition,
)
from qgis.PyQt.QtGui import QIcon

from ..algorithms.core.lazy import DEFERRED, import_aside, import_deferred
from ..algorithms.messages import CancelledError, InputError, tr
from .desktop import Desktop
from .icons import icon, icon_path
from .manual import page_url, reference_page
from .parameters import arranged, figures_output, missing, with_labels
from .requirements import obstacle
from .thread_state import keep_thread_state
from .translation import notice

if DEFERRED:
    from .run import Run


def help_markup(paragraphs: list[str]) -> str:
    """Plain paragraphs as the help beside a dialog."""
    return "".join(f"<p>{escape(paragraph, quote=False)}</p>" for paragraph in filter(None, [*paragraphs, notice()]))


class Algorithm(QgsProcessingAlgorithm):
    """A subclass sets the four constants and writes `displayName`, `summary`, `declare` and `execute`.

    Its file is imported when QGIS starts. So it imports numpy, and all that needs numpy, under `if DEFERRED:`. Those
    names are there by the time that `execute` is called.
    """

    ID: ClassVar[str]
    GROUP: ClassVar[str]
    FIRST: ClassVar[str] = ""
    """The parameters that the dialog shows, in order: about ten inputs and two outputs. The rest are under Advanced."""
    TAGS: ClassVar[tuple[str, ...]] = ()

    def summary(self) -> list[str]:
        """The help beside the dialog, as paragraphs of plain text. The first is also the tooltip."""
        raise NotImplementedError

    def declare(self) -> list[QgsProcessingParameterDefinition | QgsProcessingOutputDefinition]:
        """The parameters, and any results that are not destinations."""
        raise NotImplementedError

    def execute(self, run: Run) -> None:
        """Read, call the mathematics, write. Raise `InputError` for whatever the user can put right."""
        raise NotImplementedError

    def name(self) -> str:
        return self.ID

    def groupId(self) -> str:
        return self.GROUP

    def group(self) -> str:
        return {
            "bme": tr("Space/time estimation (BME)"),
            "maxent": tr("Suitability (Maxent)"),
            "dependence": tr("Dependence (copula entropy)"),
            "learning": tr("Learning and Bayes"),
        }[self.GROUP]

    def tags(self) -> list[str]:
        return list(self.TAGS)

    def icon(self) -> QIcon:
        return icon(self.GROUP)

    def svgIconPath(self) -> str:
        return icon_path(self.GROUP)

    def shortDescription(self) -> str:
        return self.summary()[0]

    def shortHelpString(self) -> str:
        return help_markup(self.summary())

    def helpUrl(self) -> str:
        return page_url(reference_page(self.ID))

    def createInstance(self) -> Algorithm:
        return type(self)()

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        definitions = self.declare()
        reads_data = any(definition.type() in ("source", "raster", "multilayer") for definition in definitions)
        if reads_data and "MISSING" not in [definition.name() for definition in definitions]:
            definitions += [missing()]  # any reader of numbers can ask about a code, and this takes the answer
        if "REPORT" in [definition.name() for definition in definitions]:
            definitions += [figures_output()]
        parameters = [one for one in definitions if isinstance(one, QgsProcessingParameterDefinition)]
        for parameter in arranged(parameters, self.FIRST.split()):
            self.addParameter(parameter)
        for definition in definitions:
            if isinstance(definition, QgsProcessingOutputDefinition):
                self.addOutput(definition)

    def createCustomParametersWidget(self, parent: Any = None) -> Any:
        return Desktop.make_dialog(self, parent) if Desktop.make_dialog else None

    def canExecute(self) -> tuple[bool, str]:
        reason = obstacle()
        return not reason, reason

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback | None
    ) -> dict[str, Any]:
        ready, reason = self.canExecute()
        if not ready:
            raise QgsProcessingException(reason)
        feedback = feedback or QgsProcessingFeedback()
        try:
            import_deferred(__name__, feedback.isCanceled)
            import_deferred(type(self).__module__, feedback.isCanceled)
            keep_thread_state()
            with Run(self, parameters, context, feedback) as run:
                if run.given("REPORT"):
                    import_aside(".reports.report", __package__)
                self.execute(run)
        except InputError as error:
            raise QgsProcessingException(with_labels(str(error), self)) from None
        except CancelledError:
            raise QgsProcessingException(tr("Cancelled. Nothing was written.")) from None
        except OSError as error:
            raise QgsProcessingException(tr("A file could not be read or written: {cause}", cause=error)) from None
        except ImportError as error:
            message = tr(
                "A Python package is there but does not load: {cause}. Update or remove it, then restart QGIS. "
                "Plugins > Entropia > Python packages shows the versions and their folders.",
                cause=error,
            )
            raise QgsProcessingException(message) from error
        except MemoryError:
            raise QgsProcessingException(tr("There is not enough memory for this run. Use less data.")) from None
        return run.results
