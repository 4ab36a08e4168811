"""Maxent beside maxent.jar and elapid: M1 fits, M2 a map, M3 tuning."""

import os

import numpy as np
import pandas as pd

from entropia.test.benchmarks.harness import SHARED, Comparison, best_time, time_algorithm, time_peer
from entropia.test.benchmarks.nceas import CLASSES

BRADYPUS = SHARED / "data" / "bradypus"
LAYERS = ["bio1", "bio12", "bio16", "bio17", "bio5", "bio6", "bio7", "bio8", "biome"]


def nceas_files(folder, region):
    """The region's presences and background in the jar's samples-with-data form, and its predictors."""
    files = {}
    for part in ("po", "bg"):
        table = pd.read_csv(SHARED / "data" / "nceas" / region / f"train_{part}.csv.gz")
        table = table.assign(spid=table["spid"].fillna("background")).rename(columns={"spid": "species"})
        files[part] = folder / f"{region}_{part}.csv"
        table.drop(columns=["siteid", "occ", "group"]).to_csv(files[part], index=False)
    return str(files["po"]), str(files["bg"]), list(table)[6:]


def fits(folder):
    """Default fits of 124 species, each program with one run for a region, writing every model. About two minutes."""
    import processing

    regions = {region: nceas_files(folder, region) for region in CLASSES}

    def ours():
        for region, (presences, background, names) in regions.items():
            data = {"INPUT": presences, "BACKGROUND": background, "FIELDS": names}
            outputs = {"OUTPUT": str(folder / "summary.csv"), "OUTPUT_FOLDER": str(folder / "ours")}
            processing.run("entropia:maxentbatch", {**data, "CATEGORICAL_FIELDS": CLASSES[region], **outputs})

    theirs = 0
    for region, (presences, background, _) in regions.items():
        files = f"samplesfile={presences}", f"environmentallayers={background}", f"outputdirectory={folder}"
        classes = [f"togglelayertype={name}" for name in CLASSES[region]]
        theirs += time_peer("maxent_jar.py", *files, *classes, f"threads={os.cpu_count()}")
    return Comparison(best_time(ours, 2), theirs, "maxent.jar 3.4.3", 30)


def enlarged(folder, factor):
    """The bradypus rasters with `factor` times the rows and columns, as tiled and compressed GeoTIFFs."""
    from osgeo import gdal

    for name in LAYERS:
        gdal.Translate(
            str(folder / f"{name}.tif"),
            str(BRADYPUS / f"{name}.tif"),
            width=186 * factor,
            height=192 * factor,
            resampleAlg="near" if name == "biome" else "bilinear",
            creationOptions=["TILED=YES", "COMPRESS=DEFLATE"],
        )
    return [str(folder / f"{name}.tif") for name in LAYERS]


def bradypus():
    rasters = [str(BRADYPUS / f"{name}.tif") for name in LAYERS]
    return {"INPUT": str(BRADYPUS / "bradypus.csv"), "PREDICTORS": rasters[:-1], "CATEGORICAL": rasters[-1:]}


def swd_files(folder):
    reference = SHARED / "reference" / "maxent" / "bradypus"
    tables = pd.read_csv(reference / "samples_swd.csv"), pd.read_csv(reference / "background_swd.csv.gz")
    paths = folder / "presences.csv", folder / "background.csv"
    return zip(tables, paths, strict=True), paths


def mapping(folder):
    """Each program's default model of bradypus on 4.3 million cells and nine layers."""
    import processing

    rasters, model = enlarged(folder, 11), str(folder / "model.json")
    processing.run("entropia:maxent", {**bradypus(), "OUTPUT_MODEL": model})
    ours = time_algorithm("maxentgrid", {"MODEL": model, "PREDICTORS": rasters, "OUTPUT": str(folder / "ours.tif")})
    tables, paths = swd_files(folder)
    for table, path in tables:
        table[LAYERS].astype(np.float32).to_csv(path, index=False)
    return Comparison(ours, time_peer("elapid_map.py", *paths, folder / "theirs.tif", *rasters), "elapid", 8)


def tuning(folder):
    """30 settings in 5 folds on bradypus, with its map, table and model, against two default fits of the jar."""
    outputs = {"OUTPUT": "map.tif", "OUTPUT_TABLE": "table.csv", "OUTPUT_MODEL": "model.json"}
    parameters = {**bradypus(), "FOLDS": 5, **{name: str(folder / file) for name, file in outputs.items()}}
    ours = time_algorithm("maxenttune", parameters, 2)
    tables, (presences, background) = swd_files(folder)
    for table, path in tables:
        table.to_csv(path, index=False)
    files = f"samplesfile={presences}", f"environmentallayers={background}", f"outputdirectory={folder}"
    theirs = sum(time_peer("maxent_jar.py", *files, "togglelayertype=biome") for _ in range(2))
    return Comparison(ours, theirs, "two runs of maxent.jar 3.4.3", 1)


WORKLOADS = {"M1": fits, "M2": mapping, "M3": tuning}
