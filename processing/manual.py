"""Where the pages of the manual are."""

from pathlib import Path

FOLDER = Path(__file__).parents[1] / "help"


def page_url(page: str = "index") -> str:
    """The address of a built page. A checkout has none before `make manual`, and gets the Markdown instead."""
    files = (FOLDER / f"{page}.html", FOLDER / f"{page}.md")
    return next((file for file in files if file.is_file()), FOLDER / "index.md").as_uri()


def reference_page(algorithm_name: str) -> str:
    """The page generated for an algorithm or an example model."""
    return "reference/" + "".join(sign if sign.isalnum() else "-" for sign in algorithm_name.lower())
