"""Setting a finished map against independent data."""
