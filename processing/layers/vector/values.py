"""Qt's attribute values as Python's."""

import json
from datetime import datetime, timedelta, timezone
from functools import lru_cache
from typing import Any

from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime, QVariant


def plain(value: Any) -> Any:
    """A Qt value as a Python one. A stamp with no zone keeps its clock time, whatever the computer's zone."""
    if isinstance(value, QDate):
        return _midnight(value.toJulianDay())
    if value is None or (isinstance(value, QVariant) and value.isNull()):
        return None
    if isinstance(value, QDateTime):
        # Qt calls a stamp invalid in the hour that the computer's clocks skip, but its date and time are sound.
        zone = None if value.timeSpec() == Qt.TimeSpec.LocalTime else timezone(timedelta(seconds=value.offsetFromUtc()))
        sound = value.date().isValid() and value.time().isValid()
        return datetime.combine(value.date().toPyDate(), value.time().toPyTime(), zone) if sound else None
    if isinstance(value, QTime):
        return value.toString("HH:mm:ss") or None
    if isinstance(value, dict | list):
        return json.dumps(value, default=str)
    return int(value) if isinstance(value, bool) else str(value)


@lru_cache(maxsize=65536)
def _midnight(julian_day: int) -> datetime | None:
    day = QDate.fromJulianDay(julian_day)
    return datetime(day.year(), day.month(), day.day()) if day.isValid() else None
