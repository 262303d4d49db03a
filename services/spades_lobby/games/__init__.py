"""The core: seats, the start and the end of every game, and past games.

It knows no feature. A feature calls `start_game`, and hears back through `GameHooks`.
"""
