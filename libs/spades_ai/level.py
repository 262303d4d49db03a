"""How well a bot plays."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    STANDARD = "standard"
    ADVANCED = "advanced"
    EXPERT = "expert"
