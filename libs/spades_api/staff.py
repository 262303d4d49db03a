"""What moderators and operators look up. Nothing here holds a card."""

from dataclasses import dataclass

from spades_api.game_lists import Ending, PastGame
from spades_api.players import Player, StaffRole
from spades_api.setup import Setup
from spades_api.wallet import StatementLine
from spades_economy.open_enum import OpenEnum


@dataclass(frozen=True, slots=True)
class Account:
    """`name` is the player's own, even while a ban hides it. A ban may have no end."""

    id: str
    name: str
    username: str | None
    role: StaffRole | None
    banned: bool
    banned_until_ms: int | None
    joined_ms: int


@dataclass(frozen=True, slots=True)
class FiledReport:
    """`player_id` sent it. What it is about was called `reported_name`, and is now `about_name`.

    A name is null once its player is deleted.
    """

    id: int
    created_ms: int
    player_id: str
    player_name: str | None
    category: str
    note: str
    game_id: str | None
    turn: int | None
    closed_ms: int | None
    about_player_id: str | None
    about_club_id: str | None
    about_tournament_id: str | None
    about_name: str | None
    reported_name: str | None


@dataclass(frozen=True, slots=True)
class ReportPage:
    """Newest first. Pass `next` as `after` for the following page."""

    reports: tuple[FiledReport, ...]
    next: str | None


@dataclass(frozen=True, slots=True)
class LoggedAction:
    """`change` is the `spades admin` command that does the same.

    `outcome` is `done`, the code of a refusal, or `begun` if the lobby never learned it.
    `staff_id` is the player who took it in the console.
    """

    id: int
    at_ms: int
    operator: str
    change: str
    reason: str
    outcome: str
    report_id: int | None
    staff_id: str | None


@dataclass(frozen=True, slots=True)
class ActionPage:
    """Newest first. Pass `next` as `after` for the following page."""

    actions: tuple[LoggedAction, ...]
    next: str | None


@dataclass(frozen=True, slots=True)
class ReportDetails:
    report: FiledReport
    actions: tuple[LoggedAction, ...]


@dataclass(frozen=True, slots=True)
class PlayerDetails:
    """Each list has the latest few. The `reports` are about the player, who is now in `game`."""

    account: Account
    chips: int
    gems: int
    game: str | None
    statement: tuple[StatementLine, ...]
    games: tuple[PastGame, ...]
    reports: tuple[FiledReport, ...]
    actions: tuple[LoggedAction, ...]
    report_count: int


@dataclass(frozen=True, slots=True)
class GameSeat:
    """A bot has no `ending`, and nor has anyone while the game runs."""

    player: Player
    ending: Ending | None
    payout: int


class GameProgress(OpenEnum):
    LIVE = "live"
    SET_ASIDE = "set_aside"
    FINISHED = "finished"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class GameDetails:
    id: str
    state: GameProgress
    started_ms: int
    ended_ms: int | None
    setup: Setup
    seats: tuple[GameSeat, ...]
    actions: tuple[LoggedAction, ...]


@dataclass(frozen=True, slots=True)
class FoundClub:
    id: str
    name: str


@dataclass(frozen=True, slots=True)
class FoundTournament:
    id: str
    name: str
    state: str
    created_ms: int


@dataclass(frozen=True, slots=True)
class SearchResults:
    """Up to twenty of each kind. A game is found only by its id."""

    players: tuple[Account, ...]
    game_ids: tuple[str, ...]
    clubs: tuple[FoundClub, ...]
    tournaments: tuple[FoundTournament, ...]


class Pattern(OpenEnum):
    CHIP_DUMPING = "chip_dumping"
    THROWN_GAMES = "thrown_games"
    TEAMING = "teaming"


@dataclass(frozen=True, slots=True)
class SharedGame:
    """How a game ended for each of a `SuspectPair`."""

    id: str
    ended_ms: int
    winner: Ending
    helper: Ending


@dataclass(frozen=True, slots=True)
class SuspectPair:
    """Two opponents, of whom the `helper` seems to play for the `winner`.

    Of their `games`, `wins` went the way that the `pattern` describes, and the helper forfeited
    `forfeits`. Fair games would go so one time in `one_in`. `chips` is the winner's net gain from
    the helper, and is counted only for chip dumping. A deleted helper is null.
    """

    pattern: Pattern
    winner: Account
    helper: Account | None
    games: int
    wins: int
    forfeits: int
    one_in: int
    chips: int
    latest_games: tuple[SharedGame, ...]


@dataclass(frozen=True, slots=True)
class Suspects:
    pairs: tuple[SuspectPair, ...]
