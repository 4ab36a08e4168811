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
from itertools import islice, pairwise
from pathlib import Path
from typing import TextIO

import numpy as np

from ....algorithms.core.arrays import Ints
from ....algorithms.messages import InputError, tr
from ....algorithms.runner import Runner
from ...call import Call
from .encoding import Encoding
from .text_layout import TextLayout, ends_in_totals, find_layout, quoting

SUFFIXES = (".csv", ".tsv", ".txt")
_UNQUOTED_EXPORT = re.compile(r'(?<!")(decimallatitude|sampling event identifier)')  # GBIF and eBird
LINES_JUDGED = 60
_CHARACTERS_AT_ONCE = 2**18
_ROWS_AT_ONCE = 20_000
_GROUPED = r"-?(?:\d+|[1-9]\d{0,2}(?:\.\d{3})+)"


@dataclass(frozen=True)
class TextTable:
    path: Path
    name: str
    encoding: Encoding
    layout: TextLayout
    quoted: bool
    totals: bool
    """Whether the last row holds totals."""
    padded: bool
    """Whether it has NUL characters, as fixed-width exports leave. GDAL drops the rest of such a line."""

    @classmethod
    def of(cls, path: Path, expected: Collection[str], encoding: Encoding, runner: Runner) -> TextTable:
        """The `expected` names help to find the header."""
        lines, last, padded = scan(path, encoding, runner)
        start = "".join(lines).lower()
        quoted = not ("\t" in start and _UNQUOTED_EXPORT.search(start))
        with _readable(path):
            layout = find_layout(lines, expected, quoted)
        if layout is None:
            raise InputError("'{file}' is empty.", file=path.name)
        return cls(path, path.name, encoding, layout, quoted, ends_in_totals(lines, last), padded)

    def explain(self, run: Call) -> None:
        """Log the rows that are not read as data."""
        if self.layout.skipped:
            run.log(
                tr(
                    "'{file}': {count} row(s) above the header are passed over.",
                    file=self.name,
                    count=self.layout.skipped,
                )
            )
        for row in self.layout.units:
            cells = ", ".join(filter(None, row))
            run.log(
                tr(
                    "'{file}': a row under the header is taken as units, and passed over: {cells}",
                    file=self.name,
                    cells=cells,
                )
            )
        if self.totals:
            run.log(tr("The last row of '{layer}' holds totals, and is left out.", layer=self.name))

    def rows(self) -> Iterator[list[str]]:
        """The header and each row of data."""
        yield self.layout.header
        with _opened(self.path, self.encoding) as stream:
            lines = (line.replace("\0", "") for line in stream)
            rows = csv.reader(lines, delimiter=self.layout.separator, quoting=quoting(self.quoted))
            filled = (row for row in islice(rows, self.layout.first_data_row, None) if "".join(row).strip())
            yield from (row for row, _ in pairwise(filled)) if self.totals else filled

    def read(
        self, names: Collection[str], numbers: Collection[str], runner: Runner
    ) -> tuple[Ints, dict[str, np.ndarray]]:
        """The number of each row that is not empty, and the columns `names`: texts with None for blank, or floats
        for those of `numbers` that hold nothing else."""
        import pandas as pd

        parts = []
        with _opened(self.path, self.encoding) as stream:
            for chunk in pd.read_csv(
                stream,
                sep=self.layout.separator,
                quoting=quoting(self.quoted),
                skiprows=self.layout.first_data_row,
                names=[*self.layout.header, ""],  # one more, to catch a row that is too long
                index_col=False,
                dtype={name: object for name in self.layout.header if name not in numbers or self.layout.decimal_comma},
                keep_default_na=False,
                na_values=[""],
                float_precision="round_trip",
                low_memory=False,
                chunksize=_ROWS_AT_ONCE,
            ):
                runner.check()
                if (overlong := chunk[""].notna()).any():
                    raise ValueError(tr("row {row} has more cells than the header", row=overlong.idxmax() + 1))
                full = chunk[self.layout.header[-1]].notna().all()  # so no row is empty
                parts.append((chunk if full else chunk.dropna(how="all"))[list(names)])
        frame = pd.concat(parts).iloc[: -1 if self.totals else None].copy()
        for name in frame if self.layout.decimal_comma else ():  # then 1.500 is fifteen hundred
            if frame[name].str.fullmatch(_GROUPED, na=True).all():
                frame[name] = frame[name].str.replace(".", "", regex=False)
        columns = {
            name: column.to_numpy(float) if column.dtype.kind in "iuf" else column.to_numpy(object, na_value=None)
            for name, column in frame.items()
        }
        return frame.index.to_numpy(np.int64) + 1, columns


def scan(path: Path, encoding: Encoding, runner: Runner) -> tuple[list[str], list[str], bool]:
    """The first lines, the last ones, and whether there is a NUL. A file in another encoding is refused."""
    with _opened(path, encoding) as stream:
        lines = list(islice(stream, LINES_JUDGED))
        before, last = "", "".join(lines)
        if 3 * last.count("\0") > len(last):  # as UTF-16 has
            raise encoding.mismatch(path.name)
        padded = "\0" in last
        while more := stream.read(_CHARACTERS_AT_ONCE):
            runner.check()
            before, last, padded = last, more, padded or "\0" in more
    return [line.replace("\0", "") for line in lines], (before + last).splitlines()[-LINES_JUDGED:], padded


@contextmanager
def _opened(path: Path, encoding: Encoding) -> Iterator[TextIO]:
    """The text of a file, or of the occurrences in a GBIF archive."""
    with _readable(path), encoding.decoding(path.name):
        if path.suffix.lower() != ".zip":
            with path.open(encoding=encoding.codec) as stream:
                yield stream
            return
        with zipfile.ZipFile(path) as archive:
            tables = [item for item in archive.infolist() if item.filename.lower().endswith(SUFFIXES)]
            if not tables:
                raise ValueError(tr("the archive holds no table"))
            member = max(tables, key=lambda item: (item.filename == "occurrence.txt", item.file_size))
            with io.TextIOWrapper(archive.open(member), encoding=encoding.codec) as stream:
                yield stream


@contextmanager
def _readable(path: Path) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except (ValueError, csv.Error, zipfile.BadZipFile) as error:
        raise InputError(
            "'{file}' cannot be read as a table ({cause}). Correct it, or download it again.",
            file=path.name,
            cause=str(error).strip(),
        ) from error
