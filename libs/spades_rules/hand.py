"""One deal, from the blind-nil question to the thirteenth trick."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from spades_rules.actions import Action, Bid, BlindChoice, DraftChoice
from spades_rules.bidding import check_bid, legal_bids, may_bid_blind
from spades_rules.cards import Card, Cards
from spades_rules.deck import check_deck
from spades_rules.errors import WrongPhase
from spades_rules.rules import TRICKS_IN_A_HAND, Rules
from spades_rules.trick import Play, Trick, breaks_spades, check_card, legal_cards, winning_play

_Item = TypeVar("_Item")
_shared_play = functools.cache(Play)  # There are 216, and an engine holds a million.


class Phase(StrEnum):
    BLIND = "blind"
    DRAFT = "draft"
    BID = "bid"
    PLAY = "play"
    DONE = "done"


_WHAT_IS_DUE = {
    Phase.BLIND: "It is time to answer blind or look.",
    Phase.DRAFT: "It is time to keep or discard the drawn card.",
    Phase.BID: "It is time to bid.",
    Phase.PLAY: "It is time to play a card.",
    Phase.DONE: "The hand is over.",
}


@dataclass(frozen=True, slots=True)
class Pick:
    """One turn of the draft."""

    seat: int
    choice: DraftChoice
    kept: Card
    discarded: Card


class Hand(Struct, frozen=True, gc=False):
    """A struct, as `Game` is, because every move copies it, and a dataclass is slow to copy."""

    rules: Rules
    dealer: int
    deck: Cards
    phase: Phase
    to_act: int | None
    held: tuple[Cards, ...]
    bids: tuple[Bid | None, ...]
    may_go_blind: tuple[int, ...]
    looked: tuple[int, ...] = ()
    picks: tuple[Pick, ...] = ()
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Play, ...] = ()
    spades_broken: bool = False
    actions: tuple[Action, ...] = ()

    def __repr__(self) -> str:
        return f"<Hand in its {self.phase} phase>"  # The usual one would put hidden cards in logs.

    @classmethod
    def begin(
        cls, rules: Rules, dealer: int, deck: Sequence[Card], scores: Sequence[int]
    ) -> "Hand":
        check_deck(deck, rules.mode)
        order = rules.turn_order(dealer)
        return cls(
            rules=rules,
            dealer=dealer,
            deck=Cards(deck),
            phase=Phase.BLIND,
            to_act=None,
            held=(Cards(),) * rules.players,
            bids=(None,) * rules.players,
            may_go_blind=tuple(seat for seat in order if may_bid_blind(rules, seat, scores)),
        )._ask_blind()

    @property
    def drawn(self) -> Card | None:
        """The card that the drafter is looking at."""
        return self.deck[2 * len(self.picks)] if self.phase is Phase.DRAFT else None

    @property
    def tricks_won(self) -> tuple[int, ...]:
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in range(self.rules.players))

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the seat to act may do."""
        if (seat := self.to_act) is None:
            return ()
        match self.phase:
            case Phase.PLAY:
                return tuple(
                    legal_cards(self.held[seat], self.trick, spades_broken=self.spades_broken)
                )
            case Phase.BID:
                return self._legal_bids(seat)
            case Phase.DRAFT:
                return tuple(DraftChoice)
        return tuple(BlindChoice)

    def act(self, action: Action) -> "Hand":
        """The hand after the seat to act has acted. Raises an `IllegalAction`."""
        seat, phase = self.to_act, self.phase
        if seat is None:
            raise WrongPhase(_WHAT_IS_DUE[phase])
        if phase is Phase.PLAY and isinstance(action, Card):
            after = self._play(seat, action)
        elif phase is Phase.BID and isinstance(action, Bid):
            after = self._bid(seat, action)
        elif phase is Phase.DRAFT and isinstance(action, DraftChoice):
            after = self._draft(seat, action)
        elif phase is Phase.BLIND and isinstance(action, BlindChoice):
            after = self._answer_blind(seat, action)
        else:
            raise WrongPhase(_WHAT_IS_DUE[phase])
        return replace(after, actions=(*self.actions, action))

    def _ask_blind(self) -> "Hand":
        for seat in self.may_go_blind:
            if self.bids[seat] is None and seat not in self.looked:
                return replace(self, to_act=seat)
        if self.rules.has_draft:
            return replace(self, phase=Phase.DRAFT, to_act=self.rules.left_of(self.dealer))
        return self._deal()

    def _answer_blind(self, seat: int, answer: BlindChoice) -> "Hand":
        if answer is BlindChoice.BLIND:
            return replace(self, bids=with_seat(self.bids, seat, Bid.BLIND))._ask_blind()
        return replace(self, looked=(*self.looked, seat))._ask_blind()

    def _deal(self) -> "Hand":
        order, players = self.rules.turn_order(self.dealer), self.rules.players
        held = (Cards.sorted(self.deck[order.index(seat) :: players]) for seat in range(players))
        return replace(self, held=tuple(held))._ask_bid()

    def _draft(self, seat: int, choice: DraftChoice) -> "Hand":
        top = 2 * len(self.picks)
        first, second = self.deck[top : top + 2]
        kept, discarded = (first, second) if choice is DraftChoice.KEEP else (second, first)
        after = replace(
            self,
            held=with_seat(self.held, seat, Cards.sorted((*self.held[seat], kept))),
            picks=(*self.picks, Pick(seat, choice, kept, discarded)),
            to_act=self.rules.left_of(seat),
        )
        return after._ask_bid() if top + 2 == len(self.deck) else after

    def _ask_bid(self) -> "Hand":
        order = self.rules.turn_order(self.dealer)
        for seat in order:
            if self.bids[seat] is None:
                return replace(self, phase=Phase.BID, to_act=seat)
        return replace(self, phase=Phase.PLAY, to_act=order[0])

    def _legal_bids(self, seat: int) -> tuple[Bid, ...]:
        partner = self.rules.partner_of(seat)
        partners_bid = None if partner is None else self.bids[partner]
        return legal_bids(self.rules, self.held[seat], partners_bid)

    def _bid(self, seat: int, bid: Bid) -> "Hand":
        check_bid(bid, self._legal_bids(seat))
        return replace(self, bids=with_seat(self.bids, seat, bid))._ask_bid()

    def _play(self, seat: int, card: Card) -> "Hand":
        check_card(card, self.held[seat], self.trick, spades_broken=self.spades_broken)
        after = replace(
            self,
            held=with_seat(self.held, seat, self.held[seat].without(card)),
            trick=(*self.trick, _shared_play(seat, card)),
            spades_broken=self.spades_broken or breaks_spades(card, self.trick),
            to_act=self.rules.left_of(seat),
        )
        return after._gather() if len(after.trick) == self.rules.players else after

    def _gather(self) -> "Hand":
        winner = winning_play(self.trick).seat
        tricks = (*self.tricks, Trick(self.trick, winner))
        if len(tricks) == TRICKS_IN_A_HAND:
            return replace(self, tricks=tricks, trick=(), phase=Phase.DONE, to_act=None)
        return replace(self, tricks=tricks, trick=(), to_act=winner)


def with_seat(by_seat: tuple[_Item, ...], seat: int, item: _Item) -> tuple[_Item, ...]:
    return (*by_seat[:seat], item, *by_seat[seat + 1 :])
