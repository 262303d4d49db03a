"""Which cards a seat may know of, worked out apart from the code that builds its views."""

import re

from spades_rules import Card, Game, Hand

_CARD = re.compile(rb"\b(?:[2-9TJQKA][CDHS]|[BL]J)\b")


def cards_named(text: bytes) -> set[str]:
    return {card.decode() for card in _CARD.findall(text)}


def may_know(game: Game, seat: int | None) -> set[str]:
    hand = game.hand
    known = _played(hand)
    if seat is not None:
        known.update(hand.held[seat])
    if hand.drawn and seat == hand.to_act:
        known.add(hand.drawn)
    for pick in hand.picks:
        if pick.seat == seat or game.rules.open_draft:
            known |= {pick.kept, pick.discarded}
    for passed in hand.passes:
        is_receiver = seat == game.rules.partner_of(passed.seat)
        if seat == passed.seat or (is_receiver and hand.has_delivered(passed.seat)):
            known.add(passed.card)
    if len(game.hands) > 1 and not hand.actions:
        known.add(game.hands[-2].actions[-1])  # The card that ended the last hand comes with this.
    return known


def _played(hand: Hand) -> set[str]:
    cards = [action for action in hand.actions if isinstance(action, Card)]
    return set(cards[len(hand.passes) :])
