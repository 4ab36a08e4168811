"""Chunks on a Dask cluster. `Runner.spread` comes here when it has a client, so nothing else imports `distributed`.

What all chunks share travels once, as a worker plugin: the scheduler hands that to every worker, also to one that
joins or restarts later. A task then holds only its own chunk and depends on nothing, so any worker can take or redo it.
"""

from __future__ import annotations

import io
import pickle
import threading
import time
import uuid
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import CancelledError as LostTaskError
from concurrent.futures import Future as ThreadFuture
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from typing import Any, Protocol, TypeVar

import cloudpickle
import numpy as np
from distributed import Client, Future, KilledWorker, Reschedule, WorkerPlugin, get_worker

from ..messages import CancelledError, InputError, tr
from .version import version

Value = TypeVar("Value")

CONNECT_SECONDS = 10.0
"""How long to try for a scheduler."""

WORKER_SECONDS = 120.0
"""How long to wait while a cluster has no worker, since a lost one may be restarted."""

_POLL_SECONDS, _PARTING_SECONDS = 0.05, 0.5
_SHARED_BYTES = 2**14
_RUNNER = "runner"


class Caller(Protocol):
    """The `Runner` that sends the work."""

    @property
    def client(self) -> Any: ...

    def check(self) -> None: ...

    def result(self, future: ThreadFuture[Value]) -> Value: ...


@contextmanager
def connect(address: str, runner: Caller) -> Iterator[Client]:
    """A client of the scheduler at `address`, closed afterwards."""
    attempt = _aside(lambda: Client(address, timeout=CONNECT_SECONDS, set_as_default=False, name="entropia"))
    try:
        try:
            # Dask's own time limit does not cover a port that accepts the call and then says nothing.
            deadline = time.monotonic() + 1.5 * CONNECT_SECONDS
            while not wait([attempt], _POLL_SECONDS).done:
                runner.check()
                if time.monotonic() > deadline:
                    raise TimeoutError(tr("it does not answer"))
            client = attempt.result()
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise InputError(
                "The Dask scheduler at '{address}' cannot be reached ({cause}). Start it, or clear the address "
                "under Settings > Options > Processing > Providers > Entropia to run on this computer.",
                address=address,
                cause=error,
            ) from error
        yield client
    finally:
        attempt.add_done_callback(lambda done: done.exception() or _aside(done.result().close))


def results_of(work: Callable[[Any], Value], chunks: Sequence[Any], runner: Caller) -> Iterator[Value]:
    """Yield `work(chunk)` in order, with no more than two chunks for each of the cluster's threads under way."""
    client, watch = runner.client, _Watch(runner)
    arrays = _recurring_arrays(chunks, runner)
    places = {id(array): place for place, array in enumerate(arrays)}
    shared = _Shared(_packed((work, arrays), runner, {}), type(runner))
    pending: deque[Future] = deque()
    sending = _aside(lambda: client.register_plugin(shared))
    try:
        with _explained():
            runner.result(sending)
            for number, chunk in enumerate(chunks):
                key = f"{shared.name}-{number}"
                pending.append(client.submit(_run_chunk, shared.name, _packed(chunk, runner, places), key=key))
                while len(pending) > 2 * watch.threads():
                    yield watch.result(pending.popleft())
            while pending:
                yield watch.result(pending.popleft())
    finally:
        for future in pending:
            future.release()
        wait([_aside(lambda: (wait([sending]), client.unregister_worker_plugin(shared.name)))], _PARTING_SECONDS)


class _Watch:
    """Waits for results, and notices when the cluster has no worker left to give them."""

    def __init__(self, runner: Caller) -> None:
        self._runner, self._threads = runner, 0
        self._asked, self._last_worker = -np.inf, time.monotonic()

    def threads(self) -> int:
        now = time.monotonic()
        if now - self._asked > 1:
            self._threads, self._asked = sum(self._runner.result(_aside(self._runner.client.nthreads)).values()), now
            if self._threads:
                self._last_worker = now
            elif now - self._last_worker > WORKER_SECONDS:
                raise InputError("The Dask cluster has no worker. Start its workers, and run again.")
        return max(self._threads, 1)

    def result(self, future: Future) -> Any:
        try:
            fetching = _aside(future.result)
            while not wait([fetching], _POLL_SECONDS).done:
                self._runner.check()
                self.threads()
            return fetching.result()
        finally:
            future.release()


def _aside(call: Callable[[], Value]) -> ThreadFuture[Value]:
    """Start a call that may hang on the network, so that the user can cancel without waiting for it."""
    future: ThreadFuture[Value] = ThreadFuture()

    def run() -> None:
        try:
            future.set_result(call())
        except BaseException as error:  # noqa: BLE001 - raised again in the thread that waits
            future.set_exception(error)

    threading.Thread(target=run, name="entropia-cluster", daemon=True).start()
    return future


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except KilledWorker as error:
        raise InputError(
            "One part of the job ended several Dask workers in turn. Give the workers more memory, and run again."
        ) from error
    except (LostTaskError, OSError) as error:
        raise InputError(
            "The link to the Dask cluster was lost ({cause}). Start the cluster again.", cause=error
        ) from error
    except (ImportError, RuntimeError) as error:
        if isinstance(error, RuntimeError) and "deserializ" not in str(error):
            raise
        raise InputError(
            "The Dask cluster cannot load this job ({cause}). Its scheduler and workers need the same Entropia "
            "and Python packages as this computer.",
            cause=" ".join(str(error).split()),
        ) from error


class _Shared(WorkerPlugin):
    """What every chunk of one job needs. A worker unpacks it when its first chunk comes."""

    def __init__(self, packed: bytes, make_runner: Callable[..., Caller]) -> None:
        self.make_runner = make_runner
        self.name = f"entropia-{uuid.uuid4().hex}"
        self.packed, self.version, self.ended = packed, version(), False
        self.unpacked: tuple[Callable[[Any], Any], list[np.ndarray]] | None = None

    def setup(self, worker: Any) -> None:
        self.lock = threading.Lock()

    def teardown(self, worker: Any) -> None:
        self.ended = True

    def run(self, chunk: bytes) -> Any:
        if self.version != version():
            raise ImportError(f"Entropia {version()} ≠ {self.version}")
        runner = self.make_runner(threads=1, cancelled=lambda: self.ended)
        with self.lock:
            work, arrays = self.unpacked = self.unpacked or _unpacked(self.packed, runner, [])
            self.packed = b""
        return work(_unpacked(chunk, runner, arrays))


def _run_chunk(job: str, chunk: bytes) -> Any:
    shared: Any = get_worker().plugins.get(job)
    with suppress(CancelledError):
        if shared is not None:
            try:
                return shared.run(chunk)
            except InputError as error:
                where = tr("This was on a Dask worker, which needs the same files at the same paths as this computer.")
                raise InputError(f"{error} {where}") from None
    time.sleep(_POLL_SECONDS)
    raise Reschedule  # this worker has only just come or is closing, or the job has ended


def _packed(value: Any, runner: Caller, places: dict[int, int], seen: list[np.ndarray] | None = None) -> bytes:
    """`value` for the wire, without the arrays in `places` or any runner, which is tied to this computer's dialog.

    With `seen`, large arrays are only listed there.
    """

    class Packer(cloudpickle.Pickler):
        def persistent_id(self, part: Any) -> int | str | None:
            if seen is not None and isinstance(part, np.ndarray) and part.nbytes >= _SHARED_BYTES:
                seen.append(part)
                return 0
            return _RUNNER if isinstance(part, type(runner)) else places.get(id(part))

    stream = io.BytesIO()
    Packer(stream).dump(value)
    return stream.getvalue()


def _unpacked(packed: bytes, runner: Caller, arrays: list[np.ndarray]) -> Any:
    class Unpacker(pickle.Unpickler):
        def persistent_load(self, key: Any) -> Any:
            return runner if key == _RUNNER else arrays[key]

    return Unpacker(io.BytesIO(packed)).load()


def _recurring_arrays(chunks: Sequence[Any], runner: Caller) -> list[np.ndarray]:
    """Large arrays that several chunks hold, such as the background points of many species."""
    found: dict[int, np.ndarray] = {}
    counts: Counter[int] = Counter()
    for chunk in chunks:
        runner.check()
        seen: list[np.ndarray] = []
        _packed(chunk, runner, {}, seen)
        found |= {id(array): array for array in seen}
        counts.update({id(array) for array in seen})
    return [found[key] for key, count in counts.items() if count > 1]
