"""Bots. Each decides from one seat's `View` and from nothing else.

`easy`, `standard` and `absent_player` are plain Python. `advanced` and `expert` load numba, so they
are imported by name, and only by those who want them.
"""

from spades_ai.level import Level

__all__ = ["Level"]
