"""F1 in GPBoost: Vecchia's likelihood with 10 neighbours, then mean and variance from 20. Argument: points.csv."""

import sys

import square

# isort: split
import numpy as np
from gpboost import GPModel

points, values = square.read(sys.argv[1])
batches = np.split(square.cells(), 50)  # it is slower on more cells at a time


def fit_and_map():
    model = GPModel(
        gp_coords=points,
        cov_function="exponential",
        gp_approx="vecchia",
        num_neighbors=10,
        num_parallel_threads=square.THREADS,
    )
    model.fit(y=values, X=np.ones((len(values), 1)))
    model.set_prediction_data(vecchia_pred_type="order_obs_first_cond_obs_only", num_neighbors_pred=20)
    return [model.predict(gp_coords_pred=cells, X_pred=np.ones((len(cells), 1)), predict_var=True) for cells in batches]


square.print_best_time(fit_and_map, repeats=2)
