"""The art, as SVG."""
