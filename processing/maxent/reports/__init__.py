"""The reports and charts of the Maxent algorithms."""
