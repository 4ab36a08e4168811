"""What the code says to its user. Importing this costs nothing, so the plugin can do it while loading."""

from collections.abc import Callable, Sequence
from contextvars import ContextVar
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .core.arrays import Bools

_translate: Callable[[str], str] = str

compile_watchers: list[Callable[[], None]] = []
"""Each is called whenever numba starts to compile a kernel, which only happens on a first run."""

is_cancelled: ContextVar[Callable[[], bool]] = ContextVar("is_cancelled", default=lambda: False)
"""Whether the run that this thread works for is cancelled. It is asked while the thread waits for the compiler."""


class InputError(ValueError):
    """The input cannot be used. The message names the cause and the way out, and is shown as it is.

    The message is translated and filled in as `tr` does: `InputError("No field '{name}'.", name=name)`.
    """

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(tr(message, **values))


class RowError(InputError):
    """Some rows cannot be used. `rows` marks them, so that a caller can name them its own way."""

    def __init__(self, rows: "Bools", problem: str) -> None:
        super().__init__(
            tr("{count} row(s) (first: {row}): {problem}", count=rows.sum(), row=rows.argmax(), problem=problem)
        )
        self.rows = rows
        self.problem = problem


class CancelledError(Exception):
    """The user cancelled the run."""


def tr(text: str, /, **values: object) -> str:
    """Translate `text`, a string literal, then fill its `{fields}` from `values`."""
    text = _translate(text)
    return text.format(**values) if values else text


def require_one_of(text: str, known: Sequence[str]) -> None:
    if text not in known:
        raise InputError("'{text}' is not one of: {known}.", text=text, known=", ".join(known))


def set_translator(translate: Callable[[str], str]) -> None:
    """Send every message through `translate`; the provider passes Qt's."""
    global _translate
    _translate = translate
