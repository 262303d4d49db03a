"""Guests, accounts, sessions and preferences."""
