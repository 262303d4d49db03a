"""Prints results and errors in the terminal."""
