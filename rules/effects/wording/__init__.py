"""Puts the effect language into English, for cards and for the reasons that an action cannot be taken."""
