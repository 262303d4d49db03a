"""What the seat to play can work out from its view: winners, voids and tricks needed."""

from functools import cached_property

from spades_ai.legal_actions import playable_cards, seat_to_act
from spades_rules import Card, Cards, Play, Suit, View, deck_of, winning_play


class PlayState:
    def __init__(self, view: View) -> None:
        self.view = view
        self.seat = seat_to_act(view)
        self.partner = view.rules.partner_of(self.seat)
        self.deck = deck_of(view.rules)
        self.suit, self.rank = self.deck.suit, self.deck.rank
        self.hand = Cards(view.hand)
        self.playable = self.deck.sorted(playable_cards(view))
        players = view.rules.players
        self.yet_to_play = [
            (self.seat + step) % players for step in range(1, players - len(view.trick))
        ]
        self.opponents = [seat for seat in range(players) if seat not in (self.seat, self.partner)]

    @cached_property
    def best(self) -> Play:
        return winning_play(self.deck, self.view.trick)

    @property
    def suit_led(self) -> Suit:
        return self.suit[self.view.trick[0].card]

    @cached_property
    def winners(self) -> Cards:
        """The playable cards that would take the lead in this trick."""
        return Cards(card for card in self.playable if self.deck.beats(card, self.best.card))

    @cached_property
    def losers(self) -> Cards:
        return self.playable.without(*self.winners)

    @cached_property
    def partner_has_the_trick(self) -> bool:
        """Whether the partner wants this trick, and is as good as sure to take it."""
        seat, card = self.best.seat, self.best.card
        if seat != self.partner or ((bid := self.view.bids[seat]) and bid.is_nil):
            return False
        return not self.yet_to_play or (
            self.is_master(card) and not self.may_be_ruffed(self.suit[card])
        )

    def is_on_nil(self, seat: int | None) -> bool:
        """Whether the seat bid nil and has not yet taken a trick."""
        if seat is None:
            return False
        bid = self.view.bids[seat]
        return bid is not None and bid.is_nil and not self.view.tricks_won[seat]

    def needs(self, seat: int) -> int:
        """The tricks that the seat's side still lacks for its contract; with no bids, all."""
        rules = self.view.rules
        if self.view.bids[seat] is None:
            return len(self.hand)
        return sum(
            bid.tricks - self.view.tricks_won[member]
            for member in rules.sides[rules.side_of(seat)]
            if (bid := self.view.bids[member]) is not None and (rules.nil_helps or not bid.is_nil)
        )

    def is_master(self, card: Card) -> bool:
        """Whether no other seat can hold a higher card of its suit."""
        return self.rank[card] > self._top_unseen.get(self.suit[card], 0)

    def is_void(self, seat: int, suit: Suit) -> bool:
        return (seat, suit) in self._voids or suit not in self._top_unseen

    def may_be_ruffed(self, suit: Suit) -> bool:
        """Whether an opponent who is yet to play is known to lack the suit, and may hold trumps."""
        return suit is not Suit.SPADES and any(
            self.is_void(seat, suit) and not self.is_void(seat, Suit.SPADES)
            for seat in self.yet_to_play
            if seat != self.partner
        )

    def length(self, suit: Suit) -> int:
        return len(self.deck.of_suit(self.hand, suit))

    def lowest(self, cards: Cards) -> Card:
        """The least valuable: any trump is worth more than any other card."""
        return min(cards, key=self._worth)

    def highest(self, cards: Cards) -> Card:
        return max(cards, key=self._worth)

    def _worth(self, card: Card) -> tuple[bool, int]:
        return self.suit[card] is Suit.SPADES, self.rank[card]

    @cached_property
    def _tricks(self) -> list[tuple[Play, ...]]:
        return [*(trick.plays for trick in self.view.tricks), self.view.trick]

    @cached_property
    def _top_unseen(self) -> dict[Suit, int]:
        seen = {play.card for plays in self._tricks for play in plays}
        seen.update(self.hand, (pick.discarded for pick in self.view.picks if pick.discarded))
        # The deck runs from low to high, so each suit ends on its best.
        return {self.suit[card]: self.rank[card] for card in self.deck.ranked if card not in seen}

    @cached_property
    def _voids(self) -> set[tuple[int, Suit]]:
        return {
            (play.seat, self.suit[plays[0].card])
            for plays in self._tricks
            for play in plays
            if self.suit[play.card] is not self.suit[plays[0].card]
        }
