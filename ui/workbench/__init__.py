"""The docked workbench: a BME study step by step. It runs Processing algorithms and shows their reports' charts."""
