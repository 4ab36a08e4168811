"""K1 in KrigeKit. Argument: points.csv. Prints its best time."""

import sys

import square

# isort: split
from krigekit import Kriging

points, values = square.read(sys.argv[1])
cells = square.cells(block=10)  # it caches its factors, so close cells should follow each other


def krige():
    kriging = Kriging()
    kriging.set_obs(1, points, values)
    kriging.set_grid(cells)
    kriging.set_vgm(1, 1, "exp", nugget=0.05, sill=1, a_major=30)
    kriging.set_search(1, nmax=32)
    kriging.solve(square.THREADS, 256)
    return kriging.get_results()


square.print_best_time(krige)
