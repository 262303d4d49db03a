"""A game's state, as a pure function of its seed and its log of steps."""

import dataclasses
from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from spades_api.players import Player, with_name
from spades_economy import Outcome
from spades_engine.game_info import GameInfo
from spades_engine.steps import Step, StepKind
from spades_proto.game_messages import SPECTATORS
from spades_rules import (
    TRICKS_IN_A_HAND,
    Action,
    Card,
    Cards,
    Game,
    Phase,
    Proof,
    Stats,
    commitment_to,
    deal_key,
    parse_action,
    stats_of,
)
from spades_rules.hand import with_seat

PAUSES_FOR_A_PLAYER = 3
_NO_CARDS = Cards()


class MissedTurns(NamedTuple):
    """The decisions that were made for a seat while it was away."""

    total: int = 0
    in_a_row: int = 0


class GameState(Struct, frozen=True, gc=False):
    info: GameInfo
    contributions: tuple[str, ...]
    game: Game
    seats_by_player: Mapping[str, int]
    """Only the humans who are still in the game."""
    seq: int = 1
    away: frozenset[int] = frozenset()
    forfeited: Mapping[int, int] = {}
    """The seats that forfeited, in order, each with the number of hands finished by then."""
    pause: Step | None = None
    pauses_taken: Mapping[int, int] = {}
    expired_turn: int = -1
    """The last turn whose clock ran out."""
    missed: Mapping[int, MissedTurns] = {}
    was_ended: bool = False
    taken_back: int = 0
    given_back: frozenset[int] = frozenset()
    """The seats whose latecomer has left. That is no forfeit: the bot plays on as before."""

    @classmethod
    def dealt(cls, info: GameInfo, step: Step) -> "GameState":
        if step.kind is not StepKind.DEAL:
            raise ValueError("A log begins with the deal.")
        contributions = tuple(step.value.split(","))
        game = Game.from_seed(info.setup.rules, deal_key(info.seed, contributions))
        return cls(info, contributions, game, info.human_seats)

    @property
    def proof(self) -> Proof:
        """Holds the seed, so it is for games that have ended."""
        seed = self.info.seed
        return Proof(commitment_to(seed), self.contributions, seed.hex())

    @property
    def viewers(self) -> dict[str, int | None]:
        """Everyone who gets a view, and the seat from which each sees the game."""
        return {**self.seats_by_player, SPECTATORS: None}

    @property
    def is_over(self) -> bool:
        return self.game.winners is not None or self.was_ended or not self.seats_by_player

    @property
    def is_decided(self) -> bool:
        """Whether only one side has a seat that did not forfeit."""
        return sum(not self.forfeited.keys() >= {*side} for side in self.game.rules.sides) == 1

    @property
    def has_expired(self) -> bool:
        """Whether this turn's clock has run out, so that the decision is no longer the player's."""
        return self.expired_turn == self.game.turn

    @property
    def to_act(self) -> int:
        seat = self.game.to_act
        assert seat is not None
        return seat

    @property
    def is_bid_forced(self) -> bool:
        return self.game.hand.phase is Phase.BID and len(self.game.legal) == 1

    @property
    def awaits_a_human(self) -> bool:
        if self.pause or self.is_over or self.is_bid_forced or self.has_expired:
            return False
        seat = self.to_act
        return not (self.is_played_by_a_bot(seat) or seat in self.away or seat in self.forfeited)

    def is_played_by_a_bot(self, seat: int) -> bool:
        info = self.info
        is_early = len(self.game.hands) < info.plays_from.get(seat, 0)
        return info.players[seat].bot or is_early or seat in self.given_back

    @property
    def outcome(self) -> Outcome:
        scores, forfeited = self.game.standing.scores, tuple(sorted(self.forfeited))
        humans = tuple(
            it for it in self.info.human_seats.values() if not self.is_played_by_a_bot(it)
        )
        return Outcome(self.game.rules.sides, scores, humans, forfeited)

    @property
    def stats(self) -> list[Stats]:
        """By seat. Hands played before a player came, or after their forfeit, don't count."""
        rules, results = self.game.rules, self.game.results
        return [
            stats_of(
                rules,
                results[self.info.plays_from.get(seat, 1) - 1 : self.forfeited.get(seat)],
                seat,
            )
            for seat in range(rules.players)
        ]

    @property
    def abandoned(self) -> list[int]:
        """The seats that were away for over half of their turns, or for their last thirteen.

        A player who has already won by the others' forfeits may leave without penalty.
        """
        if self.is_decided:
            return []
        half = self.game.turn / self.game.rules.players / 2
        return [
            seat
            for seat, missed in self.missed.items()
            if missed.total > half or missed.in_a_row >= TRICKS_IN_A_HAND
        ]

    @property
    def excused(self) -> list[int]:
        """The seats whose partner forfeited first."""
        gone, partner_of = list(self.forfeited), self.game.rules.partner_of
        return [
            partner
            for place, seat in enumerate(gone)
            if (partner := partner_of(seat)) is not None and partner not in gone[:place]
        ]

    def pauses_left(self, seat: int) -> int | None:
        """None where there is no limit."""
        if self.info.is_practice:
            return None
        setup = self.info.setup
        allowed = PAUSES_FOR_A_PLAYER if setup.private and not setup.tournament else 0
        return max(0, allowed - self.pauses_taken.get(seat, 0))

    def has_forfeited(self, player_id: str) -> bool:
        return any(
            self.info.players[seat].id == player_id for seat in {*self.forfeited, *self.given_back}
        )

    def action_on(self, turn: int, seat: int) -> Action | None:
        """Of this hand or the one before.

        None for a card that another seat passed, or a resend would be a way to guess it.
        """
        began_on = self.game.turn
        for hand in reversed(self.game.hands[-2:]):
            began_on -= len(hand.actions)
            if 0 <= (place := turn - began_on) < len(hand.actions):
                earlier_cards = sum(isinstance(it, Card) for it in hand.actions[:place])
                passed = hand.passes[earlier_cards : earlier_cards + 1]
                action = hand.actions[place]
                is_secret = isinstance(action, Card) and any(it.seat != seat for it in passed)
                return None if is_secret else action
        return None

    def without_old_cards(self) -> "GameState":
        """Without the finished hands, which would be most of a long game's memory.

        Play needs only the scoresheet, and the last hand's actions. Records come from the log.
        """
        *finished, current = self.game.hands
        if not finished:
            return self
        last = replace(finished[-1], deck=_NO_CARDS, held=(), picks=(), tricks=())
        placeholders = [replace(last, actions=())] * (len(finished) - 1)  # They are only counted.
        return replace(self, game=replace(self.game, hands=(*placeholders, last, current)))

    def renamed(self, player_id: str, name: str) -> "GameState":
        players = with_name(self.info.players, player_id, name)
        return replace(self, info=dataclasses.replace(self.info, players=players))

    def with_latecomer(self, seat: int, player: Player) -> "GameState":
        """They play from the next hand, or from this one if the bot has done nothing in it yet."""
        info, hand = self.info, self.game.hand
        has_begun = hand.phase is not Phase.BID or hand.bids[seat] or hand.looked or hand.picks
        first_hand = len(self.game.hands) + bool(has_begun or self.pause)
        plays_from = {**info.plays_from, seat: first_hand}
        players = with_seat(info.players, seat, player)
        info = dataclasses.replace(info, players=players, plays_from=plays_from)
        return replace(self, info=info, seats_by_player={**self.seats_by_player, player.id: seat})

    def _without(self, seat: int) -> "GameState":
        staying = {player: own for player, own in self.seats_by_player.items() if own != seat}
        left = replace(self, seats_by_player=staying)
        if seat in self.info.plays_from:
            return replace(left, away=self.away | {seat}, given_back=self.given_back | {seat})
        forfeited = {**self.forfeited, seat: len(self.game.results)}
        return replace(left, away=self.away - {seat}, forfeited=forfeited)

    def after(self, step: Step) -> "GameState":  # noqa: C901 (a case each)
        """Raises a `RulesError` for an action that can't be taken."""
        seq, seat = self.seq + 1, step.seat
        match step.kind:
            case StepKind.ACT:
                game, missed = self._acted(step), self._missed_after(step)
                return replace(self, seq=seq, game=game, away=self.away - {seat}, missed=missed)
            case StepKind.AUTO:
                game, missed = self._acted(step), self._missed_after(step)
                return replace(self, seq=seq, game=game, missed=missed)
            case StepKind.AWAY:
                return replace(self, seq=seq, away=self.away | {seat}, expired_turn=self.game.turn)
            case StepKind.BACK:
                return replace(self, seq=seq, away=self.away - {seat})
            case StepKind.FORFEIT:
                return replace(self._without(seat), seq=seq)
            case StepKind.PAUSE:
                taken = {**self.pauses_taken, seat: self.pauses_taken.get(seat, 0) + 1}
                return replace(self, seq=seq, pause=step, pauses_taken=taken)
            case StepKind.RESUME:
                return replace(self, seq=seq, pause=None)
            case StepKind.END:
                return replace(self, seq=seq, pause=None, was_ended=True)
            case StepKind.TAKE_BACK:
                game = next(
                    it for it in self.game.positions_in_hand() if it.turn == int(step.value)
                )
                taken_back = self.taken_back + 1
                return replace(self, seq=seq, game=game, expired_turn=-1, taken_back=taken_back)
            case StepKind.DEAL:
                raise ValueError(f"Step {seq} deals again.")

    def _missed_after(self, step: Step) -> Mapping[int, MissedTurns]:
        seat = step.seat
        if step.kind is StepKind.AUTO and (seat in self.away or self.has_expired):
            total, in_a_row = self.missed.get(seat, MissedTurns())
            return {**self.missed, seat: MissedTurns(total + 1, in_a_row + 1)}
        if step.kind is StepKind.ACT and seat in self.missed:
            return {**self.missed, seat: MissedTurns(self.missed[seat].total)}
        return self.missed

    def _acted(self, step: Step) -> Game:
        if step.seat != self.game.to_act:
            raise ValueError(f"Step {self.seq + 1} is out of turn.")
        game = self.game.act(parse_action(step.value))
        if game.needs_deal:
            return game.deal_if_due(deal_key(self.info.seed, self.contributions))
        return game
