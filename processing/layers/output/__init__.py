"""Writing and styling results, and putting them in place together."""
