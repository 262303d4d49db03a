"""The two messages that carry every move: a command to the engine, and its broadcast.

They are MessagePack, which Python reads several times faster than protobuf. Fields go by position,
so a new one goes at the end, with a default.
"""

from collections.abc import Callable
from enum import StrEnum

from msgspec import Struct, msgpack


class CommandKind(StrEnum):
    LOAD = "load"
    """The game has just been created."""
    RELOAD = "reload"
    """The game's row was changed by another instance."""
    RECONNECTING = "knock"
    """Someone is trying to reconnect, and can't be identified because the lobby is down."""
    SYNC = "sync"
    """Send this player's view, or the result if the game is over."""
    CONTRIBUTE = "contribute"
    ACT = "act"
    BACK = "back"
    DISCONNECT = "hang_up"
    """One of the player's sockets has closed, through no fault of the gateway."""
    PAUSE = "pause"
    RESUME = "resume"
    READY = "ready"
    """The player has read the score of the hand whose number is `value`."""
    SPEED = "speed"
    PLAY_OUT = "play_out"
    TAKE_BACK = "take_back"
    """`value` is how many moves the player knows to have been taken back."""
    SEAT = "seat"
    """A request: the `value`, a player as JSON, takes over the bot's seat `turn`."""
    TALK = "talk"
    FORFEIT = "forfeit"
    END = "end"
    HINT = "hint"
    """This, `FORFEIT` and `END` are requests, answered with an `Answer`."""
    RENAME = "rename"
    """The player's name in this game is now `value`."""


class DisconnectReason(StrEnum):
    """The `value` of a `DISCONNECT`."""

    CLOSED = ""
    """The client closed the player's last socket on this gateway."""
    LOST = "lost"
    """That socket's link broke."""
    REPLACED = "replaced"
    """The player has another socket on this gateway."""


class GameCommand(Struct, frozen=True, array_like=True, gc=False):
    """To the engine that owns a game. `value` is the action, the saying or the contribution."""

    game_id: str
    kind: CommandKind
    player_id: str = ""
    """Or `SPECTATORS`."""
    socket_id: str = ""
    """The socket to which a refusal goes."""
    value: str = ""
    turn: int = -1


class BroadcastKind(StrEnum):
    OPENING = "opening"
    """The countdown to the deal, for sockets that have had no view."""
    UPDATE = "update"
    """The step from `seq - 1` to `seq`."""
    VIEW = "view"
    """A view, for sockets that are waiting for one."""
    RESET = "reset"
    """A view for every socket, because the clock has started again or a name has changed."""
    TALK = "aside"
    """Table talk, which has no sequence number."""
    REFUSAL = "refusal"
    """An error frame for one socket."""
    OVER = "over"
    """The result, for sockets that have seen the last step. They stop following the game."""
    CLOSED = "last_word"
    """Like `OVER`, whatever a socket has seen: the game is void, or the player has no seat."""


class GameBroadcast(Struct, frozen=True, array_like=True, gc=False):
    """From a game's engine to the gateways, as frames that are ready to send."""

    game_id: str
    kind: BroadcastKind
    own_frames: dict[str, bytes] = {}
    """By player id."""
    public_frame: bytes = b""
    """For those who have no frame of their own. It holds nothing secret."""
    seq: int = 0
    turn: int = 0
    quiet_ms: int = 0
    """The next broadcast is due within this time."""
    socket_id: str = ""


SPECTATORS = "spectators"
"""Used in place of a player's id, for everyone who is watching through one gateway."""

pack: Callable[[GameCommand | GameBroadcast], bytes] = msgpack.Encoder().encode
unpack_command: Callable[[bytes], GameCommand] = msgpack.Decoder(GameCommand).decode
unpack_broadcast: Callable[[bytes], GameBroadcast] = msgpack.Decoder(GameBroadcast).decode
