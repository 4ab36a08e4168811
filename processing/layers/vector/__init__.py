"""Reading features and tables into columns."""
