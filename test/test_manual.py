"""The manual: its examples run, its links lead somewhere, and its reference is complete."""

import gc
from pathlib import Path
from urllib.request import url2pathname

import pytest

from entropia.tools import manual

# The examples of each released manual are kept as they were, since users' scripts follow them.
PAGES = [*sorted(manual.HELP.glob("*.md")), *sorted(Path(__file__).with_name("released").glob("manual-*/*.txt"))]
EXAMPLES = {page: blocks for page in PAGES if (blocks := manual.examples(page.read_text(encoding="utf-8")))}


@pytest.fixture(scope="module")
def built(qgis_app):
    return manual.build()


@pytest.mark.parametrize("page", EXAMPLES, ids=lambda page: f"{page.parent.name}/{page.stem}")
def test_examples_run(page, qgis_app, tmp_path, monkeypatch):
    """A page's blocks run in order, in one namespace and an empty folder. A traceback gives the line of the page."""
    from qgis.core import QgsProject

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("OGR_SQLITE_JOURNAL", "DELETE")  # or QGIS rewrites the header of each sample that it opens
    namespace = {"__name__": "__main__"}
    try:
        for line, code in EXAMPLES[page]:
            exec(compile("\n" * (line - 1) + code, page, "exec"), namespace)
    finally:
        # Layers write their sidecar files as they go, so they must go before the working folder is left.
        QgsProject.instance().clear()
        namespace.clear()
        gc.collect()


def test_every_link_and_picture_leads_somewhere_and_the_index_lists_every_page(built):
    assert built.faults == []


def test_the_link_check_finds_each_kind_of_fault(qgis_app):
    index = "# Start\n## Pages\n[a](scripting.md#there) [b](scripting.md#gone) [c](lost.md) ![d](images/lost.png)"
    index += " [e](../LICENSE) ![f](https://example.invalid/f.png)"
    result = manual.build({"index": index, "scripting": "# Page\n## There", "stray": "# Stray"})
    assert [fault.split()[3].rstrip(",") for fault in result.faults[1:]] == [
        "scripting.md#gone",
        "lost.md",
        "images/lost.png",
        "https://example.invalid/f.png",
    ]
    assert result.faults[0] == "index.md does not list stray.md"
    assert '<a href="scripting.html#there">a</a>' in result.files["index.html"]


def test_formulas_are_typeset(qgis_app):
    text = "# Sums\n\n    Σ_j x_ij^(-b) < 1"
    page = manual.build({"index": text}).files["index.html"]
    assert "Σ<sub>j</sub> x<sub>ij</sub><sup>-b</sup> &lt; 1" in page


def test_the_reference_names_every_parameter_and_choice(built, qgis_app):
    from entropia.processing.manual import reference_page

    for algorithm in qgis_app.processingRegistry().providerById("entropia").algorithms():
        page = built.files[f"{reference_page(algorithm.name())}.html"]
        for parameter in algorithm.parameterDefinitions():
            assert f"<code>{parameter.name()}</code>" in page
            for position, option in enumerate(parameter.options() if parameter.type() == "enum" else []):
                assert f"<code>{position}</code> {option.partition(':')[0]}" in page


def test_in_a_checkout_help_opens_a_file_that_exists(qgis_app):
    address = qgis_app.processingRegistry().algorithmById("entropia:bmegrid").helpUrl()
    assert Path(url2pathname(address.removeprefix("file://"))).is_file()
