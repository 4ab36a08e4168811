"""What the workloads share. A file `workloads_*.py` holds `WORKLOADS`: name -> function(folder) -> Comparison."""

import os
import shlex
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
SHARED = HERE.parents[2] / "shared"
THREADS = 2
LEAST_SECONDS = 3.0


@dataclass(frozen=True)
class Comparison:
    """Wall-clock seconds. The goal is met when `theirs / ours` reaches it."""

    ours: float
    theirs: float
    peer: str
    goal: float


def best_time(work, repeats=5):
    """The fastest of several runs, after one that compiles and imports.

    A short job is repeated for about as long as a peer is, so that a busy moment of the machine cannot decide alone.
    """
    work()
    times = []
    while len(times) < repeats or sum(times) < LEAST_SECONDS:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def run_algorithm(name, parameters):
    import processing
    from processing.tools.dataobjects import createContext

    context = createContext()
    context.setMaximumThreads(THREADS)
    return processing.run(f"entropia:{name}", dict(parameters), context=context)


def time_algorithm(name, parameters, repeats=5):
    return best_time(lambda: run_algorithm(name, parameters), repeats)


def run_peer(script, *arguments):
    """Run a script of `peers/` in the peers' environment, and give the last line that it prints."""
    program = "Rscript" if script.endswith(".R") else "python"
    command = [*shlex.split(os.environ["ENTROPIA_PEERS"]), program, HERE / "peers" / script, *map(str, arguments)]
    ours = ("PYTHONPATH", "PYTHONSAFEPATH", "PROJ_", "GDAL_", "CONDA_")
    environment = {key: value for key, value in os.environ.items() if not key.startswith(ours)}
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.strip().splitlines()[-1]


def time_peer(script, *arguments):
    """The seconds that a peer's script reports for its own work, without start-up."""
    return float(run_peer(script, *arguments))


def write_points(path, x, y, columns, crs="EPSG:32632"):
    """A GeoPackage of points, from numeric columns. NaN becomes NULL."""
    from osgeo import gdal, ogr, osr

    reference = osr.SpatialReference()
    reference.SetFromUserInput(crs)
    dataset = gdal.GetDriverByName("GPKG").Create(str(path), 0, 0, 0, gdal.GDT_Unknown)
    layer = dataset.CreateLayer(Path(path).stem, reference, ogr.wkbPoint)
    for name in columns:
        layer.CreateField(ogr.FieldDefn(name, ogr.OFTReal))
    layer.StartTransaction()
    for east, north, *values in zip(x, y, *columns.values(), strict=True):
        feature = ogr.Feature(layer.GetLayerDefn())
        point = ogr.Geometry(ogr.wkbPoint)
        point.AddPoint_2D(float(east), float(north))
        feature.SetGeometry(point)
        for index, value in enumerate(values):
            if value == value:
                feature.SetField(index, float(value))
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return str(path)
