"""The Maxent part of the demo: a synthetic species on a synthetic island, and the map that recovers its niche."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
from osgeo import gdal

from entropia.processing.layers.output import styles
from entropia.processing.layers.output.styles import Style
from entropia.processing.maxent.sample import write_island


def make(folder: Path, qgis_process: Callable[..., str]) -> list[tuple[str, Path, Style]]:
    """Write the data and run Maxent. Gives the name, path and style of each layer, the top one first."""
    folder = folder.absolute()
    files, suitability, records = write_island(folder / "island"), folder / "suitability.tif", folder / "species.gpkg"
    qgis_process(
        "run",
        "entropia:maxent",
        "--",
        f"INPUT={files['occurrences']}",
        *(f"PREDICTORS={files[name]}" for name in ("temperature", "rain", "noise")),
        f"CATEGORICAL={files['soil']}",
        "JACKKNIFE=true",
        f"OUTPUT={suitability}",
        f"OUTPUT_SAMPLES={records}",
        f"OUTPUT_MODEL={folder / 'suitability.json'}",
        f"REPORT={folder / 'suitability.html'}",
    )
    cloglog, truth = (gdal.Open(str(path)).ReadAsArray() for path in (suitability, files["truth"]))
    density = -np.log1p(-cloglog[truth >= 0].astype(float))
    agreement = np.corrcoef(density, truth[truth >= 0])[0, 1]
    print(f"Maxent: the fitted density of the synthetic species correlates {agreement:.3f} with its true one.")
    return [
        ("Synthetic species: records", records, styles.categorised("status", {"used": "used"})),
        ("Synthetic species: suitability (Maxent)", suitability, styles.raster_ramp(limits=(0, 1))),
        ("Synthetic species: true niche", Path(files["truth"]), styles.raster_ramp(limits=(0, 1))),
    ]
