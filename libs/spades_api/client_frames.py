"""The frames that a client sends on the WebSocket."""

from msgspec import Struct

from spades_api.games import Saying
from spades_api.players import Speed


class Hello(Struct, frozen=True, tag="hello"):
    """The first frame. On reconnecting, name the `game` on screen, to be told if it has ended.

    A page that has the session's cookie needs no `token`.
    """

    token: str = ""
    game: str | None = None


class Contribute(Struct, frozen=True, tag="contribute"):
    """The answer to `opening`: 32 random hexadecimal digits, to go into every shuffle."""

    game: str
    randomness: str


class Act(Struct, frozen=True, tag="act"):
    """`turn` comes from the last view or update, so sending this twice acts once."""

    game: str
    turn: int
    action: str | int


class Back(Struct, frozen=True, tag="back"):
    """The player has touched the table, and so is no longer away."""

    game: str


class PauseGame(Struct, frozen=True, tag="pause"):
    game: str


class ResumeGame(Struct, frozen=True, tag="resume"):
    game: str


class Ready(Struct, frozen=True, tag="ready"):
    """The player has read the score of this `hand`. Play goes on as soon as everyone has."""

    game: str
    hand: int


class SetSpeed(Struct, frozen=True, tag="speed"):
    """For a player who is alone with bots. It is not stored, so send it after each view."""

    game: str
    speed: Speed


class PlayOut(Struct, frozen=True, tag="play_out"):
    """Has the rest of the hand played at once, on a turn that says `may_play_out`."""

    game: str
    turn: int


class TakeBack(Struct, frozen=True, tag="take_back"):
    """In practice, undoes the player's last choice of this hand. A view follows.

    `taken_back` comes from the last view, so sending this twice acts once.
    """

    game: str
    taken_back: int


class Talk(Struct, frozen=True, tag="talk"):
    game: str
    say: Saying

    def __post_init__(self) -> None:
        if not Saying(self.say).is_known:
            raise ValueError("`say` must be one of the fixed phrases or faces")


class Browse(Struct, frozen=True, tag="browse"):
    """Turns `tables_changed` frames on or off for this socket."""

    on: bool


class FollowFriends(Struct, frozen=True, tag="follow_friends"):
    """Turns `friends_moved` frames on or off. Send it again after making a new friend."""

    on: bool


class Watch(Struct, frozen=True, tag="watch"):
    """Follows a game as a spectator; null stops. A private table's needs its `invite` code."""

    game: str | None
    invite: str | None = None


GameFrame = (
    Contribute | Back | PauseGame | ResumeGame | Ready | SetSpeed | PlayOut | TakeBack | Talk
)
"""With `Act`, those that are about the player's game."""
ClientFrame = Hello | Act | GameFrame | Browse | FollowFriends | Watch
