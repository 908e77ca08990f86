"""The words that formulas are made of. Each module here adds its own to `TERMS`."""

from rules.effects.terms import filters, groups, numbers
from rules.effects.terms.registry import TERMS, Term

__all__ = ["TERMS", "Term", "filters", "groups", "numbers"]
