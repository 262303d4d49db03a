"""Finished games, as each player took part in them."""
