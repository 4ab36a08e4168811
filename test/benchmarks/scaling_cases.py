"""What each algorithm is run on. A case is named by its algorithm, then `+` and the path that it takes.

A case gives only what has no default. The outputs are those that the dialog ticks, and any named here as None.
"""

from entropia.test.benchmarks.scaling_inputs import CRS, EXTENT

FIELDS = ["temperature", "rain", "noise"]
QUANTILES = dict.fromkeys(("OUTPUT_LOWER", "OUTPUT_MEDIAN", "OUTPUT_UPPER", "OUTPUT_MODE", "OUTPUT_EXCEEDANCE"))


def hard(inputs, rows=1000):
    return {"INPUT": inputs.samples(rows), "VALUE": "z"}


def soft(inputs, rows=300):
    return {"INPUT": inputs.samples(rows), "VALUE": "value", "UPPER": "limit"}


def timed(inputs):
    return {"INPUT": inputs.series, "VALUE": "z", "TIME": "day"}


def grid(inputs, cells):
    return {"EXTENT": EXTENT, "CELL_SIZE": inputs.cell_size(cells), "THRESHOLD": 2}


def presences(inputs):
    return {"INPUT": inputs.records(200), **inputs.predictors}


def training(inputs, target="kind"):
    return {"INPUT": inputs.table(1000), "TARGET": target, "FIELDS": FIELDS}


def maxent_model(inputs):
    return {"MODEL": inputs.model("maxent", **presences(inputs))}


def learnt_model(inputs, algorithm="bayesnet"):
    return {"MODEL": inputs.model(algorithm, **training(inputs))}


def variables(inputs):
    return {"INPUT": inputs.table(5000), "FIELDS": [*FIELDS, "quantity"], "CATEGORICAL_FIELDS": ["soil"]}


CASES = {
    "explore": timed,
    "meantrend": timed,
    "fitcovariance": hard,
    "fitcovariance+time": timed,
    "bmegrid": lambda i: hard(i) | grid(i, 250_000),
    "bmegrid+time": lambda i: timed(i) | grid(i, 10_000) | {"TIMES": "41..45"},
    "bmegrid+secondary": lambda i: hard(i) | grid(i, 250_000) | {"SECONDARY_FIELDS": ["other"]},
    "bmegrid+soft": lambda i: soft(i) | grid(i, 10_000) | QUANTILES,
    "bmeclasses": lambda i: {"INPUT": i.table(1000), "CLASS": "kind", "COVARIATES": i.continuous},
    "bmegrid+polygons": lambda i: {"INPUT": i.districts, "VALUE": "z"} | grid(i, 10_000),
    "bmepoints+counts": lambda i: {"INPUT": i.districts, "VALUE": "cases", "EXPOSURE": "people", "THRESHOLD": 0.002},
    "bmepoints": lambda i: hard(i) | {"TARGETS": i.samples(5000)},
    "bmerivers": lambda i: i.river,
    "bmezones": lambda i: hard(i) | {"ZONES": i.zones},
    "crossvalidate": hard,
    "crossvalidate+time": timed,
    "crossvalidate+soft": soft,
    "sampledesign": lambda i: hard(i) | {"COUNT": 50},
    "simulate": lambda i: hard(i) | grid(i, 40_000),
    "softdata": lambda i: {"INPUT": i.table(1000), "VALUE": "quantity", "COVARIATES": i.continuous},
    "importbmegui": lambda i: {"INPUT": i.bmegui, "CRS": CRS},
    "importstations": lambda i: i.wide_table,
    "cleanoccurrences": lambda i: {"INPUT": i.records(5000), "PREDICTORS": i.continuous},
    "background": lambda i: i.predictors,
    "maxent": presences,
    "maxenttune": presences,
    "maxentbatch": lambda i: {"INPUT": i.records(600, 3), "SPECIES": "species", **i.predictors},
    "maxentbatch+joint": lambda i: {"INPUT": i.records(600, 3), "SPECIES": "species", "METHOD": 1, **i.predictors},
    "maxentgrid": lambda i: maxent_model(i) | {"PREDICTORS": [*i.continuous, i.raster("soil")]},
    "maxentscenarios": lambda i: (
        maxent_model(i) | {"PREDICTORS": [*i.continuous, i.raster("soil")], "FOLDER": i.scenarios}
    ),
    "maxentpoints": lambda i: maxent_model(i) | {"INPUT": i.table(5000)},
    "suitabilityclasses": lambda i: {"INPUT": i.raster("before"), "THRESHOLD": 0.2},
    "rangechange": lambda i: {"BEFORE": i.raster("before"), "AFTER": i.raster("after"), "THRESHOLD": 0.2},
    "evaluatemap": lambda i: {"MAP": i.raster("before"), "INPUT": i.records(5000)},
    "evaluatemap+classes": lambda i: {"MAP": i.raster("soil"), "INPUT": i.table(5000), "OBSERVED": "soil"},
    "nicheoverlap": lambda i: {"INPUT": i.records(200, 2), "PERMUTATIONS": 19, **i.predictors},
    "nicheoverlap+maps": lambda i: {"MAPS": [i.raster("before"), i.raster("after")]},
    "association": variables,
    "association+rasters": lambda i: {"RASTERS": i.continuous},
    "dependencetree": variables,
    "selectvariables": lambda i: training(i, "quantity"),
    "transferentropy": lambda i: {"INPUT": i.pair, "SOURCE": "leader", "TARGET": "follower", "TIME": "day"},
    "bayesnet": training,
    "neuralnet": lambda i: training(i, "quantity"),
    "applytofeatures": lambda i: learnt_model(i) | {"INPUT": i.table(5000)},
    "applytorasters": lambda i: learnt_model(i) | {"RASTERS": i.continuous},
    "bayesupdate": lambda i: {"RASTERS": [i.raster("before"), i.raster("after")], "LIKELIHOODS": "before, after"},
    "changepoint": lambda i: timed(i) | {"VALUE": "step", "STATION": "station"},
    "changepoint+rasters": lambda i: {"RASTERS": [i.raster("stack")], "TIMES": "2001..2020"},
    "examplespacetime": lambda i: timed(i) | {"TIMES": "41", "CELL_SIZE": i.cell_size(10_000)},
    "examplemaxent": presences,
    "exampleclimate": lambda i: {"FILE": i.download, "FOLDER": i.scenarios, **i.predictors},
    "examplebmemaxent": lambda i: (
        {"STATIONS": i.samples(1000), "FIRST": "z", "SECOND": "other", "OCCURRENCES": i.records(200)}
        | {"CELL_SIZE": i.cell_size(40_000)}
    ),
}
