"""Reading features and rasters, and writing and styling results."""
