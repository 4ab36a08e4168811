"""BME for classes, such as soil types.

Each class has a hidden Gaussian field, with its own drift and covariance, that is above zero where the class occurs.
A row is soft knowledge of every field: it says on which side of zero the field lies, or gives odds for the two sides.
Expectation propagation turns that knowledge into a Gaussian for each row, once, so a map costs no more than kriging.
The chances that the fields are above zero, divided by their sum, are the probabilities of the classes.
"""
