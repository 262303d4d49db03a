"""One deal, from the blind-nil question to the last trick."""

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
from spades_rules.deck import Deck, deck_of
from spades_rules.errors import MustLeadLowClub, NotInHand, WrongPhase
from spades_rules.passing import passing_order
from spades_rules.rules import Rules
from spades_rules.trick import Play, Trick, breaks_spades, legal_cards, why_unplayable, winning_play

_Item = TypeVar("_Item")
_shared_play = functools.cache(Play)  # There are 216, and an engine holds a million.


class Phase(StrEnum):
    BLIND = "blind"
    DRAFT = "draft"
    BID = "bid"
    PASS = "pass"
    PLAY = "play"
    DONE = "done"


_WHAT_IS_DUE = {
    Phase.BLIND: "It is time to answer blind or look.",
    Phase.DRAFT: "It is time to keep or discard the drawn card.",
    Phase.BID: "It is time to bid.",
    Phase.PASS: "It is time to pass a card to your partner.",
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
    bids_itself: bool
    looked: tuple[int, ...] = ()
    picks: tuple[Pick, ...] = ()
    passes: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    trick: tuple[Play, ...] = ()
    spades_broken: bool = False
    actions: tuple[Action, ...] = ()

    def __repr__(self) -> str:
        return f"<Hand in its {self.phase} phase>"  # The usual one would put hidden cards in logs.

    @classmethod
    def begin(
        cls, rules: Rules, dealer: int, deck: Sequence[Card], scores: Sequence[int], number: int
    ) -> "Hand":
        deck_of(rules).check(deck)
        bids_itself = rules.first_hand_bids_itself and number == 1
        order = () if bids_itself else rules.turn_order(dealer)
        return cls(
            rules=rules,
            dealer=dealer,
            deck=Cards(deck),
            phase=Phase.BLIND,
            to_act=None,
            held=(Cards(),) * rules.players,
            bids=(None,) * rules.players,
            may_go_blind=tuple(seat for seat in order if may_bid_blind(rules, seat, scores)),
            bids_itself=bids_itself,
        )._ask_blind()

    @property
    def drawn(self) -> Card | None:
        """The card that the drafter is looking at."""
        return self.deck[2 * len(self.picks)] if self.phase is Phase.DRAFT else None

    @property
    def dealt(self) -> tuple[Cards, ...]:
        """The cards that each seat gets, where there is no draft."""
        order, players = self.rules.turn_order(self.dealer), self.rules.players
        return tuple(Cards.sorted(self.deck[order.index(it) :: players]) for it in range(players))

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
                return tuple(self._legal_cards(deck_of(self.rules), seat))
            case Phase.PASS:
                return tuple(self.held[seat])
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
        elif phase is Phase.PASS and isinstance(action, Card):
            after = self._pass(seat, action)
        elif phase is Phase.DRAFT and isinstance(action, DraftChoice):
            after = self._draft(seat, action)
        elif phase is Phase.BLIND and isinstance(action, BlindChoice):
            after = self._answer_blind(seat, action)
        else:
            raise WrongPhase(_WHAT_IS_DUE[phase])
        return replace(after, actions=(*self.actions, action))

    def has_delivered(self, seat: int) -> bool:
        """Whether the seat has named all the cards that it passes, so that its partner has them."""
        return self.phase is not Phase.PASS or self.to_act != seat

    def _ask_blind(self) -> "Hand":
        for seat in self.may_go_blind:
            is_closed = self.rules.board and self._partners_bid(seat) is Bid.BLIND
            if self.bids[seat] is None and seat not in self.looked and not is_closed:
                return replace(self, to_act=seat)
        if self.rules.has_draft:
            return replace(self, phase=Phase.DRAFT, to_act=self.rules.left_of(self.dealer))
        return self._deal()

    def _answer_blind(self, seat: int, answer: BlindChoice) -> "Hand":
        if answer is BlindChoice.BLIND:
            return replace(self, bids=with_seat(self.bids, seat, Bid.BLIND))._ask_blind()
        return replace(self, looked=(*self.looked, seat))._ask_blind()

    def _deal(self) -> "Hand":
        after = replace(self, held=self.dealt)
        return after._ask_lead() if self.bids_itself else after._ask_bid()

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
        for seat in self.rules.turn_order(self.dealer):
            if self.bids[seat] is None:
                return replace(self, phase=Phase.BID, to_act=seat)
        return self._ask_pass()

    def _partners_bid(self, seat: int) -> Bid | None:
        partner = self.rules.partner_of(seat)
        return None if partner is None else self.bids[partner]

    def _legal_bids(self, seat: int) -> tuple[Bid, ...]:
        return legal_bids(self.rules, self.held[seat], self._partners_bid(seat))

    def _bid(self, seat: int, bid: Bid) -> "Hand":
        check_bid(bid, self._legal_bids(seat))
        return replace(self, bids=with_seat(self.bids, seat, bid))._ask_bid()

    def _ask_pass(self) -> "Hand":
        if still_to_pass := self._still_to_pass():
            return replace(self, phase=Phase.PASS, to_act=still_to_pass[0])
        return self._ask_lead()

    def _still_to_pass(self) -> tuple[int, ...]:
        return passing_order(self.rules, self.dealer, self.bids)[len(self.passes) :]

    def _pass(self, seat: int, card: Card) -> "Hand":
        after = replace(
            self, held=self._held_without(seat, card), passes=(*self.passes, Play(seat, card))
        )
        partner = self.rules.partner_of(seat)
        if seat not in after._still_to_pass() and partner is not None:
            named = (play.card for play in after.passes if play.seat == seat)
            together = Cards.sorted((*after.held[partner], *named))
            after = replace(after, held=with_seat(after.held, partner, together))
        return after._ask_pass()

    def _ask_lead(self) -> "Hand":
        leader = self.rules.left_of(self.dealer)
        if self.rules.low_club:
            low_club = deck_of(self.rules).lowest_club
            leader = next(seat for seat, held in enumerate(self.held) if low_club in held)
        return replace(self, phase=Phase.PLAY, to_act=leader)

    @property
    def _awaits_low_club(self) -> bool:
        return self.rules.low_club and not self.trick and not self.tricks

    def _legal_cards(self, deck: Deck, seat: int) -> Cards:
        if self._awaits_low_club:
            return Cards([deck.lowest_club])
        may_lead_spades = self.spades_broken or self.rules.lead_spades
        return legal_cards(deck, self.held[seat], self.trick, may_lead_spades=may_lead_spades)

    def _held_without(self, seat: int, card: Card) -> tuple[Cards, ...]:
        if card not in self.held[seat]:
            raise NotInHand("That card is not in your hand.")
        return with_seat(self.held, seat, self.held[seat].without(card))

    def _play(self, seat: int, card: Card) -> "Hand":
        deck, held = deck_of(self.rules), self._held_without(seat, card)
        if card not in self._legal_cards(deck, seat):
            if self._awaits_low_club:
                raise MustLeadLowClub("You hold the lowest club, so you must lead it.")
            raise why_unplayable(deck, self.trick)
        after = replace(
            self,
            held=held,
            trick=(*self.trick, _shared_play(seat, card)),
            spades_broken=self.spades_broken or breaks_spades(deck, card, self.trick),
            to_act=self.rules.left_of(seat),
        )
        return after._gather(deck) if len(after.trick) == self.rules.players else after

    def _gather(self, deck: Deck) -> "Hand":
        winner = winning_play(deck, self.trick).seat
        tricks = (*self.tricks, Trick(self.trick, winner))
        if not self.held[winner]:
            return replace(self, tricks=tricks, trick=(), phase=Phase.DONE, to_act=None)
        return replace(self, tricks=tricks, trick=(), to_act=winner)


def with_seat(by_seat: tuple[_Item, ...], seat: int, item: _Item) -> tuple[_Item, ...]:
    return (*by_seat[:seat], item, *by_seat[seat + 1 :])
