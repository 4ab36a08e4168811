"""What the Maxent algorithms share: their parameters, readers and writers."""
