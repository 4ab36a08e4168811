"""Maxent beside maxent.jar and elapid: M1 fits, M2 a map, M3 tuning. M4 sets scenarios against plain GDAL."""

import os
import shutil
from itertools import product

import numpy as np
import pandas as pd

from entropia.test.benchmarks.harness import SHARED, Comparison, best_time, time_algorithm, time_peer
from entropia.test.benchmarks.nceas import CLASSES
from entropia.test.benchmarks.release import time_beside_release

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
    regions = {region: nceas_files(folder, region) for region in CLASSES}

    def job(own):
        outputs, calls = {"OUTPUT": own / "summary.csv", "OUTPUT_FOLDER": own / "models"}, []
        for region, (presences, background, names) in regions.items():
            data = {"INPUT": presences, "BACKGROUND": background, "FIELDS": names}
            calls.append(("maxentbatch", {**data, "CATEGORICAL_FIELDS": CLASSES[region], **outputs}))
        return calls

    theirs = 0
    for region, (presences, background, _) in regions.items():
        files = f"samplesfile={presences}", f"environmentallayers={background}", f"outputdirectory={folder}"
        classes = [f"togglelayertype={name}" for name in CLASSES[region]]
        theirs += time_peer("maxent_jar.py", *files, *classes, f"threads={os.cpu_count()}")
    return time_beside_release(folder, job, repeats=3).against(theirs, "maxent.jar 3.4.3", 30)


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
    rasters = enlarged(folder, 11)
    times = time_beside_release(
        folder,
        lambda own: [("maxentgrid", {"MODEL": own / "model.json", "PREDICTORS": rasters, "OUTPUT": own / "map.tif"})],
        first=lambda own: [("maxent", {**bradypus(), "OUTPUT_MODEL": own / "model.json"})],
    )
    tables, paths = swd_files(folder)
    for table, path in tables:
        table[LAYERS].astype(np.float32).to_csv(path, index=False)
    return times.against(time_peer("elapid_map.py", *paths, folder / "theirs.tif", *rasters), "elapid", 8)


def tuning(folder):
    """30 settings in 5 folds on bradypus, with its map, table and model, against two default fits of the jar."""
    outputs = {"OUTPUT": "map.tif", "OUTPUT_TABLE": "table.csv", "OUTPUT_MODEL": "model.json"}
    settings = {**bradypus(), "FOLDS": 5}
    times = time_beside_release(
        folder, lambda own: [("maxenttune", settings | {name: own / file for name, file in outputs.items()})]
    )
    tables, (presences, background) = swd_files(folder)
    for table, path in tables:
        table.to_csv(path, index=False)
    files = f"samplesfile={presences}", f"environmentallayers={background}", f"outputdirectory={folder}"
    theirs = sum(time_peer("maxent_jar.py", *files, "togglelayertype=biome") for _ in range(2))
    return times.against(theirs, "two runs of maxent.jar 3.4.3", 1)


BIOCLIM = (1, 2, 4, 8, 12, 15)


def scenario_inputs(folder, pathways, periods, options):
    """A default model on six variables, and a file of them for each of 4 GCMs, pathway and period: 4 million cells.

    The files of one GCM are links to the same bytes, which spares the disk and none of the work.
    """
    import processing
    from osgeo import gdal, gdal_array, osr

    from entropia.algorithms.maxent import synthetic
    from entropia.test.benchmarks.harness import write_points

    island = synthetic.island(side=2000)

    def write(path, warming):
        dataset = gdal_array.OpenArray(island.bioclim(warming)[np.subtract(BIOCLIM, 1)])
        dataset.SetGeoTransform(island.grid.geotransform)
        dataset.SetProjection(osr.GetUserInputAsWKT(synthetic.CRS))
        for band, number in enumerate(BIOCLIM, 1):
            dataset.GetRasterBand(band).SetDescription(f"bio{number:02}")
        gdal.Translate(str(path), dataset, noData="nan", creationOptions=options)

    write(folder / "present.tif", 0)
    (folder / "future").mkdir()
    for warming, gcm in enumerate("ABCD", 1):
        write(folder / f"{gcm}.tif", warming / 2)
        for pathway, period in product(pathways, periods):
            os.link(folder / f"{gcm}.tif", folder / "future" / f"wc2.1_30s_bioc_{gcm}_{pathway}_{period}.tif")
    records = write_points(folder / "records.gpkg", island.x, island.y, {}, synthetic.CRS)
    fit = {"INPUT": records, "PREDICTORS": [str(folder / "present.tif")], "OUTPUT_MODEL": str(folder / "model.json")}
    processing.run("entropia:maxent", fit)


def scenario_parameters(folder):
    files = {"MODEL": "model.json", "FOLDER": "future", "OUTPUT_FOLDER": "maps", "OUTPUT": "areas.csv"}
    files["OUTPUT_TRACK"] = "track.gpkg"
    return {"PREDICTORS": [str(folder / "present.tif")], **{name: str(folder / file) for name, file in files.items()}}


def read_and_write(folder):
    """Plain GDAL reads each scenario and writes one map for it, and none of the summary maps."""
    from osgeo import gdal, gdal_array

    (folder / "copies").mkdir()
    for file in [folder / "present.tif", *(folder / "future").glob("*.tif")]:
        values = gdal.Open(str(file)).ReadAsArray()
        gdal_array.SaveArray(values[0], str(folder / "copies" / file.name))
    shutil.rmtree(folder / "copies")


def scenarios(folder):
    """4 GCMs x 4 pathways x 4 periods, compressed as they are delivered, to every map and the table."""
    pathways, periods = ["ssp126", "ssp245", "ssp370", "ssp585"], ["2021-2040", "2041-2060", "2061-2080", "2081-2100"]
    scenario_inputs(folder, pathways, periods, ["COMPRESS=DEFLATE"])
    ours = time_algorithm("maxentscenarios", scenario_parameters(folder), 1)
    return Comparison(ours, best_time(lambda: read_and_write(folder), 1), "reading and writing with GDAL", 0.5)


WORKLOADS = {"M1": fits, "M2": mapping, "M3": tuning, "M4": scenarios}
