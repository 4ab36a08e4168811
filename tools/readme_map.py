"""Draws the map of the README, on a synthetic site: `python tools/readme_map.py`."""

import runpy
from pathlib import Path

import numpy as np
from matplotlib.colors import LogNorm
from matplotlib.figure import Figure
from scipy.ndimage import gaussian_filter

TOOLS = Path(__file__).resolve().parent
PICTURE = TOOLS.parent / "help" / "images" / "soft-data.png"

SIDE, CELL = 500, 5  # metres
LABORATORY, FIELD_KIT = 25, 150  # samples
KIT_STEPS = np.array([np.nan, 100, 400, np.nan])  # The kit reads "under 100", "100 to 400" or "over 400".
LIMIT = 400


def draw() -> None:
    runpy.run_path(str(TOOLS / "headless.py"))["import_checkout"]()
    from entropia.algorithms.bme import BME

    random = np.random.default_rng(0)
    cells = SIDE // CELL
    field = gaussian_filter(random.normal(size=(cells, cells)), 8, mode="wrap")
    truth = 180 * np.exp((field - field.mean()) / field.std())
    rows, columns = np.divmod(random.permutation(cells**2)[: LABORATORY + FIELD_KIT], cells)
    x, y, lead = (columns + 0.5) * CELL, SIDE - (rows + 0.5) * CELL, truth[rows, columns]
    exact = np.arange(len(lead)) < LABORATORY
    step = np.searchsorted(KIT_STEPS[1:-1], lead)
    lower, upper = np.where(exact, np.nan, [KIT_STEPS[step], KIT_STEPS[step + 1]])

    region = (0, SIDE, 0, SIDE)
    kriged = BME().fit((x[exact], y[exact]), lead[exact]).grid(region=region, spacing=CELL).mean
    with_soft = (
        BME()
        .fit((x, y), np.where(exact, lead, np.nan), lower=lower, upper=upper)
        .grid(region=region, spacing=CELL)
        .mean
    )
    maps = {
        "The truth (synthetic)": truth,
        f"Kriging: {LABORATORY} exact samples": kriged,
        f"BME: those and {FIELD_KIT} soft readings": with_soft,
    }

    figure = Figure(figsize=(12, 4.3), layout="constrained")
    panels = figure.subplots(1, 3)
    for panel, (title, values) in zip(panels, maps.items(), strict=True):
        image = panel.imshow(values, cmap="YlOrBr", norm=LogNorm(30, 1500), extent=region)
        panel.contour(values, [LIMIT], colors="black", linewidths=1, extent=region, origin="upper")
        wrong = np.mean((values > LIMIT) != (truth > LIMIT))
        note = f"{wrong:.0%} of the site is on the wrong side of the line"
        if values is truth:
            note = f"The line is a limit of {LIMIT} mg/kg"
        panel.set(title=title, xlabel=note, xticks=[], yticks=[])
    for panel in panels[1:]:
        panel.scatter(x[exact], y[exact], s=26, c="black", edgecolors="white", zorder=3)
    panels[2].scatter(x[~exact], y[~exact], s=22, c="#1f5fa8", marker="+", linewidths=1)
    figure.colorbar(image, ax=panels, label="Lead, mg/kg", ticks=[30, 100, 400, 1500], format="%d", extend="both")
    figure.savefig(PICTURE, dpi=100)


if __name__ == "__main__":
    draw()
