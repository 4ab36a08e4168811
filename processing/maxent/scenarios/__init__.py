"""One model under many climates: finding their files, mapping them, and the table of what changes."""
