"""A synthetic island and a species whose true niche is known, to try Maxent on and to check it against."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..core.arrays import Floats, arange
from ..grid import Grid

CRS = "EPSG:3035"
BEST_TEMPERATURE = 11.0


@dataclass(frozen=True)
class Island:
    """`layers`, (rows, columns) with NaN at sea, and the `x` and `y` of the records, in `CRS`.

    The species likes 11 °C, rain up to 1,100 mm and soil class 2. It does not care about `noise`.
    """

    grid: Grid
    layers: dict[str, Floats]
    x: Floats
    y: Floats

    @property
    def truth(self) -> Floats:
        """The true relative density of the species, at most 1."""
        return niche(self.layers)

    def warmer(self, degrees: float = 3.0) -> dict[str, Floats]:
        """The layers of a scenario with more warmth and a tenth less rain."""
        return self.layers | {"temperature": self.layers["temperature"] + degrees, "rain": self.layers["rain"] * 0.9}

    def bioclim(self, warming: float = 0.0, rain_factor: float = 1.0) -> Floats:
        """Stand-ins for BIO1 to BIO19, as (19, rows, columns). Like the real ones, many nearly repeat each other."""
        warmth, rain = self.layers["temperature"] + warming, self.layers["rain"] * rain_factor
        noise = np.nan_to_num(self.layers["noise"])
        land = 0 * rain  # NaN at sea
        daily, yearly, uneven = (land + np.rot90(noise, turns) for turns in range(3))
        daily, yearly, uneven = 8 + 0.6 * daily, 20 + 1.2 * yearly, 35 + 5 * uneven
        of_warmth = [warmth, daily, 100 * daily / yearly, 25 * yearly + 5 * daily, warmth + yearly / 2]
        of_warmth += [warmth - yearly / 2, yearly, *(warmth + share * yearly for share in (-0.2, 0.2, 0.3, -0.3))]
        wet, dry = rain / 12 * (1 + uneven / 100), rain / 12 * (1 - uneven / 100)
        of_rain = [rain, wet, dry, uneven, *(dry * 3 + (wet - dry) * share for share in (2.7, 0.3, 0.8, 2.2))]
        return np.array([*of_warmth, *of_rain], np.float32)


def niche(layers: dict[str, Floats]) -> Floats:
    warmth = np.exp(-0.5 * ((layers["temperature"] - BEST_TEMPERATURE) / 1.8) ** 2)
    return warmth * np.exp(np.minimum(layers["rain"] - 1100, 0) / 170) * np.where(layers["soil"] == 2, 1, 0.4)


def island(records: int = 400, side: int = 240, seed: int = 0) -> Island:
    """An island 240 km across on `side` x `side` cells, with `records` drawn in proportion to the true density."""
    rng = np.random.default_rng(seed)
    grid = Grid(2_800_000.0, 2_700_000.0, 240_000 / side, 240_000 / side, side, side)
    across = (arange(side) + 0.5) / side * 2 - 1
    east, north = across[None, :], -across[:, None]

    def hills(waves: float) -> Floats:
        """A smooth random surface of about unit variance."""
        pace, phase = rng.normal(0, waves, (2, 40)), rng.uniform(0, 2 * np.pi, 40)
        return np.real(np.exp(1j * (north * pace[0] + phase)) @ np.exp(1j * pace[1][:, None] * east)) / np.sqrt(20)

    height = 1 - 1.35 * (east**2 + north**2) + 0.16 * hills(5) + 0.05 * hills(16)
    layers = {
        "temperature": 18 - 9 * height - 2.5 * north + 0.4 * hills(8),
        "rain": np.maximum(900 - 380 * east + 180 * height + 110 * hills(5), 150),
        "noise": hills(7),
        "soil": 1.0 + np.argmax([hills(6) for _ in range(4)], axis=0),
    }
    layers = {name: np.where(height > 0, values, np.nan).astype(np.float32) for name, values in layers.items()}
    density = np.nan_to_num(niche(layers)).ravel().astype(float)
    rows, columns = np.divmod(rng.choice(density.size, records, p=density / density.sum()), side)
    x = grid.west + (columns + rng.uniform(0.05, 0.95, records)) * grid.cell_width
    y = grid.north - (rows + rng.uniform(0.05, 0.95, records)) * grid.cell_height
    return Island(grid, layers, x, y)
