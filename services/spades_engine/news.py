"""What each player is told. Frames are encoded here, once; gateways only pass them on."""

from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from spades_api import server_frames as frames
from spades_api.games import Countdown, Pause, Seat
from spades_api.server_frames import TableEvent, encode
from spades_economy import award
from spades_engine.position import Charter, Position, Step, StepKind
from spades_proto.moves import SPECTATORS, GameCommand, GameNews, NewsKind
from spades_rules import Phase, commitment_to, events_between, legal_for, view_of
from spades_runtime.errors import Refusal

# A gateway that hears nothing for this long asks for a view, however long the turn or the pause.
_LONGEST_QUIET_MS = 30_000


class Bulletin(Struct, frozen=True):
    """A committed position, and the time."""

    position: Position
    countdown: Countdown | None
    now_ms: int

    def views(self, kind: NewsKind, seats: Mapping[str, int | None]) -> GameNews:
        own = {player: encode(self._view(seat)) for player, seat in seats.items()}
        return self._news(kind, own)

    def update(self, before: Position, step: Step) -> GameNews:
        after, public = self.position, self._update(before, step, None)
        hand = after.game.hand
        # While cards are being played, a seat learns nothing private but its own legal moves.
        if before.game.hand.phase is hand.phase is Phase.PLAY:
            own = {
                player: encode(replace(public, legal=self._legal(seat)))
                for player, seat in after.seats_by_player.items()
                if seat == hand.to_act
            }
        else:
            own = {
                player: encode(self._update(before, step, seat))
                for player, seat in after.seats_by_player.items()
            }
        return self._news(NewsKind.UPDATE, own, encode(public))

    @property
    def _pause(self) -> Pause | None:
        step = self.position.pause
        return Pause(step.seat, max(0, int(step.value) - self.now_ms)) if step else None

    @property
    def _clock(self) -> Countdown | None:
        return None if self.position.pause or self.position.is_over else self.countdown

    def _news(self, kind: NewsKind, own: dict[str, bytes], public: bytes = b"") -> GameNews:
        position, wait = self.position, self._pause or self.countdown
        quiet_ms = min(wait.left_ms, _LONGEST_QUIET_MS) if wait else _LONGEST_QUIET_MS
        quiet_ms = 0 if position.is_over else quiet_ms
        return GameNews(
            position.charter.id, kind, own, public, position.seq, position.game.turn, quiet_ms
        )

    def _legal(self, seat: int | None) -> tuple[str, ...]:
        position = self.position
        if position.pause or position.has_expired or position.is_over:
            return ()
        return legal_for(position.game.hand, seat)

    def _view(self, seat: int | None) -> frames.GameView:
        position, charter = self.position, self.position.charter
        return frames.GameView(
            game=charter.id,
            seq=position.seq,
            turn=position.game.turn,
            legal=self._legal(seat),
            view=view_of(position.game, seat),
            seats=tuple(
                Seat(player, away=number in position.away, forfeited=number in position.forfeited)
                for number, player in enumerate(charter.players)
            ),
            setup=charter.setup,
            queue=charter.queue,
            table=charter.table_id,
            clock=self._clock,
            pause=self._pause,
            commitment=commitment_to(charter.seed),
            contributions=position.contributions,
            hints=seat is not None and charter.allows_hints(seat),
            pauses_left=0 if seat is None else position.pauses_left(seat),
        )

    def _update(self, before: Position, step: Step, seat: int | None) -> frames.Update:
        after = self.position
        acted = after.game.turn > before.game.turn
        is_plain_move = acted and not before.away
        of_cards = events_between(before.game, after.game, seat) if acted else ()
        return frames.Update(
            game=after.charter.id,
            seq=after.seq,
            turn=after.game.turn,
            legal=self._legal(seat),
            events=of_cards if is_plain_move else (*self._table_events(before, step), *of_cards),
            clock=self._clock,
        )

    def _table_events(self, before: Position, step: Step) -> Iterator[TableEvent]:
        match step.kind:
            case StepKind.ACT | StepKind.BACK if step.seat in before.away:
                yield frames.SeatBack(step.seat)
            case StepKind.AWAY:
                yield frames.SeatAway(step.seat)
            case StepKind.FORFEIT:
                yield frames.SeatForfeited(step.seat)
            case StepKind.PAUSE if self._pause:
                yield frames.GamePaused(self._pause)
            case StepKind.RESUME:
                yield frames.GameResumed()


def opening_news(charter: Charter, readers: Iterable[str], left_ms: int) -> GameNews:
    commitment = commitment_to(charter.seed)
    frame = encode(frames.Opening(charter.id, commitment, left_ms, charter.players, charter.setup))
    own = dict.fromkeys(readers, frame)
    return GameNews(charter.id, NewsKind.OPENING, own_frames=own, quiet_ms=left_ms)


def result_news(position: Position) -> GameNews:
    charter = position.charter
    won = award(charter.setup.terms, position.outcome)
    over = frames.Over(
        game=charter.id,
        winners=won.winners,
        payouts=won.payouts,
        gems=charter.setup.terms.gems,
        void=False,
        proof=position.proof,
        replay_path=charter.replay_path,
    )
    return GameNews(charter.id, NewsKind.OVER, seq=position.seq, public_frame=encode(over))


def void_news(charter: Charter) -> GameNews:
    entries = (charter.setup.terms.entry,) * len(charter.players)
    over = frames.Over(
        charter.id, (), entries, gems=0, void=True, proof=None, replay_path=charter.replay_path
    )
    own = dict.fromkeys([*charter.human_seats, SPECTATORS], encode(over))
    return GameNews(charter.id, NewsKind.LAST_WORD, own_frames=own)


def dismissal_news(game_id: str, player_id: str) -> GameNews:
    own = {player_id: encode(frames.GameLeft(game_id))}
    return GameNews(game_id, NewsKind.LAST_WORD, own_frames=own)


def talk_news(said: frames.Said) -> GameNews:
    return GameNews(said.game, NewsKind.ASIDE, public_frame=encode(said))


def refusal_news(refusal: Refusal, command: GameCommand, quiet_ms: int = 0) -> GameNews:
    error = encode(frames.Error(refusal.code, refusal.message))
    return GameNews(
        command.game_id,
        NewsKind.REFUSAL,
        public_frame=error,
        turn=command.turn,
        quiet_ms=quiet_ms,
        socket_id=command.socket_id,
    )
