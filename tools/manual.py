"""Builds the manual as HTML that needs no network, beside its Markdown: `python tools/manual.py`.

A formula is an indented block of plain text, in which `x_ij` has a subscript and `e^(-x)` a power.
"""

from __future__ import annotations

import posixpath
import re
import runpy
import sys
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

import jinja2
from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.anchors import anchors_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

TOOLS = Path(__file__).resolve().parent
HELP = TOOLS.parent / "help"

_COLOURED = {"python": "python", "py": "python", "sh": "bash", "bash": "bash", "json": "json"}
_INDEX = re.compile(r"(?<=[^\W_])_([^\W_]+)|\^(\([^()]*\)|[^\W_]+)")


@dataclass(frozen=True)
class Manual:
    files: dict[str, str]
    """Each page's HTML, by its path below help/."""
    faults: list[str]
    """Links and pictures that lead nowhere, and pages that the index does not list."""


def guides() -> dict[str, str]:
    """The Markdown of each written page, by its name."""
    return {file.stem: file.read_text(encoding="utf-8") for file in sorted(HELP.glob("*.md"))}


def examples(text: str) -> list[tuple[int, str]]:
    """The first line number and the code of each block fenced as `python`."""
    blocks = [token for token in _markdown().parse(text) if token.type == "fence" and token.info.strip() == "python"]
    return [(block.map[0] + 2, block.content) for block in blocks if block.map]


def build(written: Mapping[str, str] | None = None) -> Manual:
    runpy.run_path(str(TOOLS / "headless.py"))["import_checkout"]()
    from entropia.processing.translation import use_language
    from entropia.tools.headless import start_qgis
    from entropia.tools.reference import reference_pages, title

    start_qgis()
    use_language("en")
    written = written or guides()
    texts = {**written, **reference_pages(written)}
    markdown = _markdown()
    pages = {name: markdown.parse(text) for name, text in texts.items()}
    contents = _contents(pages["index"], set(written))
    listed = {name for names in contents.values() for name in names}
    faults = [f"index.md does not list {name}.md" for name in written if name not in listed]
    faults += _resolve_links(pages)
    contents["Reference"] = [*contents.get("Reference", []), "reference/index"]

    template = jinja2.Template((TOOLS / "manual.html").read_text(encoding="utf-8"), autoescape=True)
    shared = {
        "contents": contents,
        "titles": {name: re.sub(r"[\\`]", "", title(text)) for name, text in texts.items()},
        "code_style": HtmlFormatter(style="friendly", nobackground=True).get_token_style_defs("pre"),
    }
    files = {
        f"{name}.html": template.render(
            name=name, up="../" * name.count("/"), body=markdown.renderer.render(tokens, markdown.options, {}), **shared
        )
        for name, tokens in pages.items()
    }
    return Manual(files, faults)


def _markdown() -> MarkdownIt:
    markdown = MarkdownIt("commonmark", {"highlight": _coloured}).enable("table").use(anchors_plugin, max_level=4)
    markdown.add_render_rule("code_block", _formula)
    return markdown


def _coloured(code: str, language: str, _: str) -> str:
    if language not in _COLOURED:
        return ""
    return highlight(code, get_lexer_by_name(_COLOURED[language]), HtmlFormatter(nowrap=True))


def _formula(_: Any, tokens: list[Token], index: int, *__: Any) -> str:
    def raised_or_lowered(match: re.Match[str]) -> str:
        return f"<sub>{match[1]}</sub>" if match[1] else f"<sup>{match[2].strip('()')}</sup>"

    return f'<div class="formula">{_INDEX.sub(raised_or_lowered, escape(tokens[index].content))}</div>\n'


def _links(tokens: list[Token]) -> Iterator[tuple[Token, str]]:
    """Each link and picture, with the attribute that holds its address."""
    for token in tokens:
        for child in token.children or ():
            if child.type in ("link_open", "image"):
                yield child, "src" if child.type == "image" else "href"


def _contents(index: list[Token], names: set[str]) -> dict[str, list[str]]:
    """The side bar: the pages that the index links to, each under the first heading where it does."""
    contents, heading, unseen = {"": ["index"]}, "", names - {"index"}
    for position, token in enumerate(index):
        if token.type == "heading_open" and token.tag == "h2":
            heading = index[position + 1].content
        for link, attribute in _links([token]):
            name = urlsplit(str(link.attrs[attribute])).path.removesuffix(".md")
            if heading and name in unseen:
                unseen.remove(name)
                contents.setdefault(heading, []).append(name)
    return contents


def _resolve_links(pages: Mapping[str, list[Token]]) -> list[str]:
    """Point the links at the built pages, and give the faults. A link to a file outside help/ becomes plain text."""
    anchors = {name: {token.attrGet("id") for token in tokens} for name, tokens in pages.items()}
    faults = []
    for name, tokens in pages.items():
        for link, attribute in _links(tokens):
            address = urlsplit(str(link.attrs[attribute]))
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(address.path)))
            page = path.removesuffix(".md") if address.path else name
            if address.scheme:
                sound = link.type != "image"
            elif page in pages:
                sound = not address.fragment or unquote(address.fragment) in anchors[page]
                link.attrs[attribute] = address._replace(path=re.sub(r"\.md$", ".html", address.path)).geturl()
            else:
                sound = (HELP / path).exists() and not (link.type == "image" and path.startswith(".."))
                if path.startswith(".."):
                    del link.attrs[attribute]
            if not sound:
                faults.append(f"{name}.md points to {address.geturl()}, which is not in the manual")
    return faults


if __name__ == "__main__":
    manual = build()
    (HELP / "reference").mkdir(exist_ok=True)
    for file, page in manual.files.items():
        (HELP / file).write_text(page, encoding="utf-8")
    print(f"Wrote {len(manual.files)} pages. Open {HELP / 'index.html'}", *manual.faults, sep="\n")
    sys.exit(bool(manual.faults))
