"""What every method builds on: array types, compiling, model files and the cluster."""
