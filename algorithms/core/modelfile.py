"""The envelope of every saved model: JSON with `format` and `version` keys. Loading one never runs code."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from ..messages import InputError, tr

Model = TypeVar("Model")

MAX_BYTES = 256 * 2**20


@dataclass(frozen=True)
class Format(Generic[Model]):
    """One kind of model file. `parse` builds the model from the file's keys, of this or any earlier `version`."""

    name: str
    version: int
    parse: Callable[[dict[str, Any]], Model]

    def save(self, path: str | Path, content: Mapping[str, Any]) -> None:
        document = {"format": self.name, "version": self.version, **content}
        text = json.dumps(document, ensure_ascii=False, allow_nan=False, indent=1)
        Path(path).write_text(text + "\n", encoding="utf-8")


def load_model(path: str | Path, *formats: Format[Model]) -> Model:
    """Read a model file that has one of `formats`."""
    path = Path(path)
    document = _read_json(path)
    found = document.get("format") if isinstance(document, dict) else None
    match = next((known for known in formats if known.name == found), None)
    if match is None:
        raise InputError(
            "'{file}' is not the right kind of model: its format is '{found}', and this step needs '{needed}'.",
            file=path.name,
            found=found or "?",
            needed="' / '".join(known.name for known in formats),
        )
    try:
        if document["version"] <= match.version:
            return match.parse(document)
    except (LookupError, TypeError, ValueError, AttributeError, OverflowError) as error:
        raise _damaged(path, error) from error
    raise InputError("'{file}' was saved by a newer Entropia. Update the plugin to open it.", file=path.name)


def _read_json(path: Path) -> Any:
    if not path.is_file():
        raise InputError("The model file '{file}' does not exist.", file=path)
    if path.stat().st_size > MAX_BYTES:
        raise InputError(
            "'{file}' is over the limit of {limit} MB for a model file.", file=path.name, limit=MAX_BYTES >> 20
        )
    try:
        return json.loads(path.read_bytes(), parse_int=_whole_number)
    except (ValueError, RecursionError) as error:
        raise _damaged(path, error) from error


def _whole_number(digits: str) -> int | float:
    """One that does not fit into 64 bits becomes a float, since numpy 1 would make an array of objects of it."""
    return int(digits) if len(digits) < 19 else float(digits)


def _damaged(path: Path, error: Exception) -> InputError:
    cause = tr("{key} is missing", key=error) if isinstance(error, KeyError) else error
    return InputError(
        "'{file}' is damaged or is no model file ({cause}). Save the model again.", file=path.name, cause=cause
    )
