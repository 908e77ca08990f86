"""Choosing for a fighter that runs itself."""
