"""Bayes updates and change points."""
