"""Delimited text read directly, since a GBIF download is tab-separated and unquoted whatever its name says.

Read as an ordinary CSV, one stray quotation mark in a locality swallows the records that follow it.
"""

from __future__ import annotations

import csv
import io
import re
import zipfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

import numpy as np

from ...algorithms.arrays import Ints
from ...algorithms.messages import InputError, tr
from ...algorithms.runner import Runner
from ..layers.raster_stack import name_key

SUFFIXES = (".csv", ".tsv", ".txt")
_LINES_JUDGED = 60
_ROWS_AT_ONCE = 20_000
_FRACTION = re.compile(r"-?\d+([.,])(?:\d{1,2}|\d{4,})")
_GROUPED = r"-?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)"


@dataclass(frozen=True)
class TextTable:
    """The layout of a file: its `header` stands after `skipped` rows of titles."""

    path: Path
    header: list[str]
    skipped: int
    separator: str
    quoted: bool
    decimal_comma: bool

    @classmethod
    def of(cls, path: Path, expected: Collection[str]) -> TextTable:
        """The header is the row that has most of the `expected` names, or else the first that is not empty."""
        with _opened(path) as stream:
            lines = list(islice(stream, _LINES_JUDGED))
            start = "".join(lines).lower()
            quoted = not ("\t" in start and "decimallatitude" in start.replace('"decimallatitude', ""))
            splits = {mark: list(csv.reader(lines, delimiter=mark, quoting=_quoting(quoted))) for mark in "\t;,|"}
        keys = {name_key(name) for name in expected}
        likeness = {
            (mark, place): (len(keys & {*map(name_key, row)}), -place, len(row))
            for mark, rows in splits.items()
            for place, row in enumerate(rows)
            if "".join(row).strip()
        }
        if not likeness or "\0" in start:
            raise InputError(tr("'{file}' is empty, or is not text in UTF-8. Save it as CSV UTF-8.", file=path.name))
        separator, skipped = max(likeness, key=likeness.__getitem__)
        header: list[str] = []
        for place, cell in enumerate(splits[separator][skipped], 1):
            name = cell.strip() or f"field_{place}"
            header.append(f"{name}_{place}" if name.casefold() in map(str.casefold, header) else name)
        marks = {found[1] for row in splits[separator] for cell in row if (found := _FRACTION.fullmatch(cell.strip()))}
        return cls(path, header, skipped, separator, quoted, marks == {","})

    def read(
        self, names: Collection[str], numbers: Collection[str], runner: Runner
    ) -> tuple[Ints, dict[str, np.ndarray]]:
        """The number of each row that is not empty, and the columns `names`: texts with None for blank, or floats
        for those of `numbers` that hold nothing else."""
        import pandas as pd

        parts = []
        with _opened(self.path) as stream:
            for chunk in pd.read_csv(
                stream,
                sep=self.separator,
                quoting=_quoting(self.quoted),
                skiprows=self.skipped + 1,
                names=[*self.header, ""],  # one more, to catch a row that is too long
                index_col=False,
                dtype={name: object for name in [*self.header, ""] if name not in numbers or self.decimal_comma},
                keep_default_na=False,
                na_values=[""],
                float_precision="round_trip",
                low_memory=False,
                chunksize=_ROWS_AT_ONCE,
            ):
                runner.check()
                if (overlong := chunk[""].notna()).any():
                    raise ValueError(tr("row {row} has more cells than the header", row=overlong.idxmax() + 1))
                parts.append(chunk.loc[chunk.notna().any(axis=1), list(names)])
        frame = pd.concat(parts)
        for name in frame if self.decimal_comma else ():  # then 1.500 is fifteen hundred
            if frame[name].str.fullmatch(_GROUPED, na=True).all():
                frame[name] = frame[name].str.replace(".", "", regex=False)
        columns = {
            name: column.to_numpy(float) if column.dtype.kind in "iuf" else column.to_numpy(object, na_value=None)
            for name, column in frame.items()
        }
        return frame.index.to_numpy(np.int64) + 1, columns


def _quoting(quoted: bool) -> Any:
    return csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE


@contextmanager
def _opened(path: Path) -> Iterator[TextIO]:
    """The text of a file, or of the occurrences in a GBIF archive."""
    try:
        if path.suffix.lower() != ".zip":
            with path.open(encoding="utf-8-sig", errors="replace") as stream:
                yield stream
            return
        with zipfile.ZipFile(path) as archive:
            tables = [item for item in archive.infolist() if item.filename.lower().endswith(SUFFIXES)]
            if not tables:
                raise ValueError(tr("the archive holds no table"))
            member = max(tables, key=lambda item: (item.filename == "occurrence.txt", item.file_size))
            with io.TextIOWrapper(archive.open(member), encoding="utf-8-sig", errors="replace") as stream:
                yield stream
    except InputError:
        raise
    except (ValueError, csv.Error, zipfile.BadZipFile) as error:
        raise InputError(
            tr(
                "'{file}' cannot be read as a table ({cause}). Correct it, or download it again.",
                file=path.name,
                cause=str(error).strip(),
            )
        ) from error
