"""Chips and gems: a player's own, and the house's prices."""

from dataclasses import dataclass

from spades_economy import Item, Terms
from spades_economy.economy_file import DEFAULT_STAKE_LIMIT_CHIPS
from spades_economy.open_enum import OpenEnum
from spades_rules import Rules


@dataclass(frozen=True, slots=True)
class Balance:
    chips: int
    gems: int


@dataclass(frozen=True, slots=True)
class Rewards:
    """What the player can claim, and has unlocked. A wait of 0 means now.

    `bonus_day` is the day in a row that the next bonus counts as, and `bonus_gems` its gems.
    `top_up_chips` is 0 for a player who has too many chips to be topped up.
    """

    bonus_in_ms: int
    bonus_day: int
    bonus_chips: int
    bonus_gems: int
    top_up_in_ms: int
    top_up_chips: int
    unlocked: tuple[Item, ...]


class Reason(OpenEnum):
    STARTING_CHIPS = "starting_chips"
    ENTRY = "entry"
    PRIZE = "prize"
    REFUND = "refund"
    DAILY_BONUS = "daily_bonus"
    TOP_UP = "top_up"
    UNLOCK = "unlock"
    GRANT = "grant"


@dataclass(frozen=True, slots=True)
class StatementLine:
    """`chips` and `gems` are the change, and `balance` is what the player had after it.

    `rules` are those of the `game`, and are null if it never started. `tournament` is an id.
    """

    at_ms: int
    reason: Reason
    description: str
    game: str | None
    chips: int
    gems: int
    balance: Balance
    rules: Rules | None = None
    tournament: str | None = None


@dataclass(frozen=True, slots=True)
class Statement:
    """Newest first. Pass `next` as `after` for the following page."""

    lines: tuple[StatementLine, ...]
    next: str | None


@dataclass(frozen=True, slots=True)
class QuickSeat:
    queue: str
    rules: Rules
    terms: Terms
    turn_seconds: int


@dataclass(frozen=True, slots=True)
class TierPayouts:
    """An entry that a host may choose, and what each winner gets."""

    entry: int
    share_percent: int
    pairs: int
    four_alone: int
    two_alone: int
    three_alone: int


@dataclass(frozen=True, slots=True)
class ItemPrice:
    item: Item
    gems: int


@dataclass(frozen=True, slots=True)
class Prices:
    quick_seats: tuple[QuickSeat, ...]
    tiers: tuple[TierPayouts, ...]
    items: tuple[ItemPrice, ...]
    all_in_above_chips: int
    all_in_most_chips: int
    all_in_share_percent: int
    starting_chips: int
    gems_for_a_win: int
    bonus_chips: int
    bonus_gems: int
    bonus_gems_every_days: int
    top_up_to_chips: int
    top_up_every_hours: int
    stake_limit_chips: int = DEFAULT_STAKE_LIMIT_CHIPS
