"""Saves the example models as files for the Model Designer: `python tools/models.py`."""

import runpy
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]


def save(folder: Path) -> None:
    application, _ = runpy.run_path(str(ROOT / "tools" / "headless.py"))["start_qgis"]()
    from entropia.processing.examples import recipes

    folder.mkdir(exist_ok=True)
    for recipe in recipes():
        model = application.processingRegistry().createAlgorithmById(f"entropia:{recipe.name}")
        model.setHelpContent({"ALG_DESC": model.shortHelpString(), "SHORT_DESCRIPTION": model.shortDescription()})
        if not model.toFile(str(folder / f"{recipe.name}.model3")):
            raise OSError(f"{recipe.name}.model3 could not be written")


if __name__ == "__main__":
    save(ROOT / "resources" / "models")
