"""Entries, prizes and bonuses: pure arithmetic over the figures of one TOML file."""

from spades_economy.economy_file import BadEconomy, BadEntry, Economy, Item, Queue, parse_economy
from spades_economy.terms_and_payouts import Award, Outcome, Terms, award

__all__ = [
    "Award",
    "BadEconomy",
    "BadEntry",
    "Economy",
    "Item",
    "Outcome",
    "Queue",
    "Terms",
    "award",
    "parse_economy",
]
