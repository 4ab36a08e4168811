"""The reports and charts of the learning and Bayes algorithms."""
