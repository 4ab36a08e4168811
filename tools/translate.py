"""Keeps resources/i18n in step with the code: `python tools/translate.py [NEW_LOCALE ...]`.

It gathers every `tr("...")` into each language's .ts file, keeps the translations there, and compiles the .qm file
that the plugin loads. Qt Linguist edits the .ts files. Qt's own extractor would file each text under its class, where
the plugin has one context.
"""

from __future__ import annotations

import ast
import subprocess
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from string import Formatter
from xml.etree import ElementTree
from xml.etree.ElementTree import Element, SubElement

ROOT = Path(__file__).resolve().parents[1]
FOLDER = ROOT / "resources" / "i18n"
CONTEXT = "Entropia"


@dataclass(frozen=True)
class Translation:
    text: str = ""
    comment: str = ""
    finished: bool = False


def calls() -> Iterator[tuple[str, ast.Call]]:
    """Each call of `tr` in the plugin, and each `InputError` with a text of its own, with its file."""
    for file in sorted(file for top in ("algorithms", "processing", "ui") for file in (ROOT / top).rglob("*.py")):
        nodes = ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        found = [node for node in nodes if isinstance(node, ast.Call) and _translates(node)]
        for call in sorted(found, key=lambda node: (node.lineno, node.col_offset)):
            yield file.relative_to(ROOT).as_posix(), call


def _translates(call: ast.Call) -> bool:
    name = getattr(call.func, "id", "")
    return name == "tr" or (name == "InputError" and (bool(call.keywords) or isinstance(call.args[0], ast.Constant)))


def sources() -> dict[str, str]:
    """Every text to translate, with the first file that has it."""
    texts: dict[str, str] = {}
    for file, call in calls():
        if isinstance(call.args[0], ast.Constant):
            texts.setdefault(str(call.args[0].value), file)
    return texts


def placeholders(text: str) -> set[tuple[str, str | None, str | None]]:
    """The `{fields}` of a text, each with its format and conversion."""
    return {(name, form, conversion) for _, name, form, conversion in Formatter().parse(text) if name is not None}


def read(file: Path) -> dict[str, Translation]:
    return {
        message.findtext("source", ""): Translation(
            message.findtext("translation", ""),
            message.findtext("translatorcomment", ""),
            message.find("translation[@type]") is None,
        )
        for message in ElementTree.parse(file).iter("message")
    }


def write(file: Path, texts: Mapping[str, str], known: Mapping[str, Translation]) -> None:
    """Write the .ts file of `texts`. A translation whose text has left the code stays, as Qt's "vanished"."""
    root = Element("TS", version="2.1", language=file.stem.removeprefix("entropia_"), sourcelanguage="en")
    context = SubElement(root, "context")
    SubElement(context, "name").text = CONTEXT
    for text in [*texts, *(text for text in known if text not in texts and known[text].text)]:
        translation, message = known.get(text, Translation()), SubElement(context, "message")
        if text in texts:
            SubElement(message, "location", filename=f"../../{texts[text]}")
        SubElement(message, "source").text = text
        if translation.comment:
            SubElement(message, "translatorcomment").text = translation.comment
        state = "vanished" if text not in texts else "" if translation.finished else "unfinished"
        SubElement(message, "translation", {"type": state} if state else {}).text = translation.text
    ElementTree.indent(root, " ")
    body = ElementTree.tostring(root, encoding="unicode")
    file.write_text(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n', encoding="utf-8")


def update(file: Path, texts: Mapping[str, str]) -> int:
    """Refresh one language and compile it, leaving out what is unfinished. Gives the number of texts translated."""
    known = read(file) if file.exists() else {}
    write(file, texts, known)
    subprocess.run(["lrelease", "-silent", "-nounfinished", str(file), "-qm", str(file.with_suffix(".qm"))], check=True)
    return sum(known.get(text, Translation()).finished for text in texts)


if __name__ == "__main__":
    everything = sources()
    FOLDER.mkdir(exist_ok=True)
    for language in sorted({*FOLDER.glob("*.ts"), *(FOLDER / f"entropia_{name}.ts" for name in sys.argv[1:])}):
        print(f"{language.name}: {update(language, everything):,} of {len(everything):,} texts are translated.")
