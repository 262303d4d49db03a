"""Builds the frames for each player. They are encoded here, once; gateways only pass them on."""

import dataclasses
from collections.abc import Iterable, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from spades_api import server_frames as api
from spades_api.games import Countdown, Pause, Seat
from spades_api.server_frames import TableEvent, encode
from spades_economy import award
from spades_engine.game_info import GameInfo
from spades_engine.game_state import GameState
from spades_engine.steps import Step, StepKind
from spades_proto.game_messages import (
    SPECTATORS,
    BroadcastKind,
    CommandKind,
    GameBroadcast,
    GameCommand,
)
from spades_rules import Phase, commitment_to, events_between, legal_for, view_of
from spades_rules.sure_tricks import takes_the_rest
from spades_runtime.errors import Refusal

# A gateway that hears nothing for this long asks for a view, however long the turn or the pause.
_LONGEST_QUIET_MS = 30_000


class FrameBuilder(Struct, frozen=True):
    """Builds the views and updates of a committed state, at one moment."""

    state: GameState
    countdown: Countdown | None
    now_ms: int

    def views(self, kind: BroadcastKind, seats: Mapping[str, int | None]) -> GameBroadcast:
        own = {player: encode(self._view(seat)) for player, seat in seats.items()}
        return self._broadcast(kind, own)

    def update(self, before: GameState, step: Step) -> GameBroadcast:
        after, public = self.state, self._update(before, step, None)
        hand = after.game.hand
        # While cards are being played, a seat learns nothing private but its own legal moves.
        if before.game.hand.phase is hand.phase is Phase.PLAY:
            own = {
                player: encode(
                    replace(public, legal=self._legal(seat), may_play_out=self._may_play_out(seat))
                )
                for player, seat in after.seats_by_player.items()
                if seat == hand.to_act
            }
        else:
            own = {
                player: encode(self._update(before, step, seat))
                for player, seat in after.seats_by_player.items()
            }
        return self._broadcast(BroadcastKind.UPDATE, own, encode(public))

    @property
    def _pause(self) -> Pause | None:
        step = self.state.pause
        return Pause(step.seat, max(0, int(step.value) - self.now_ms)) if step else None

    @property
    def _clock(self) -> Countdown | None:
        return None if self.state.pause or self.state.is_over else self.countdown

    def _broadcast(
        self, kind: BroadcastKind, own: dict[str, bytes], public: bytes = b""
    ) -> GameBroadcast:
        state, wait = self.state, self._pause or self.countdown
        quiet_ms = min(wait.left_ms, _LONGEST_QUIET_MS) if wait else _LONGEST_QUIET_MS
        quiet_ms = 0 if state.is_over else quiet_ms
        return GameBroadcast(state.info.id, kind, own, public, state.seq, state.game.turn, quiet_ms)

    def _legal(self, seat: int | None) -> tuple[str, ...]:
        state = self.state
        if state.pause or state.has_expired or state.is_over:
            return ()
        return legal_for(state.game.hand, self._shown(seat))

    def _shown(self, seat: int | None) -> int | None:
        """Whose cards the seat may see. A latecomer sees none while the bot finishes its hand."""
        state = self.state
        is_waiting = state.info.plays_from and seat is not None and state.is_played_by_a_bot(seat)
        return None if is_waiting else seat

    def _may_play_out(self, seat: int | None) -> bool:
        return takes_the_rest(self.state.game.hand) and bool(self._legal(seat))

    def _view(self, seat: int | None) -> api.GameView:
        state, info = self.state, self.state.info
        return api.GameView(
            game=info.id,
            seq=state.seq,
            turn=state.game.turn,
            legal=self._legal(seat),
            view=dataclasses.replace(view_of(state.game, self._shown(seat)), seat=seat),
            seats=tuple(
                Seat(
                    player,
                    away=number in state.away,
                    forfeited=number in state.forfeited,
                    plays_from=info.plays_from.get(number, 1),
                    latecomer=number in info.plays_from,
                )
                for number, player in enumerate(info.players)
            ),
            setup=info.setup,
            queue=info.queue,
            table=info.table_id,
            clock=self._clock,
            pause=self._pause,
            commitment=commitment_to(info.seed),
            contributions=state.contributions,
            hints=seat is not None and info.allows_hints(seat),
            pauses_left=0 if seat is None else state.pauses_left(seat),
            taken_back=state.taken_back if info.allows_taking_back or state.taken_back else None,
            may_play_out=self._may_play_out(seat),
        )

    def _update(self, before: GameState, step: Step, seat: int | None) -> api.Update:
        after = self.state
        acted = after.game.turn > before.game.turn
        is_plain_move = acted and not before.away
        card_events = events_between(before.game, after.game, self._shown(seat)) if acted else ()
        return api.Update(
            game=after.info.id,
            seq=after.seq,
            turn=after.game.turn,
            legal=self._legal(seat),
            events=card_events
            if is_plain_move
            else (*self._table_events(before, step), *card_events),
            clock=self._clock,
            may_play_out=seat is not None and self._may_play_out(seat),
        )

    def _table_events(self, before: GameState, step: Step) -> Iterator[TableEvent]:
        match step.kind:
            case StepKind.ACT | StepKind.BACK if step.seat in before.away:
                yield api.SeatBack(step.seat)
            case StepKind.AWAY:
                yield api.SeatAway(step.seat)
            case StepKind.FORFEIT if step.seat in self.state.given_back:
                yield api.SeatAway(step.seat)
            case StepKind.FORFEIT:
                yield api.SeatForfeited(step.seat)
            case StepKind.PAUSE if self._pause:
                yield api.GamePaused(self._pause)
            case StepKind.RESUME:
                yield api.GameResumed()


def opening(info: GameInfo, viewers: Iterable[str], left_ms: int) -> GameBroadcast:
    commitment = commitment_to(info.seed)
    frame = encode(api.Opening(info.id, commitment, left_ms, info.players, info.setup))
    own = dict.fromkeys(viewers, frame)
    return GameBroadcast(info.id, BroadcastKind.OPENING, own_frames=own, quiet_ms=left_ms)


def result(state: GameState) -> GameBroadcast:
    info = state.info
    won = award(info.setup.terms, state.outcome)
    over = api.Over(
        game=info.id,
        winners=won.winners,
        payouts=won.payouts,
        gems=info.setup.terms.gems,
        void=False,
        proof=None if info.setup.shared_deal else state.proof,
        replay_path=info.replay_path,
    )
    return GameBroadcast(info.id, BroadcastKind.OVER, seq=state.seq, public_frame=encode(over))


def voided(info: GameInfo) -> GameBroadcast:
    entries = (info.setup.terms.entry,) * len(info.players)
    over = api.Over(
        info.id, (), entries, gems=0, void=True, proof=None, replay_path=info.replay_path
    )
    own = dict.fromkeys([*info.human_seats, SPECTATORS], encode(over))
    return GameBroadcast(info.id, BroadcastKind.CLOSED, own_frames=own)


def game_left(game_id: str, player_id: str) -> GameBroadcast:
    own = {player_id: encode(api.GameLeft(game_id))}
    return GameBroadcast(game_id, BroadcastKind.CLOSED, own_frames=own)


def talk(said: api.Said) -> GameBroadcast:
    return GameBroadcast(said.game, BroadcastKind.TALK, public_frame=encode(said))


def error(refusal: Refusal, command: GameCommand, quiet_ms: int = 0) -> GameBroadcast:
    turn = command.turn if command.kind == CommandKind.ACT else None
    frame = encode(api.Error(refusal.code, refusal.message, turn))
    return GameBroadcast(
        command.game_id,
        BroadcastKind.REFUSAL,
        public_frame=frame,
        turn=command.turn,
        quiet_ms=quiet_ms,
        socket_id=command.socket_id,
    )
