"""Tournaments: their terms, standings and rounds."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_economy.open_enum import OpenEnum
from spades_rules import Bid, Rules
from spades_tournament import Format, Split

FEWEST_ENTRANTS, MOST_ENTRANTS = 4, 1024
MOST_ROUNDS, MOST_HANDS = 12, 10


class TournamentState(OpenEnum):
    OPEN = "open"
    RUNNING = "running"
    FINISHED = "finished"
    CANCELLED = "cancelled"


@dataclass(frozen=True, slots=True)
class Plan:
    """What an organiser chooses, and can't change once anyone may have entered."""

    format: Format
    rules: Rules
    rounds: int
    hands: int
    entry: int
    turn_seconds: int
    break_seconds: int
    private: bool
    time_zone: str

    @property
    def is_listed(self) -> bool:
        """Never a duplicate for chips, in which a second account would see the rivals' cards."""
        return not (self.private or (self.format is Format.DUPLICATE and self.entry))


@dataclass(frozen=True, slots=True)
class TournamentSummary:
    """`entered` says whether the reader is in it, and `playing` whether it holds their seat now."""

    id: str
    name: str
    state: TournamentState
    format: Format
    rules: Rules
    entry: int
    entrant_count: int
    starts_at_ms: int | None
    weekly: bool
    invite_path: str
    entered: bool
    playing: bool


@dataclass(frozen=True, slots=True)
class TournamentList:
    tournaments: tuple[TournamentSummary, ...]


@dataclass(frozen=True, slots=True)
class TournamentStanding:
    """A pair, or a player who is alone or has yet to get a partner.

    In a duplicate, `points` are matchpoints. `prize` is for the whole side, and is 0 until it is
    paid. `left` holds the ids of its players who have gone. A side is `out` of any rounds to come.
    """

    rank: int
    players: tuple[Player, ...]
    points: int = 0
    prize: int = 0
    wins: int = 0
    opponents_wins: int = 0
    round_reached: int = 0
    left: tuple[str, ...] = ()
    out: bool = False


@dataclass(frozen=True, slots=True)
class Entry:
    """`partner` is the id of whom the player has named, and `asked_by` of who has named them."""

    partner: str | None
    asked_by: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class DealResult:
    """`bids` and `tricks` are by seat, and the rest by side."""

    bids: tuple[Bid | None, ...]
    tricks: tuple[int, ...]
    points: tuple[int, ...]
    matchpoints: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class TableSide:
    """Bots have no `players`. In a knockout, a side that has `won` goes on."""

    players: tuple[Player, ...]
    score: int | None
    won: bool


@dataclass(frozen=True, slots=True)
class RoundTable:
    """A duplicate shows no scores, links or `deals` until every table has finished the round."""

    round: int
    number: int
    game: str | None
    finished: bool
    sides: tuple[TableSide, ...]
    watch_path: str | None
    replay_path: str | None
    deals: tuple[DealResult, ...] = ()


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    tables: tuple[RoundTable, ...]


@dataclass(frozen=True, slots=True)
class Tournament:
    """`organiser` is null for the operator's cups. `entry_made` is the reader's, if they have one.

    `prizes` is by place, for those who have entered so far. `tables` are the running round's, or a
    knockout's whole bracket. `next_round_in_ms` is set during a break. `next` is the id of next
    week's tournament, once there is one.
    """

    id: str
    name: str
    state: TournamentState
    format: Format
    rules: Rules
    rounds: int
    hands: int
    entry: int
    turn_seconds: int
    break_seconds: int
    private: bool
    club: str | None
    organiser: Player | None
    starts_at_ms: int | None
    weekly: bool
    next: str | None
    invite_path: str
    entrant_count: int
    side_count: int
    share_percent: int
    prizes: tuple[int, ...]
    splits: tuple[Split, ...]
    round: int
    tables_playing: int
    next_round_in_ms: int | None
    cancel_reason: str | None
    standings: tuple[TournamentStanding, ...]
    tables: tuple[RoundTable, ...]
    entry_made: Entry | None = None
    may_organise: bool = False
