"""Turns the SVG in `sprites` into surfaces."""
