"""A tournament's course: the draw, its rounds and their tables, and its end."""
