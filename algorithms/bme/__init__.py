"""Bayesian Maximum Entropy estimation."""
