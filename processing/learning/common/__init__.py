"""What the learning and Bayes algorithms share: their parameters, readers and writers."""
