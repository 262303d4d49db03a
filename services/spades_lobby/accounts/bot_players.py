"""The bots' names and avatars."""

import random
from collections.abc import Iterable

from spades_api.players import Avatar, Player

_NAMES = (
    "Alder", "Birch", "Cedar", "Clover", "Fern", "Hazel",
    "Juniper", "Laurel", "Maple", "Olive", "Rowan", "Willow",
)  # fmt: skip
BOTS = tuple(
    Player(f"bot-{name.lower()}", f"{name} Bot", avatar, bot=True)
    for name, avatar in zip(_NAMES, Avatar, strict=True)
)


def pick_bot(seated: Iterable[Player | None]) -> Player:
    """One that is not among those seated."""
    present = set(seated)
    return random.choice([bot for bot in BOTS if bot not in present])
