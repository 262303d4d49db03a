"""Bots. Each decides from one seat's `View` and from nothing else.

`easy`, `standard` and `automatic` are plain Python. `expert` loads numba, so it is imported by
name, and only by those who want it.
"""

from spades_ai.level import Level

__all__ = ["Level"]
