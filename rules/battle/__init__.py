"""Fighters, the Rhythm, the Violence Cast, movement, conditions and scenarios."""
