"""The engine: runs games, and is the only authority on their state."""
