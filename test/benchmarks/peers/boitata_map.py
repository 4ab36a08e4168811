"""K2 in boitata. Argument: points.csv. Prints its best time."""

import sys

import square

# isort: split
from boitata import OrdinaryKriging, Search, Structure, Variogram

points, values = square.read(sys.argv[1])
cells = square.cells()


def krige():
    kriging = OrdinaryKriging(Variogram([Structure("exponential", 1, 5)], nugget=0.05), Search(5, max_samples=32))
    return kriging.fit(points, values).predict(cells, return_variance=True)


square.print_best_time(krige)
