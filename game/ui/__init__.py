"""Widgets, drawn afresh each frame from whatever state a screen holds."""
