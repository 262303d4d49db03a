"""The expert's simulation, compiled by numba: deal the hidden cards, play on, see who wins.

Nothing here allocates or holds the GIL. A set of cards is one integer, and a position is one
record, so that copying it is all it takes to try another card.
"""
