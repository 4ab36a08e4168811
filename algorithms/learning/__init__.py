"""The Bayesian network and the neural network."""
