"""What surrounds the cards in a game: seats, the clock, pauses and talk."""

from dataclasses import dataclass

from spades_api.players import Player
from spades_economy.open_enum import OpenEnum
from spades_rules import Proof, Record


@dataclass(frozen=True, slots=True)
class Seat:
    """A seat that is away or forfeited is played automatically.

    A `latecomer` has taken over a bot's seat and `plays_from` that hand, which may be the first.
    The bot plays until then, and again if they leave, which is no forfeit.
    """

    player: Player
    away: bool
    forfeited: bool
    plays_from: int = 1
    latecomer: bool = False


@dataclass(frozen=True, slots=True)
class Countdown:
    """The turn's clock, counted from when the frame was sent.

    It starts after the pause that shows a deal, a trick or a score; `left_ms` includes that pause.
    The seat to act need not wait for it.
    """

    starts_in_ms: int
    left_ms: int


@dataclass(frozen=True, slots=True)
class Pause:
    """Who paused the game, and how soon it resumes by itself.

    A player who is alone with bots at a free table resumes it in that time, or it is called off.
    """

    seat: int
    left_ms: int


class Saying(OpenEnum):
    """All that can be said at a table. The last three faces are unlocked with gems."""

    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    WELL_PLAYED = "well_played"
    THANKS = "thanks"
    SORRY = "sorry"
    OOPS = "oops"
    SO_CLOSE = "so_close"
    GOOD_GAME = "good_game"
    FACE_SMILE = "face_smile"
    FACE_LAUGH = "face_laugh"
    FACE_WOW = "face_wow"
    FACE_SAD = "face_sad"
    FACE_THINKING = "face_thinking"
    FACE_COOL = "face_cool"
    FACE_PARTY = "face_party"
    FACE_CROWN = "face_crown"


@dataclass(frozen=True, slots=True)
class Hint:
    """What the strongest bot would do in this seat on this turn.

    `reason` is null where none is certain. `win_chance` is the side's after that action, from 0 to
    1, and is null if the bot did not need to search.
    """

    turn: int
    action: str
    reason: str | None = None
    win_chance: float | None = None


@dataclass(frozen=True)
class GameRecord(Record):
    """A record, with who sat where, who forfeited, whether it was voided, and its deals' proof."""

    names: tuple[str, ...]
    forfeits: tuple[int, ...]
    void: bool
    proof: Proof
    taken_back: int = 0
    """How many moves its player took back. The hands show only the moves that stood."""
