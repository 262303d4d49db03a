"""How well players do, in Pairs, Solo and Cutthroat apart."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_rules import GameKind, Stats

FIRST_RATING = 1500


@dataclass(frozen=True, slots=True)
class RatingPoint:
    game: str
    rating: int
    at_ms: int


@dataclass(frozen=True, slots=True)
class Career:
    """A player's games of one kind. Only quick seats are rated; `rating` is null before the first.

    `ratings` holds the rating after each of the last hundred, oldest first. `games`, `wins` and
    `feats` count every game, with the `private_games` that only this player's own list shows.
    `provisional_games_left` counts the quick seats to finish before the rating is established.
    """

    game: GameKind
    games: int
    wins: int
    feats: Stats
    rating: int | None
    rated_games: int
    provisional: bool
    ratings: tuple[RatingPoint, ...]
    private_games: int = 0
    provisional_games_left: int = 0


@dataclass(frozen=True, slots=True)
class Profile:
    """`playing` is the public game that the player is in, which anyone can watch."""

    player: Player
    careers: tuple[Career, ...]
    playing: str | None


@dataclass(frozen=True, slots=True)
class Leader:
    rank: int
    player: Player
    rating: int
    rated_games: int
    provisional: bool


@dataclass(frozen=True, slots=True)
class Leaderboard:
    """A rating is provisional for `established_after_games` at least, and ranks below the rest.

    Equal ratings share a rank. Pass `next` as `after` for the following page. `me` is the caller's
    own line, on whichever page it is.
    """

    game: GameKind
    leaders: tuple[Leader, ...]
    established_after_games: int
    next: str | None = None
    me: Leader | None = None
