"""Kadungganan between battles: what the book lets a sheet be, and how one grows."""
