"""Reads the seat to act, its legal actions and its partner's bid from a view."""

from spades_rules import Bid, Card, Cards, View


class NotToAct(ValueError):
    """A view in which there is nothing to decide."""


def seat_to_act(view: View) -> int:
    if view.seat is None or not view.legal:
        raise NotToAct("A bot needs the view of the seat that is to act.")
    return view.seat


# A view that arrived as JSON holds its legal actions as plain strings.


def legal_bids(view: View) -> tuple[Bid, ...]:
    return tuple(map(Bid, view.legal))


def playable_cards(view: View) -> Cards:
    return Cards(map(Card, view.legal))


def partners_bid(view: View) -> Bid | None:
    partner = view.rules.partner_of(seat_to_act(view))
    return None if partner is None else view.bids[partner]
