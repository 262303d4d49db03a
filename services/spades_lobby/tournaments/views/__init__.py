"""Tournaments as their readers see them."""
