"""Joint Maxent: many species fitted together, so that they share features and sampling bias."""
