"""Maxent: suitability from presences and background."""
