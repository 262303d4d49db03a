"""Why an action is a good one, in a sentence that the seat's own view shows to be true.

The search chooses the action. This only names a purpose that it serves, and where it is sure of
none, it says nothing.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from spades_rules import Bid, Card, Phase, Play, Suit, View, deck_of, winning_play
from spades_rules.rules import BagRule

_NILS = (Bid.NIL, Bid.BLIND)
_HIGHEST_SPADE_FOR_NIL, _MOST_SPADES_FOR_NIL, _KING, _ACE = 10, 3, 13, 14


class ReasonKind(StrEnum):
    ONLY_CHOICE = "only_choice"
    NIL_HAND = "nil_hand"
    HIGH_CARDS = "high_cards"
    DUCK_FOR_NIL = "duck_for_nil"
    COVER_NIL = "cover_nil"
    SHIELD_NIL = "shield_nil"
    SET_NIL = "set_nil"
    AVOID_BAG = "avoid_bag"
    PARTNER_WINS = "partner_wins"
    CANNOT_WIN = "cannot_win"
    WIN_CHEAPLY = "win_cheaply"
    TRUMP = "trump"
    TOP_CARD = "top_card"


@dataclass(frozen=True, slots=True)
class Reason:
    kind: ReasonKind
    text: str


def reason_for(view: View, action: str) -> Reason | None:
    if len(view.legal) == 1:
        return Reason(ReasonKind.ONLY_CHOICE, "It is the only choice that you have.")
    if view.phase is Phase.BID:
        return _bid_reason(view, Bid(action))
    if view.phase is Phase.PLAY:
        return next(_CardReasons(view, Card(action)).in_order(), None)
    return None


def tricks_needed(view: View) -> int | None:
    """By the seat's side, to make its contract. None where the seat has no numbered bid."""
    assert view.seat is not None
    if view.bids[view.seat] in (None, *_NILS):
        return None
    needed = 0
    for seat in view.rules.sides[view.rules.side_of(view.seat)]:
        is_nil = view.bids[seat] in _NILS
        needed += 0 if is_nil else int(view.bids[seat] or 0)
        needed -= view.tricks_won[seat] if view.rules.nil_helps or not is_nil else 0
    return max(0, needed)


def describe_need(tricks: int) -> str:
    return f"Your side needs {_count(tricks, 'more trick')}"


def _bid_reason(view: View, bid: Bid) -> Reason | None:
    deck = deck_of(view.rules)
    spades = deck.of_suit(view.hand, Suit.SPADES)
    others = [deck.rank[card] for card in deck.without_suit(view.hand, Suit.SPADES)]
    if bid is Bid.NIL:
        are_small = all(deck.rank[card] <= _HIGHEST_SPADE_FOR_NIL for card in spades)
        if are_small and len(spades) <= _MOST_SPADES_FOR_NIL:
            held = f"{_count(len(spades), 'spade')}, none above the ten" if spades else "no spade"
            return Reason(ReasonKind.NIL_HAND, f"You hold {held}, so you may lose every trick.")
        return None
    high_spades = sum(deck.rank[card] > _HIGHEST_SPADE_FOR_NIL for card in spades)
    high = f", {high_spades or 'none'} above the ten" if spades else ""
    return Reason(
        ReasonKind.HIGH_CARDS,
        f"You hold {_count(len(spades), 'spade')}{high}, and in "
        f"the other suits {_count(others.count(_ACE), 'ace')} and "
        f"{_count(others.count(_KING), 'king')}. Such cards tend to take tricks.",
    )


def _count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


class _CardReasons:
    def __init__(self, view: View, card: Card) -> None:
        assert view.seat is not None
        self._view, self._card, self._seat = view, card, view.seat
        self._deck, self._partner = deck_of(view.rules), view.rules.partner_of(view.seat)
        self._best: Play | None = winning_play(self._deck, view.trick) if view.trick else None
        self._legal = [Card(it) for it in view.legal]
        self._suit, self._tricks_needed = self._deck.suit[card], tricks_needed(view)

    def in_order(self) -> Iterator[Reason]:
        """The most pressing first."""
        yield from self._about_nils()
        if not self._is_nil(self._seat):
            yield from self._for_winning() if self._wins(self._card) else self._for_losing()

    def _about_nils(self) -> Iterator[Reason]:
        best, wins = self._best, self._wins(self._card)
        if self._is_nil(self._seat):
            if not wins and not any(self._is_above(it) for it in self._legal if not self._wins(it)):
                yield Reason(
                    ReasonKind.DUCK_FOR_NIL,
                    f"You bid nil, and this is your highest {self._suit_name} that can't take "
                    "the trick.",
                )
        elif best and best.seat == self._partner and self._is_nil(best.seat) and wins:
            yield Reason(
                ReasonKind.COVER_NIL, "Your partner bid nil and is winning this trick, so cover it."
            )
        elif best and best.seat != self._partner and self._is_nil(best.seat) and not wins:
            yield Reason(
                ReasonKind.SET_NIL, "An opponent bid nil and is winning this trick, so stay under."
            )
        elif wins and self._is_nil(self._partner) and self._shields():
            yield Reason(
                ReasonKind.SHIELD_NIL,
                f"Your partner bid nil and has yet to play, so give them your highest "
                f"{self._suit_name} to go under.",
            )

    def _for_losing(self) -> Iterator[Reason]:
        best, could_win = self._best, any(map(self._wins, self._legal))
        others = self._same_suit(self._legal)
        is_lowest = bool(others) and all(map(self._is_above, others))
        if best and best.seat == self._partner:
            if is_lowest and not self._is_nil(best.seat):
                yield Reason(
                    ReasonKind.PARTNER_WINS,
                    f"Your partner is winning this trick, so keep your higher {self._suit.plural}.",
                )
        elif (
            could_win and self._tricks_needed == 0 and self._view.rules.bag_rule is not BagRule.FREE
        ):
            yield Reason(
                ReasonKind.AVOID_BAG,
                "Your side has made its bid, so this trick would be a bag. Let it go.",
            )
        elif not could_win and is_lowest:
            yield Reason(
                ReasonKind.CANNOT_WIN,
                "No card that you may play can take this trick, so keep your higher "
                f"{self._suit.plural}.",
            )

    def _for_winning(self) -> Iterator[Reason]:
        view, best = self._view, self._best
        if not self._tricks_needed or (best and best.seat == self._partner):
            return
        need = describe_need(self._tricks_needed)
        winners = [it for it in self._legal if self._wins(it)]
        is_last = len(view.trick) == view.rules.players - 1
        led = self._deck.suit[view.trick[0].card] if view.trick else self._suit
        if is_last and all(self._is_above(it) for it in self._same_suit(winners)):
            yield Reason(
                ReasonKind.WIN_CHEAPLY, f"{need}, and this is your lowest card that takes this one."
            )
        elif led is not self._suit:
            yield Reason(ReasonKind.TRUMP, f"{need}. You have no {led.plural}, so you can trump.")
        elif not any(map(self._is_above, self._unseen)):
            yield Reason(
                ReasonKind.TOP_CARD, f"{need}, and nobody else holds a higher {self._suit_name}."
            )

    @property
    def _suit_name(self) -> str:
        return self._suit.plural.removesuffix("s")

    @property
    def _unseen(self) -> set[Card]:
        view = self._view
        played = (play.card for trick in view.tricks for play in trick.plays)
        return {*self._deck.cards} - {*view.hand, *played, *(play.card for play in view.trick)}

    def _shields(self) -> bool:
        """Whether it is the highest of its suit that this seat may play, ahead of the partner."""
        has_played = any(play.seat == self._partner for play in self._view.trick)
        lower = self._same_suit(self._legal)
        return not has_played and bool(lower) and not any(map(self._is_above, lower))

    def _is_nil(self, seat: int | None) -> bool:
        """Whether the seat bid nil, and has taken no trick so far."""
        view = self._view
        return seat is not None and view.bids[seat] in _NILS and not view.tricks_won[seat]

    def _wins(self, card: Card) -> bool:
        """As the trick stands."""
        return self._best is None or self._deck.beats(card, self._best.card)

    def _is_above(self, other: Card) -> bool:
        deck = self._deck
        return deck.suit[other] is self._suit and deck.rank[other] > deck.rank[self._card]

    def _same_suit(self, cards: list[Card]) -> list[Card]:
        return [it for it in cards if self._deck.suit[it] is self._suit and it != self._card]
