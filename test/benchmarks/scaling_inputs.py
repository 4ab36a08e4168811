"""Synthetic inputs for the benchmark of every algorithm. `scale` multiplies the rows and the cells."""

from functools import cache, cached_property

import numpy as np
import shapely
from osgeo import gdal, gdal_array, ogr, osr

from entropia.algorithms.maxent.synthetic import CRS, island, niche
from entropia.test.benchmarks.harness import write_points

WEST, NORTH, SIDE = 2_800_000, 2_700_000, 240_000
"""The square of the synthetic island, in metres."""
EXTENT = f"{WEST},{WEST + SIDE},{NORTH - SIDE},{NORTH} [{CRS}]"


class Inputs:
    """Each file is written when it is first asked for."""

    def __init__(self, folder, scale):
        self.folder, self.scale = folder, scale
        self.random = np.random.default_rng(scale)
        folder.mkdir(exist_ok=True)
        for name in ("samples", "raster", "records", "table"):
            setattr(self, name, cache(getattr(self, name)))

    def cell_size(self, cells):
        return SIDE / round((cells * self.scale) ** 0.5)

    def places(self, count):
        return WEST + self.random.uniform(0, SIDE, count), NORTH - self.random.uniform(0, SIDE, count)

    def field(self, x, y, day=0):
        """About unit variance, a range of 60 km and of 10 days, and a nugget."""
        waves = self.random.normal(size=(3, 200)) / np.abs(self.random.normal(size=200)) * [[5e-5], [5e-5], [0.3]]
        phases = np.column_stack(np.broadcast_arrays(x, y, day)) @ waves + self.random.uniform(0, 2 * np.pi, 200)
        return np.cos(phases).sum(axis=1) / 10 + self.random.normal(0, 0.25, len(x))

    def points(self, name, x, y, **columns):
        return write_points(self.folder / f"{name}.gpkg", x, y, columns, CRS)

    def samples(self, rows):
        """`z` is Gaussian. `value` is its exponential, but for the lowest 30%, which have only `limit`."""
        x, y = self.places(rows * self.scale)
        z = self.field(x, y)
        limit = np.where(z < np.quantile(z, 0.3), np.exp(np.quantile(z, 0.3)), np.nan)
        value = np.where(np.isnan(limit), np.exp(z), np.nan)
        return self.points(f"samples{rows}", x, y, z=z, other=self.field(x, y), value=value, limit=limit)

    @cached_property
    def series(self):
        """50 stations on 100 days. Half way the level of `step` rises."""
        x, y = (np.repeat(axis, 100) for axis in self.places(50 * self.scale))
        station, day = np.divmod(np.arange(len(x)), 100)
        z = self.field(x, y, day)
        return self.points("series", x, y, z=z, day=day, station=station, step=z + 2 * (day > 50))

    @cached_property
    def pair(self):
        """1,000 days at one place, where `follower` lags `leader` by two."""
        leader, noise = self.random.normal(size=(2, 1000 * self.scale))
        x, y = (np.repeat(axis, len(leader)) for axis in self.places(1))
        return self.points("pair", x, y, day=np.arange(len(x)), leader=leader, follower=np.roll(leader, 2) + noise)

    @cached_property
    def bmegui(self):
        x, y = self.places(20_000 * self.scale)
        kind, low = self.random.integers(0, 2, len(x)), self.random.normal(size=len(x))
        rows = np.column_stack([x, y, np.arange(len(x)) % 100, np.arange(len(x)), kind, low, low + kind])
        np.savetxt(self.folder / "bmegui.csv", rows, "%.10g", ",", header="X,Y,T,ID,Type,Val1,Val2", comments="")
        return str(self.folder / "bmegui.csv")

    @cached_property
    def wide_table(self):
        codes, days = np.arange(1001, 1101), np.arange(200 * self.scale)
        rows = np.column_stack([days, self.random.normal(size=(len(days), len(codes)))])
        header = ",".join(["day", *map(str, codes)])
        np.savetxt(self.folder / "wide.csv", rows, "%.6g", ",", header=header, comments="")
        stations = self.points("stations", *self.places(len(codes)), code=codes)
        return {"INPUT": str(self.folder / "wide.csv"), "STATIONS": stations}

    def shapes(self, name, kind, texts, **columns):
        dataset = gdal.GetDriverByName("GPKG").Create(str(self.folder / f"{name}.gpkg"), 0, 0, 0, gdal.GDT_Unknown)
        layer = dataset.CreateLayer(name, osr.SpatialReference(osr.GetUserInputAsWKT(CRS)), kind)
        for column in columns:
            layer.CreateField(ogr.FieldDefn(column, ogr.OFTReal))
        layer.StartTransaction()
        for row, text in enumerate(texts):
            feature = ogr.Feature(layer.GetLayerDefn())
            for column, values in columns.items():
                feature.SetField(column, float(values[row]))
            feature.SetGeometry(ogr.CreateGeometryFromWkt(text))
            layer.CreateFeature(feature)
        layer.CommitTransaction()
        return str(self.folder / f"{name}.gpkg")

    @cached_property
    def zones(self):
        count = 20 * self.scale
        across = round(count**0.5)
        width = height = SIDE / (across + 1)
        corners = [(WEST + width * (i % across), NORTH - height * (i // across + 1)) for i in range(count)]
        ring = (0, 0), (1, 0), (1, 1), (0, 1), (0, 0)
        texts = [", ".join(f"{x + width * i} {y + height * j}" for i, j in ring) for x, y in corners]
        return self.shapes("zones", ogr.wkbPolygon, [f"POLYGON(({text}))" for text in texts])

    @cached_property
    def districts(self):
        """500 Voronoi polygons, with a value `z` and with `cases` among `people`."""
        x, y = self.places(500 * self.scale)
        cells = shapely.get_parts(shapely.voronoi_polygons(shapely.multipoints(np.column_stack([x, y]))))
        cells = shapely.intersection(cells, shapely.box(WEST, NORTH - SIDE, WEST + SIDE, NORTH))
        z, people = self.field(*shapely.get_coordinates(shapely.centroid(cells)).T), self.random.lognormal(8, 1, len(x))
        cases = self.random.poisson(people * 0.002 * np.exp(z / 2))
        return self.shapes("districts", ogr.wkbPolygon, shapely.to_wkt(cells), z=z, people=people, cases=cases)

    @cached_property
    def river(self):
        """The shortest tree through 1,000 places, with a sample on every fifth reach."""
        from scipy.sparse import coo_array, csgraph
        from scipy.spatial import Delaunay

        nodes = np.column_stack(self.places(1000 * self.scale))
        corners = Delaunay(nodes).simplices
        a, b = np.unique(np.sort([corners.ravel(), np.roll(corners, 1, axis=1).ravel()], axis=0), axis=1)
        a, b = csgraph.minimum_spanning_tree(
            coo_array((np.hypot(*(nodes[a] - nodes[b]).T), (a, b)), (len(nodes),) * 2)
        ).nonzero()
        texts = ["LINESTRING({} {}, {} {})".format(*ends) for ends in np.hstack([nodes[a], nodes[b]]).tolist()]
        x, y = (nodes[a] + nodes[b])[::5].T / 2
        samples = self.points("river_samples", x, y, z=self.field(x, y))
        return {"NETWORK": self.shapes("river", ogr.wkbLineString, texts), "INPUT": samples, "VALUE": "z"}

    @cached_property
    def island(self):
        return island(20_000 * self.scale, round(SIDE / self.cell_size(2_000_000)))

    def write_raster(self, name, values):
        path, cell = str(self.folder / f"{name}.tif"), SIDE / values.shape[-1]
        source = gdal_array.OpenArray(values.astype(np.float32))
        dataset = gdal.GetDriverByName("GTiff").CreateCopy(path, source, options=["TILED=YES"])
        dataset.SetGeoTransform((WEST, cell, 0, NORTH, 0, -cell))
        dataset.SetProjection(osr.GetUserInputAsWKT(CRS))
        return path

    def raster(self, name):
        """A layer of the island; its species' suitability `before` and `after` warming; or a `stack` of 20 years."""
        if name == "stack":
            side = round(SIDE / self.cell_size(50_000))
            noise = self.random.standard_normal((20, side, side), np.float32)
            return self.write_raster(name, noise + 3 * (np.arange(20) > 11)[:, None, None])
        if name in ("before", "after"):
            return self.write_raster(name, self.island.truth if name == "before" else niche(self.island.warmer(1)))
        return self.write_raster(name, self.island.layers[name])

    @property
    def continuous(self):
        return [self.raster(name) for name in ("temperature", "rain", "noise")]

    @property
    def predictors(self):
        return {"PREDICTORS": self.continuous, "CATEGORICAL": [self.raster("soil")]}

    @cached_property
    def scenarios(self):
        """A folder of two GCMs in two periods."""
        (self.folder / "future").mkdir()
        for step, name in enumerate(["A_ssp245_2050", "B_ssp245_2050", "A_ssp245_2090", "B_ssp245_2090"], 1):
            self.write_raster(f"future/temperature_{name}", self.island.layers["temperature"] + step / 2)
        return str(self.folder / "future")

    @cached_property
    def download(self):
        places = np.column_stack([self.island.x, self.island.y])[: 200 * self.scale]
        np.savetxt(self.folder / "download.csv", places, "%.1f", ",", header="x,y", comments="")
        return str(self.folder / "download.csv")

    def records(self, rows, species=1):
        count = rows * self.scale
        x, y = self.island.x[:count], self.island.y[:count]
        return self.points(f"records{rows}_{species}", x, y, species=np.arange(count) % species)

    def table(self, rows):
        """Places on the island with its layers, a `quantity` that follows them, and its tercile `kind`."""
        x, y = self.island.x[: rows * self.scale], self.island.y[: rows * self.scale]
        cells = tuple((np.array([NORTH - y, x - WEST]) / self.island.grid.cell_width).astype(int))
        columns = {name: layer[cells] for name, layer in self.island.layers.items()}
        quantity = np.sin(columns["temperature"]) + columns["rain"] / 200 + self.random.normal(0, 0.3, len(x))
        kind = np.digitize(quantity, np.quantile(quantity, [1 / 3, 2 / 3]))
        return self.points(f"table{rows}", x, y, **columns, quantity=quantity, kind=kind)

    def model(self, algorithm, **parameters):
        import processing

        path = self.folder / f"{algorithm}.json"
        if not path.exists():
            processing.run(f"entropia:{algorithm}", {**parameters, "OUTPUT_MODEL": str(path)})
        return str(path)
