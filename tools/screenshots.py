"""Takes the manual's pictures of the workbench and the example models: `python tools/screenshots.py`.

It needs xvfb-run and a Chinese font. The workbench's pictures come from the walk that its test takes.
"""

import runpy
import tempfile
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "help" / "images"

_STEPS = ("data", "distribution", "explore", "trend", "covariance", "estimate", "validate", "sample", "point")
_LANGUAGES = {"en": "", "zh-Hans": "-zh"}


def take(folder: Path) -> None:
    runpy.run_path(str(ROOT / "tools" / "headless.py"))["import_checkout"]()
    from entropia.tools import headless, package

    package.build(folder / "entropia.zip")
    for language, suffix in _LANGUAGES.items():
        headless.qgis_desktop(folder, ROOT / "test" / "ui" / "walk_workbench.py", "--lang", language, xvfb=True)
        for step in _STEPS:
            _keep(folder / f"{step}.png", f"workbench-{step}{suffix}.png")
        for exported in ("model.json", "study.py"):
            (folder / exported).unlink()
        headless.qgis_desktop(folder, ROOT / "tools" / "picture_models.py", "--lang", language, xvfb=True)
        for picture in [*folder.glob("example*.png")] if language == "en" else [folder / "example-dialog.png"]:
            _keep(picture, f"{picture.stem}{suffix}.png")


def _keep(picture: Path, name: str) -> None:
    image = Image.open(picture).convert("RGB")
    if picture.stem not in ("estimate", "point"):  # a palette would cut their maps into bands
        image = image.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE)
    image.save(IMAGES / name, optimize=True)


if __name__ == "__main__":
    # Not in the temporary folder, or QGIS marks the samples as temporary layers.
    with tempfile.TemporaryDirectory(prefix="entropia-pictures-", dir=Path.home()) as scratch:
        take(Path(scratch))
