"""The mathematics: arrays in, immutable results out. Nothing here imports QGIS, Qt or GDAL."""
