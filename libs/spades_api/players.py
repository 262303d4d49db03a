"""Players, as others and as they themselves see them."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from spades_economy.open_enum import OpenEnum


class Avatar(OpenEnum):
    FOX = "fox"
    OWL = "owl"
    CAT = "cat"
    BEAR = "bear"
    FROG = "frog"
    PANDA = "panda"
    LION = "lion"
    RABBIT = "rabbit"
    PENGUIN = "penguin"
    KOALA = "koala"
    PIG = "pig"
    WHALE = "whale"


class StaffRole(OpenEnum):
    MODERATOR = "moderator"
    OPERATOR = "operator"

    def includes(self, other: "StaffRole") -> bool:
        return self in (other, StaffRole.OPERATOR)


@dataclass(frozen=True, slots=True)
class Player:
    id: str
    name: str
    avatar: Avatar
    bot: bool


def with_name(players: Iterable[Player], player_id: str, name: str) -> tuple[Player, ...]:
    return tuple(replace(it, name=name) if it.id == player_id else it for it in players)


@dataclass(frozen=True, slots=True)
class Session:
    """Send `token` as `Authorization: Bearer …`, and in the socket's `hello`."""

    token: str
    player: Player


@dataclass(frozen=True, slots=True)
class NewPassword(Session):
    """The player's only session now, and the `recovery_codes` that replace their old ones."""

    recovery_codes: tuple[str, ...]


Speed = Literal["slow", "normal", "fast"]
Animation = Literal["slow", "normal", "fast", "off"]
SortOrder = Literal["low_to_high", "high_to_low"]
CardBack = Literal["back_classic", "back_aurora", "back_ember", "back_royal"]
Felt = Literal["felt_classic", "felt_ocean", "felt_wine", "felt_slate"]


@dataclass(frozen=True, slots=True)
class Preferences:
    sound: bool
    animation: Animation
    four_colour_deck: bool
    sort_order: SortOrder
    two_taps_to_play: bool
    card_back: CardBack
    felt: Felt
    appears_offline: bool = False
    speed: Speed = "normal"
    plays_forced_cards: bool = False


DEFAULT_PREFERENCES = Preferences(
    sound=True,
    animation="normal",
    four_colour_deck=False,
    sort_order="low_to_high",
    two_taps_to_play=False,
    card_back="back_classic",
    felt="felt_classic",
)


@dataclass(frozen=True, slots=True)
class Me:
    """A guest has no `username`, and only staff a `role`. `muted` holds players' ids."""

    player: Player
    username: str | None
    preferences: Preferences
    muted: tuple[str, ...]
    recovery_codes_left: int = 0
    role: StaffRole | None = None


@dataclass(frozen=True, slots=True)
class NewAccount(Me):
    """The `recovery_codes` are shown only this once."""

    recovery_codes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class RecoveryCodes:
    """Each sets a new password once. They replace any earlier codes, and are not shown again."""

    recovery_codes: tuple[str, ...]
