"""Squares, heights, walls, sight, paths and areas: geometry, with no turns or dice in it."""
