"""Keeps one socket in step with its game: which frames to pass on, and what to resend. No I/O."""

from collections.abc import Iterator
from dataclasses import dataclass

from spades_proto.game_messages import BroadcastKind, CommandKind, GameBroadcast, GameCommand
from spades_proto.v2.bus_pb2 import Presence

_RETRY_SECONDS = 0.75
_GRACE_SECONDS = 3.0


@dataclass(slots=True)
class GameSync:
    game_id: str
    player_id: str
    socket_id: str
    seq: int = -1
    turn: int = -1
    has_ended: bool = False
    _turn_shown_at: float = 0
    _wants_view: bool = False
    _sync_at: float = 0
    _unanswered: GameCommand | None = None
    _unanswered_since: float = 0
    _resend_at: float = 0

    def is_due(self, now: float) -> bool:
        """Whether there is a command to send to the engine."""
        return now >= self._sync_at or (self._unanswered is not None and now >= self._resend_at)

    def command(self, kind: CommandKind, value: str = "", turn: int = -1) -> GameCommand:
        return GameCommand(self.game_id, kind, self.player_id, self.socket_id, value, turn)

    def act(self, turn: int, action: str, now: float) -> GameCommand:
        """The command, which is sent again until the engine has taken or refused it."""
        command = self.command(CommandKind.ACT, action, turn)
        if turn == self.turn:
            self._unanswered_since = self._unanswered_since if self._unanswered else now
            self._unanswered, self._resend_at = command, now + _RETRY_SECONDS
        return command

    def resync(self) -> None:
        """Asks for a view at the next chance, since a broadcast may have been lost."""
        self._sync_at = 0

    def request_view(self) -> None:
        if not self._wants_view:
            self.resync()

    def due(self, now: float) -> Iterator[GameCommand]:
        if now >= self._sync_at:
            self._wants_view, self._sync_at = True, now + _RETRY_SECONDS
            yield self.command(CommandKind.SYNC)
        if self._unanswered and now >= self._resend_at:
            self._resend_at = now + _RETRY_SECONDS
            yield self._unanswered

    def presence(self, now: float) -> Presence:
        shown_for_ms = round(1000 * (now - self._turn_shown_at)) if self.seq >= 0 else 0
        return Presence(
            game_id=self.game_id,
            seq=self.seq,
            shown_for_ms=shown_for_ms,
            acting=self._unanswered is not None,
            acting_for_ms=round(1000 * (now - self._unanswered_since)) if self._unanswered else 0,
        )

    def receive(self, broadcast: GameBroadcast, now: float) -> bytes | None:
        """The frame for this socket, if the broadcast has one and it comes in order."""
        frame = broadcast.own_frames.get(self.player_id) or broadcast.public_frame
        return frame if frame and self._accepts(broadcast, now) else None

    def _accepts(self, broadcast: GameBroadcast, now: float) -> bool:
        has_view = self.seq >= 0
        match broadcast.kind:
            case BroadcastKind.UPDATE if has_view and broadcast.seq == self.seq + 1:
                self._catch_up(broadcast, now)
            case BroadcastKind.VIEW if self._wants_view and broadcast.seq >= self.seq:
                self._catch_up(broadcast, now)
            case BroadcastKind.RESET if broadcast.seq >= self.seq:
                self._catch_up(broadcast, now)
                self._resend_at = 0
            case BroadcastKind.OPENING if not has_view:
                self._wants_view, self._sync_at = (
                    False,
                    now + broadcast.quiet_ms / 1000 + _RETRY_SECONDS,
                )
            case BroadcastKind.OVER if broadcast.seq == self.seq:
                self.has_ended = True
            case BroadcastKind.CLOSED:
                self.has_ended = True
            case BroadcastKind.REFUSAL if broadcast.socket_id == self.socket_id:
                self._note_refusal(broadcast, now)
            case BroadcastKind.UPDATE | BroadcastKind.OVER if broadcast.seq > self.seq:
                self.request_view()
                return False
            case _:
                return broadcast.kind == BroadcastKind.TALK and has_view
        return True

    def _note_refusal(self, refusal: GameBroadcast, now: float) -> None:
        if self._unanswered and refusal.turn == self._unanswered.turn:
            self._unanswered = None
        if refusal.quiet_ms:
            self._sync_at = now + refusal.quiet_ms / 1000

    def _catch_up(self, broadcast: GameBroadcast, now: float) -> None:
        if broadcast.turn != self.turn:
            self._turn_shown_at, self._unanswered = now, None
        self.seq, self.turn, self._wants_view = broadcast.seq, broadcast.turn, False
        self._sync_at = now + broadcast.quiet_ms / 1000 + _GRACE_SECONDS
