"""Gubat Banwa without a screen."""
