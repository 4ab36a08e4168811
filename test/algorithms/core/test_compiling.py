import threading

import pytest

from entropia.algorithms.core.jit import kernel
from entropia.algorithms.messages import CancelledError, compile_watchers
from entropia.algorithms.runner import Runner


def test_a_cancel_does_not_wait_for_the_compiler():
    namespace = {}
    exec("def double(number): return 2 * number", namespace)  # with no file, it is never in the cache
    double, started, released, finished = kernel(namespace["double"]), *(threading.Event() for _ in range(3))

    def hold_up():
        started.set()
        released.wait(30)
        finished.set()

    compile_watchers.append(hold_up)
    try:
        with pytest.raises(CancelledError):
            list(Runner(threads=2, cancelled=started.is_set).map(double, [1, 2]))
        assert not finished.is_set()
    finally:
        released.set()
        compile_watchers.remove(hold_up)
    assert double(4) == 8
