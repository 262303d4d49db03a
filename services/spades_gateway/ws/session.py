"""The state of one socket whose player is known."""

import contextlib
from dataclasses import dataclass, field

import msgspec

from spades_api.server_frames import TableChanged, TableLeft, TicketClosed, Waiting
from spades_api.tables import Table
from spades_gateway.authentication import Identity
from spades_gateway.ws.connection import Connection
from spades_gateway.ws.game_sync import GameSync
from spades_runtime.ids import new_id

_decode = msgspec.json.Decoder(TableChanged | TableLeft | Waiting | TicketClosed).decode


@dataclass(eq=False, slots=True)
class SocketSession:
    identity: Identity
    connection: Connection
    socket_id: str = field(default_factory=new_id)
    sync: GameSync | None = None
    ended_game_id: str = ""
    """The last game that ended for this socket. The lobby may not have heard yet."""
    table: Table | None = None
    ticket_id: str | None = None
    """These two are what the socket was last told, which the reconciler checks."""
    waiting_was_sent: bool = False
    is_browsing: bool = False
    early_frames: list[bytes] | None = field(default_factory=list)
    """Frames that came before the welcome could be sent."""

    @property
    def player_id(self) -> str:
        return self.identity.id

    def send(self, frame: bytes) -> None:
        if self.early_frames is None:
            self.connection.send(frame)
        else:
            self.early_frames.append(frame)

    def relay(self, frame: bytes) -> None:
        """Sends a frame of the lobby's or the matchmaker's, and notes what it said."""
        self.send(frame)
        with contextlib.suppress(msgspec.ValidationError):  # It may be a later release's.
            match _decode(frame):
                case TableChanged(table):
                    self.table = table
                case TableLeft(table_id) if self.table and self.table.id == table_id:
                    self.table = None
                case Waiting(ticket):
                    self.ticket_id, self.waiting_was_sent = ticket.id, True
                case TicketClosed(ticket_id) if ticket_id == self.ticket_id:
                    self.ticket_id = None

    def welcome(self, frame: bytes) -> None:
        frames, self.early_frames = [frame, *(self.early_frames or ())], None
        for each in frames:
            self.send(each)
