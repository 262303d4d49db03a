"""Hosted tables: a host chooses the rules, others sit down, and the host starts the game."""
