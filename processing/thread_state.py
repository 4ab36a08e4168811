"""Makes pyproj safe on the threads that QGIS runs its background tasks on.

Python forgets such a thread when a task returns, and frees the PROJ context that pyproj 3.7 made for it. But pyproj
keeps the context's address with the thread itself, which Qt reuses, and so the next task crashes QGIS.
"""

import ctypes
import threading

_this_thread = threading.local()


def keep_thread_state() -> None:
    """Have Python remember the current thread for good, by taking a hold on it that is never released."""
    if not hasattr(_this_thread, "is_kept"):
        _this_thread.is_kept = True
        ctypes.pythonapi.PyGILState_Ensure()
