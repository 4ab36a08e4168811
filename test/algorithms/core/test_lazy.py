import importlib
import sys

import pytest

from entropia.algorithms.core.lazy import import_aside, import_deferred
from entropia.algorithms.messages import CancelledError, is_cancelled

USER = """
import threading
started, released = threading.Event(), threading.Event()
DEFERRED = False
if DEFERRED:
    from slow_library import answer
"""
LIBRARY = """
from its_user import released, started
started.set()
released.wait(30)
answer = 42
"""


@pytest.fixture
def user(tmp_path, monkeypatch):
    (tmp_path / "its_user.py").write_text(USER)
    (tmp_path / "slow_library.py").write_text(LIBRARY)
    monkeypatch.syspath_prepend(tmp_path)
    module = importlib.import_module("its_user")
    yield module
    module.released.set()
    for name in ("its_user", "slow_library"):
        sys.modules.pop(name, None)


def test_a_cancel_does_not_wait_for_an_import(user):
    with pytest.raises(CancelledError):
        import_deferred("its_user", user.started.is_set)
    assert not hasattr(user, "answer")
    user.released.set()
    import_deferred("its_user")
    assert user.answer == 42


def test_a_cancelled_run_does_not_wait_for_a_library(user):
    token = is_cancelled.set(user.started.is_set)
    try:
        with pytest.raises(CancelledError):
            import_aside("slow_library")
    finally:
        is_cancelled.reset(token)
    user.released.set()
    import_aside("slow_library")
    assert sys.modules["slow_library"].answer == 42


def test_a_failed_import_reaches_the_caller(user, monkeypatch):
    monkeypatch.setitem(sys.modules, "slow_library", None)
    with pytest.raises(ImportError, match="slow_library"):
        import_deferred("its_user")
