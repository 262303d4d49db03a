"""One socket's place in one game's news: what to pass on, and when to ask again. No I/O."""

from collections.abc import Iterator
from dataclasses import dataclass

from spades_proto.moves import Ask, GameCommand, GameNews, NewsKind
from spades_proto.v2.bus_pb2 import Presence

_ASK_AGAIN_SECONDS = 0.75
_GRACE_SECONDS = 3.0


@dataclass(slots=True)
class Following:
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
        """Whether there is something to ask of the engine."""
        return now >= self._sync_at or (self._unanswered is not None and now >= self._resend_at)

    def command(self, ask: Ask, value: str = "", turn: int = -1) -> GameCommand:
        return GameCommand(self.game_id, ask, self.player_id, self.socket_id, value, turn)

    def act(self, turn: int, action: str, now: float) -> GameCommand:
        """The command, which is sent again until the engine has taken or refused it."""
        command = self.command(Ask.ACT, action, turn)
        if turn == self.turn:
            self._unanswered_since = self._unanswered_since if self._unanswered else now
            self._unanswered, self._resend_at = command, now + _ASK_AGAIN_SECONDS
        return command

    def doubt(self) -> None:
        """News may have been lost."""
        self._sync_at = 0

    def want_a_view(self) -> None:
        if not self._wants_view:
            self.doubt()

    def due(self, now: float) -> Iterator[GameCommand]:
        if now >= self._sync_at:
            self._wants_view, self._sync_at = True, now + _ASK_AGAIN_SECONDS
            yield self.command(Ask.SYNC)
        if self._unanswered and now >= self._resend_at:
            self._resend_at = now + _ASK_AGAIN_SECONDS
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

    def hear(self, news: GameNews, now: float) -> bytes | None:
        """The frame for this socket, if the news has one and it comes in its place."""
        frame = news.own_frames.get(self.player_id) or news.public_frame
        return frame if frame and self._accepts(news, now) else None

    def _accepts(self, news: GameNews, now: float) -> bool:
        has_view = self.seq >= 0
        match news.kind:
            case NewsKind.UPDATE if has_view and news.seq == self.seq + 1:
                self._catch_up(news, now)
            case NewsKind.VIEW if self._wants_view and news.seq >= self.seq:
                self._catch_up(news, now)
            case NewsKind.RESET if news.seq >= self.seq:
                self._catch_up(news, now)
                self._resend_at = 0
            case NewsKind.OPENING if not has_view:
                self._wants_view, self._sync_at = (
                    False,
                    now + news.quiet_ms / 1000 + _ASK_AGAIN_SECONDS,
                )
            case NewsKind.OVER if news.seq == self.seq:
                self.has_ended = True
            case NewsKind.LAST_WORD:
                self.has_ended = True
            case NewsKind.REFUSAL if news.socket_id == self.socket_id:
                self._take_no_for_an_answer(news, now)
            case NewsKind.UPDATE | NewsKind.OVER if news.seq > self.seq:
                self.want_a_view()
                return False
            case _:
                return news.kind == NewsKind.ASIDE and has_view
        return True

    def _take_no_for_an_answer(self, refusal: GameNews, now: float) -> None:
        if self._unanswered and refusal.turn == self._unanswered.turn:
            self._unanswered = None
        if refusal.quiet_ms:
            self._sync_at = now + refusal.quiet_ms / 1000

    def _catch_up(self, news: GameNews, now: float) -> None:
        if news.turn != self.turn:
            self._turn_shown_at, self._unanswered = now, None
        self.seq, self.turn, self._wants_view = news.seq, news.turn, False
        self._sync_at = now + news.quiet_ms / 1000 + _GRACE_SECONDS
