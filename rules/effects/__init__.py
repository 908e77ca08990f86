"""The language that content is written in: formulas, verbs, triggers, modifiers, and their card text."""
