"""Reading rasters as a stack of named bands on one grid."""
