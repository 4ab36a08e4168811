"""The reference pages of the manual, written as Markdown from what the provider declares."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from html import unescape
from typing import Any

from qgis.core import Qgis, QgsApplication

from entropia.processing.manual import reference_page

_UNBOUNDED = 2**31 - 1


def reference_pages(guides: Mapping[str, str]) -> dict[str, str]:
    """Each page's text by its name. An algorithm's page links to those of the `guides` that speak of it."""
    provider = QgsApplication.processingRegistry().providerById("entropia")
    algorithms = sorted((algorithm.create() for algorithm in provider.algorithms()), key=lambda one: one.displayName())
    pages = {reference_page(algorithm.name()): _page(algorithm, guides) for algorithm in algorithms}
    return {"reference/index": _index(algorithms), **pages}


def _index(algorithms: list[Any]) -> str:
    parts = ["# Algorithm reference", "The groups are those under Entropia in the Processing Toolbox."]
    for group in sorted({algorithm.group() for algorithm in algorithms}, key=lambda name: ("BME" not in name, name)):
        rows = [
            (f"[{_plain(one.displayName())}](../{reference_page(one.name())}.md)", f"`{one.name()}`", _summary(one)[0])
            for one in algorithms
            if one.group() == group
        ]
        parts += [f"## {_plain(group)}", _table(("Algorithm", "Id", "What it does"), rows)]
    return "\n\n".join(parts)


def _page(algorithm: Any, guides: Mapping[str, str]) -> str:
    parts = [f"# {_plain(algorithm.displayName())}", f"`{algorithm.id()}` · {_plain(algorithm.group())}"]
    parts += _summary(algorithm)
    name = re.escape(algorithm.name())
    mention = re.compile(rf"entropia:{name}\b|`{name}`|\*\*{re.escape(algorithm.displayName())}\*\*")
    counts = {page: len(mention.findall(text)) for page, text in guides.items()}
    related = sorted(filter(counts.get, guides), key=lambda page: -counts[page])
    if related:
        parts.append("In the manual: " + " · ".join(f"[{title(guides[page])}](../{page}.md)" for page in related))

    definitions = [one for one in algorithm.parameterDefinitions() if not _has(one, "Hidden")]
    inputs = [one for one in definitions if not one.isDestination()]
    sections = {
        "Parameters": [one for one in inputs if not _has(one, "Advanced")],
        "Advanced parameters": [one for one in inputs if _has(one, "Advanced")],
        "Outputs": [one for one in definitions if one.isDestination()],
    }
    for heading, members in sections.items():
        if members:
            rows = [(_label(one), _kind(one), _meaning(one)) for one in members]
            parts += [f"## {heading}", _table(("Label and name", "Type", "Meaning"), rows)]
    values = [one for one in algorithm.outputDefinitions() if algorithm.parameterDefinition(one.name()) is None]
    if values:
        kinds = [(_label(one), one.type().removeprefix("output")) for one in values]
        parts += ["## Further results", _table(("Label and name", "Type"), kinds)]
    return "\n\n".join([*parts, "[Scripting](../scripting.md) shows how to pass these names from Python or a shell."])


def title(page: str) -> str:
    return page.partition("\n")[0].removeprefix("# ")


def _has(definition: Any, flag: str) -> bool:
    return bool(definition.flags() & getattr(Qgis.ProcessingParameterFlag, flag))


def _summary(algorithm: Any) -> list[str]:
    paragraphs = re.findall("<p>(.*?)</p>", algorithm.shortHelpString(), re.DOTALL)
    texts = [unescape(re.sub("<[^>]*>", "", paragraph)).strip() for paragraph in paragraphs]
    return [_plain(text) for text in texts if text] or [_plain(algorithm.shortDescription())]


def _label(definition: Any) -> str:
    return f"**{_plain(definition.description())}**<br>`{definition.name()}`"


def _kind(definition: Any) -> str:
    facts = [QgsApplication.processingRegistry().parameterType(definition.type()).name()]
    default = definition.defaultValue()
    if definition.type() == "number":
        whole = definition.dataType() == Qgis.ProcessingNumberParameterType.Integer
        facts = ["Integer" if whole else "Number"]
        limits = {"at least": definition.minimum(), "at most": definition.maximum()}
        facts += [f"{word} {limit:,.10g}" for word, limit in limits.items() if abs(limit) < _UNBOUNDED]
    elif definition.type() == "field" and definition.parentLayerParameterName():
        facts = [f"{'Fields' if definition.allowMultiple() else 'Field'} of `{definition.parentLayerParameterName()}`"]
    if definition.isDestination():
        facts.append("ticked in the dialog" if definition.createByDefault() else "on request")
    elif isinstance(default, str | int | float | list) and default != "":
        facts.append(f"default `{default}`")
    else:
        facts.append("optional" if _has(definition, "Optional") else "**required**")
    return "<br>".join(facts)


def _meaning(definition: Any) -> str:
    options = definition.options() if definition.type() == "enum" else []
    return "<br>".join([_plain(definition.help()), *(f"`{n}` {_plain(label)}" for n, label in enumerate(options))])


def _plain(text: str) -> str:
    """Text that Markdown leaves as it is."""
    return re.sub(r"([\\`*_\[\]<>|&$#~])", r"\\\1", " ".join(text.split()))


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ("---",) * len(header), *rows))
