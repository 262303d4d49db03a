"""Seats, hosted tables, and the one routine that starts every game."""
