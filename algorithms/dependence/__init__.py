"""Copula entropy and its uses."""
