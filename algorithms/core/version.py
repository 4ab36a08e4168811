"""The version, which stands in the plugin's metadata."""

from functools import cache
from pathlib import Path


@cache
def version() -> str:
    lines = (Path(__file__).parents[2] / "metadata.txt").read_text(encoding="utf-8").splitlines()
    return next(line for line in lines if line.startswith("version=")).removeprefix("version=")
