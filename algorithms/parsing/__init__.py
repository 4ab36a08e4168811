"""Dates, numbers and missing codes as people type them."""
