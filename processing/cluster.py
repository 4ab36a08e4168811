"""The provider's setting that sends the largest jobs to a Dask cluster."""

from __future__ import annotations

import sys
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

from qgis.core import QgsSettings
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtGui import QIcon

from ..algorithms.messages import InputError, tr

if TYPE_CHECKING:
    from .call import Call

SETTING = "ENTROPIA_SCHEDULER"
ALGORITHMS = ("bmegrid", "bmeclasses", "simulate", "maxentgrid", "maxentbatch")


def add_setting(group: str, icon: QIcon) -> None:
    """Show the address under Settings > Options > Processing > Providers."""
    if "processing" in sys.modules:
        _add_setting(group, icon)
    else:  # QGIS loads its Processing plugin later in the start-up, and that takes longer than all of this one
        QTimer.singleShot(0, partial(_add_setting, group, icon))


def _add_setting(group: str, icon: QIcon) -> None:
    with suppress(ImportError):  # a script may use the provider without QGIS's Processing plugin
        from processing.core.ProcessingConfig import ProcessingConfig, Setting

        label = tr("Dask scheduler, such as tcp://host:8786 (blank: this computer)")
        setting = Setting(group, SETTING, label, "", valuetype=Setting.STRING)
        ProcessingConfig.settingIcons[group] = icon
        ProcessingConfig.addSetting(setting)
        setting.read()


def remove_setting() -> None:
    with suppress(ImportError):
        from processing.core.ProcessingConfig import ProcessingConfig

        ProcessingConfig.settings.pop(SETTING, None)


def client_for(run: Call) -> AbstractContextManager[Any]:
    """The client that the run is to use, or None."""
    address = str(QgsSettings().value(f"Processing/Configuration/{SETTING}", "") or "").strip()
    if not address or run.algorithm.name() not in ALGORITHMS:
        return nullcontext()
    if find_spec("distributed") is None:
        raise InputError(
            "A Dask scheduler is set, but this QGIS lacks the Python package 'distributed'. Install it, or clear "
            "the address under Settings > Options > Processing > Providers > Entropia."
        )
    from ..algorithms.core.cluster import connect

    run.feedback.pushInfo(tr("The work goes to the Dask cluster at {address}.", address=address))
    return connect(address, run.runner)
