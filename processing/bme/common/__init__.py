"""What the BME algorithms share: their parameters, readers and writers."""
