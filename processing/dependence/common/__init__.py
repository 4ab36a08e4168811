"""What the dependence algorithms share: their parameters, readers and writers."""
