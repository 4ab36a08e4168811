"""Folds and metrics, for every method."""
