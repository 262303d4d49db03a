"""Backs up, restores and moves the data of `spades up`."""
