"""The isometric battlefield. It draws a Scene and says what is under the pointer; it holds no rules."""
