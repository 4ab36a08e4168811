"""The learners beside scikit-learn: training on Statlog (L1) and abalone (L2), and mapping 10 million cells (L3, L4).

Our training time includes reading the layer and saving the model; the peer's is its `fit` alone.
"""

from functools import partial

import numpy as np
import pandas as pd

from entropia.test.benchmarks.harness import SHARED, run_peer, time_peer, write_points
from entropia.test.benchmarks.release import time_beside_release

SCENE = SHARED / "data" / "landsat-tm-1988"


def _training(folder, inputs, target, test, kind, **more):
    import processing

    x = pd.get_dummies(inputs, columns=more.get("CATEGORICAL_FIELDS", []), dtype=float)
    np.savetxt(folder / "table.csv", np.column_stack([x, target, test]), delimiter=",")
    theirs, their_score = map(float, run_peer("sklearn_learners.py", "train", folder / "table.csv", kind).split())
    training, testing = (
        write_points(folder / f"{name}.gpkg", *np.zeros((2, rows.sum())), dict(inputs[rows], target=target[rows]))
        for name, rows in (("train", ~test), ("test", test))
    )
    settings = {"INPUT": training, "TARGET": "target", "FIELDS": list(inputs), **more}
    times = time_beside_release(folder, lambda own: [("neuralnet", settings | {"OUTPUT_MODEL": own / "model.json"})])
    model = str(folder / "ours" / "model.json")
    tested = processing.run("entropia:applytofeatures", {"MODEL": model, "INPUT": testing, "TRUTH": "target"})
    score = "ACCURACY" if kind == "classes" else "RMSE"
    return times.against(theirs, f"scikit-learn MLP ({score.lower()} {their_score:.4f}, ours {tested[score]:.4f})", 2)


def statlog(folder):
    table = pd.read_csv(SHARED / "data" / "landsat-statlog" / "landsat_statlog.csv.gz")
    codes = pd.factorize(table["class"], sort=True)[0]
    return _training(folder, table.iloc[:, :36], codes, table.split == "test", "classes")


def abalone(folder):
    table = pd.read_csv(SHARED / "data" / "abalone" / "abalone.csv")
    inputs = table.iloc[:, :8].assign(sex=pd.factorize(table.sex, sort=True)[0])
    return _training(folder, inputs, table.rings, table.index >= 3133, "value", CATEGORICAL_FIELDS=["sex"])


def large_scene(path, side):
    """The Landsat scene, repeated to fill `side` x `side` cells."""
    from osgeo import gdal

    small = gdal.Open(str(SCENE / "tm_1988.tif"))
    large = gdal.GetDriverByName("GTiff").Create(str(path), side, side, 7, gdal.GDT_Byte, ["TILED=YES"])
    large.SetGeoTransform(small.GetGeoTransform())
    large.SetProjection(small.GetProjection())
    for number, values in enumerate(small.ReadAsArray(), 1):
        large.GetRasterBand(number).SetDescription(small.GetRasterBand(number).GetDescription())
        large.GetRasterBand(number).WriteArray(np.pad(values, [(0, side - size) for size in values.shape], "wrap"))
    return str(path)


def mapping(learner, peer, folder):
    scene = large_scene(folder / "scene.tif", 3163)
    training = {"INPUT": SCENE / "training_polygons.geojson", "RASTERS": [SCENE / "tm_1988.tif"], "TARGET": "class"}
    times = time_beside_release(
        folder,
        lambda own: [("applytorasters", {"MODEL": own / "model.json", "RASTERS": [scene], "OUTPUT": own / "map.tif"})],
        first=lambda own: [(learner, training | {"OUTPUT_MODEL": own / "model.json"})],
    )
    pixels = pd.read_csv(SCENE / "training_pixels.csv")
    np.savetxt(
        folder / "table.csv", np.column_stack([pixels.iloc[:, 1:8], pd.factorize(pixels["class"])[0]]), delimiter=","
    )
    theirs = time_peer("sklearn_learners.py", "map", peer, folder / "table.csv", scene, folder / "theirs.tif")
    return times.against(theirs, f"scikit-learn {peer}", 2)


WORKLOADS = {
    "L1": statlog,
    "L2": abalone,
    "L3": partial(mapping, "neuralnet", "network"),
    "L4": partial(mapping, "bayesnet", "forest"),
}
