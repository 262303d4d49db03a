"""A game: hands played to the target."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.actions import Action
from spades_rules.cards import Card
from spades_rules.errors import GameOver, WrongPhase
from spades_rules.hand import Hand
from spades_rules.rules import Rules
from spades_rules.scoring import HandResult, Standing, score_hand, winning_seats
from spades_rules.shuffle import draw_first_dealer, shuffled_deck


class Game(Struct, frozen=True, gc=False):
    """Immutable: `deal` and `act` return the game as it is afterwards."""

    rules: Rules
    first_dealer: int
    start: Standing
    hands: tuple[Hand, ...] = ()
    results: tuple[HandResult, ...] = ()
    winners: tuple[int, ...] | None = None
    turn: int = 0
    """How many decisions have been made, and so the number of the next one."""

    @classmethod
    def new(cls, rules: Rules, first_dealer: int, start: Standing | None = None) -> "Game":
        return cls(rules, first_dealer, start or Standing.level(rules))

    @classmethod
    def from_seed(cls, rules: Rules, seed: bytes) -> "Game":
        """A game with its first hand dealt. Carry it on with `deal_if_due`."""
        return cls.new(rules, draw_first_dealer(rules, seed)).deal_if_due(seed)

    @property
    def hand(self) -> Hand:
        """The hand in play, or else the last one."""
        return self.hands[-1]

    @property
    def standing(self) -> Standing:
        return self.results[-1].standing if self.results else self.start

    @property
    def is_over(self) -> bool:
        return self.winners is not None

    @property
    def needs_deal(self) -> bool:
        return len(self.hands) == len(self.results) and not self.is_over

    @property
    def to_act(self) -> int | None:
        return self.hands[-1].to_act if self.hands else None

    @property
    def legal(self) -> tuple[Action, ...]:
        return self.hand.legal if self.hands else ()

    def deal(self, deck: Sequence[Card]) -> "Game":
        if self.is_over:
            raise GameOver("The game is over, so there is no next hand.")
        if not self.needs_deal:
            raise WrongPhase("The hand in play is not finished.")
        dealer = (self.first_dealer + len(self.hands)) % self.rules.players
        hand = Hand.begin(self.rules, dealer, deck, self.standing.scores, len(self.hands) + 1)
        return replace(self, hands=(*self.hands, hand))

    def deal_if_due(self, seed: bytes) -> "Game":
        if not self.needs_deal:
            return self
        return self.deal(shuffled_deck(self.rules, seed, len(self.hands) + 1))

    def act(self, action: Action) -> "Game":
        """The game after the seat to act has acted. Raises an `IllegalAction`."""
        if not self.hands:
            raise WrongPhase("No hand has been dealt.")
        hand = self.hands[-1].act(action)
        after = replace(self, hands=(*self.hands[:-1], hand), turn=self.turn + 1)
        return after._score(hand) if hand.to_act is None else after

    def as_dealt(self, hand_number: int) -> "Game":
        """The game as it was when that hand, counted from 1, began."""
        earlier = self.hands[: hand_number - 1]
        turn = self.turn - sum(len(hand.actions) for hand in self.hands[hand_number - 1 :])
        results = self.results[: hand_number - 1]
        before = replace(self, hands=earlier, results=results, winners=None, turn=turn)
        return before.deal(self.hands[hand_number - 1].deck)

    def positions_in_hand(self) -> Iterator["Game"]:
        """The game as it was before each action of the hand in play."""
        game = self.as_dealt(len(self.hands))
        for action in self.hand.actions:
            yield game
            game = game.act(action)

    def _score(self, hand: Hand) -> "Game":
        result = score_hand(self.rules, hand.bids, hand.tricks_won, self.standing)
        winners = winning_seats(self.rules, result.standing.scores, len(self.hands))
        return replace(self, results=(*self.results, result), winners=winners)
