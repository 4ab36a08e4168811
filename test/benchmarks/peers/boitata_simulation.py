"""G1 in boitata: sequential simulation of normal scores, on one path for all. Argument: points.csv."""

import sys

import square

# isort: split
from boitata import SGS, BlockModel, Search, Structure, Variogram

points, values = square.read(sys.argv[1])


def simulate():
    scores = Variogram([Structure("exponential", 1 / 1.05, 30)], nugget=0.05 / 1.05)
    simulator = SGS(scores, Search(30, max_samples=32)).fit(points, values)
    return simulator.simulate(BlockModel((0, 0), (0.5, 0.5), (200, 200)), n=100, keep=True, path="shared").realizations


square.print_best_time(simulate)
