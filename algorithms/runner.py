"""Long work is a list of independent chunks. The runner owns their threads, progress and cancelling."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from .messages import CancelledError, is_cancelled

Chunk = TypeVar("Chunk")
Result = TypeVar("Result")

POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Runner:
    """Runs chunks on `threads` threads, tells `progress` the share done (0 to 1), and stops when `cancelled`.

    >>> list(Runner().map(abs, [-1, 2, -3]))
    [1, 2, 3]
    """

    threads: int = field(default_factory=lambda: os.cpu_count() or 1)
    progress: Callable[[float], None] = lambda share: None
    cancelled: Callable[[], bool] = lambda: False
    client: Any = None
    """A `distributed.Client`, to whose cluster `spread` sends its chunks."""

    def part(self, start: float, end: float) -> Runner:
        """The runner for one stage of a job, whose progress covers `start` to `end` of this one's."""
        return replace(self, progress=lambda share: self.progress(start + share * (end - start)))

    def inner(self) -> Runner:
        """The runner for work inside a chunk: one thread and no progress of its own, but it can be cancelled."""
        return Runner(threads=1, cancelled=self.cancelled)

    def check(self, share: float | None = None) -> None:
        """Raise `CancelledError` if the user has cancelled, and report `share` if given."""
        if self.cancelled():
            raise CancelledError
        if share is not None:
            self.progress(share)

    def map(self, work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> Iterator[Result]:
        """Yield `work(chunk)` for each chunk, in order. Only a few results are held at a time.

        A running chunk is never interrupted, so keep each well under a second or have it call `check`.
        """
        self.check()
        results = self._threaded(work, chunks) if self.threads > 1 and len(chunks) > 1 else map(work, chunks)
        yield from self._counted(results, len(chunks))

    def spread(self, work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> Iterator[Result]:
        """Like `map`, but on the cluster if there is one. `work` may run on a copy of all that it holds."""
        if self.client is None:
            return self.map(work, chunks)
        from .core.cluster import results_of

        return self._counted(results_of(work, chunks, self), len(chunks))

    def _counted(self, results: Iterator[Result], count: int) -> Iterator[Result]:
        try:
            for done, result in enumerate(results, 1):
                self.check(done / count)
                yield result
        finally:
            if isinstance(results, Generator):
                results.close()  # stops its threads or tasks now, not when the error that ended it is forgotten

    def _threaded(self, work: Callable[[Chunk], Result], chunks: Sequence[Chunk]) -> Iterator[Result]:
        pool = ThreadPoolExecutor(self.threads, "entropia", is_cancelled.set, (self.cancelled,))
        pending: deque[Future[Result]] = deque()
        try:
            for chunk in chunks:
                pending.append(pool.submit(work, chunk))
                if len(pending) > 2 * self.threads:
                    yield self.result(pending.popleft())
            while pending:
                yield self.result(pending.popleft())
        finally:
            pool.shutdown(cancel_futures=True)

    def aside(self, work: Callable[[], Result], thread_name: str) -> Result:
        """Do work that cannot be interrupted on another thread. A cancel ends the wait, and the work is finished."""
        pool = ThreadPoolExecutor(1, thread_name)
        future = pool.submit(work)
        pool.shutdown(wait=False)
        return self.result(future)

    def result(self, future: Future[Result]) -> Result:
        """Wait for a future, unless the user cancels."""
        while not wait([future], POLL_SECONDS).done:
            self.check()
        return future.result()


def slices(count: int, size: int) -> list[slice]:
    """Cut `range(count)` into chunks of at most `size`."""
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
