"""Tournaments: their entrants, rounds, standings and prizes."""
