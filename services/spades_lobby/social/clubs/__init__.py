"""Clubs: their members, tables, games and seasons."""
