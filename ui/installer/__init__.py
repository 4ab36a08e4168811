"""Installs the Python packages that QGIS lacks into the user's profile, then compiles the kernels."""
