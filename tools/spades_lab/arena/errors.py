"""What can go wrong in the arena."""


class ArenaError(Exception):
    """A match that can't be played or finished. Its message is one line, for people."""
