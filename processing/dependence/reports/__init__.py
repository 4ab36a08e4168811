"""The reports and charts of the dependence algorithms."""
