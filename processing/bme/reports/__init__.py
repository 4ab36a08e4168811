"""The reports and charts of the BME algorithms."""
