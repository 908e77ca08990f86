"""The keys of a look, which says how a fighter is drawn."""

from rules.effects.words import Look
from rules.files.nodes import as_word

SLOTS = ("body", "head", "hair", "dress", "headwear", "weapon", "shield", "back", "mount")
DYES = ("skin", "hair-colour", "cloth", "accent", "trim", "metal", "glow", "eyes", "ink", "coat")


def with_parts_as_words(look: Look) -> Look:
    """
    >>> with_parts_as_words({"weapon": "Twin Kris", "cloth": "#1FA387"})
    {'weapon': 'twin-kris', 'cloth': '#1FA387'}
    """
    return {key: as_word(value) if key in SLOTS else value for key, value in look.items()}
