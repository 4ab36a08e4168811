"""The one way that kernels are compiled.

Kernels release the GIL and run on the runner's threads. numba's own threading is never used: on its fall-back
layer, two algorithms at once abort QGIS. numba's cache watches only a kernel's own file, so after an edit to a
kernel that others call, clear `__pycache__`.
"""

import threading
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar, cast

import numpy as np

from ...messages import compile_watchers, is_cancelled
from ...runner import Runner
from ..host import compiling_obstacle

# Only this package imports numba, so every way to it passes here.
if obstacle := compiling_obstacle():
    raise ImportError(obstacle)

import numba
from numba.core import event

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered and fused, so that they vectorise. NaN and infinity keep their meaning.
_REORDER = {"reassoc", "contract", "nsz", "arcp"}

variable: Callable[[int], int] = cast(Any, np.intp)
"""Makes a constant an ordinary integer. numba would compile a function once more for each constant passed to it."""


_COMPILER = "entropia-compiler"


def _aside(compile_for: Callable[[Any], Any], signature: Any) -> Any:
    """Compile on another thread, so that a cancel is heard meanwhile. The kernel is still finished and cached."""
    if threading.current_thread().name.startswith(_COMPILER):  # for a kernel that calls this one
        return compile_for(signature)
    return Runner(cancelled=is_cancelled.get()).aside(partial(compile_for, signature), _COMPILER)


def _compile(function: Function, **options: Any) -> Function:
    options |= {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
    try:
        compiled: Any = numba.njit(cache=True, **options)(function)
    except RuntimeError:  # there is no writable folder for the cache
        compiled = numba.njit(**options)(function)
    compiled.compile = partial(_aside, compiled.compile)
    return cast(Function, compiled)


def kernel(function: Function) -> Function:
    """Compile with strict floating-point arithmetic."""
    return _compile(function)


def fast_kernel(function: Function) -> Function:
    """Compile with leave to reorder arithmetic."""
    return _compile(function, fastmath=_REORDER)


def lean_kernel(function: Function) -> Function:
    """Compile a kernel that allocates nothing and returns no array, so that it keeps no reference counts."""
    return _compile(function, _nrt=False)


def helper(function: Function) -> Function:
    """Compile a part of other kernels that allocates nothing, so that passing it arrays costs no reference counts."""
    options = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False, "error_model": "numpy"}
    return cast(Function, numba.njit(**options)(function))


class _Announcer(event.Listener):
    def on_start(self, _: event.Event) -> None:
        for watcher in tuple(compile_watchers):
            watcher()

    def on_end(self, _: event.Event) -> None:
        pass


event.register("numba:compile", _Announcer())
