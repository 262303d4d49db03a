"""The cards that a nil bidder and their partner trade, where the table has that rule."""

from collections.abc import Sequence

from spades_rules.actions import Bid
from spades_rules.rules import Rules


def passing_order(rules: Rules, dealer: int, bids: Sequence[Bid | None]) -> tuple[int, ...]:
    """The seat that names each card, for the whole hand: a nil's cards, and then its partner's."""
    order: list[int] = []
    for seat in rules.turn_order(dealer):
        count = {Bid.NIL: rules.nil_pass, Bid.BLIND: rules.blind_pass}.get(bids[seat] or Bid.ONE)
        partner = rules.partner_of(seat)
        if count and partner is not None and (bid := bids[partner]) and not bid.is_nil:
            order += [seat] * count + [partner] * count
    return tuple(order)
