"""A socket whose player is known."""

from dataclasses import dataclass, field

from spades_gateway.routes.inputs import Identity
from spades_gateway.sockets.following import Following
from spades_gateway.sockets.line import Line
from spades_runtime.codes import new_id


@dataclass(eq=False, slots=True)
class Visitor:
    identity: Identity
    line: Line
    socket_id: str = field(default_factory=new_id)
    following: Following | None = None
    ended_game_id: str = ""
    """The last game that ended for this socket. The lobby may not have heard yet."""
    table_seen: tuple[str, int] = ("", 0)
    is_browsing: bool = False
    early_frames: list[str] | None = field(default_factory=list)
    """News that came before the welcome could be sent."""

    @property
    def player_id(self) -> str:
        return self.identity.id

    def send(self, frame: str) -> None:
        if self.early_frames is None:
            self.line.send(frame)
        else:
            self.early_frames.append(frame)

    def welcome(self, frame: str) -> None:
        frames, self.early_frames = [frame, *(self.early_frames or ())], None
        for each in frames:
            self.send(each)
