"""What the coach's choice does that the player's didn't, as far as the seat's view shows it."""

from spades_ai.reasons import describe_need, reason_for, tricks_needed
from spades_rules import Bid, Card, Phase, Suit, View, deck_of, winning_play
from spades_rules.rules import BagRule


def why_better(view: View, better: str, chosen: str) -> str | None:
    reason, other = reason_for(view, better), reason_for(view, chosen)
    if reason and not (other and other.kind is reason.kind):
        return reason.text
    if view.phase is Phase.PLAY:
        return _compare_cards(view, Card(better), Card(chosen))
    if reason and view.phase is Phase.BID and Bid.NIL not in (better, chosen):
        if int(better) < int(chosen):
            return f"{reason.text} A lower bid is less likely to be set."
        if not view.rules.ten_for_200:
            return f"{reason.text} A higher bid scores more if you make it."
    return None


def _compare_cards(view: View, better: Card, chosen: Card) -> str | None:
    deck, needed = deck_of(view.rules), tricks_needed(view)
    best = winning_play(deck, view.trick) if view.trick else None
    if needed == 0 and view.rules.bag_rule is not BagRule.FREE:
        is_higher = deck.suit[better] is deck.suit[chosen] and deck.beats(better, chosen)
        if is_higher and best and not deck.beats(better, best.card):
            return "Your side has made its bid, so shed the higher card while it can't take a bag."
    elif needed and (gain := _gain_toward_tricks(view, better, chosen)):
        return f"{describe_need(needed)}, and {gain}."
    return None


def _gain_toward_tricks(view: View, better: Card, chosen: Card) -> str | None:
    assert view.seat is not None
    deck = deck_of(view.rules)
    suit, chosen_suit = deck.suit[better], deck.suit[chosen]
    best = winning_play(deck, view.trick) if view.trick else None
    rival = best.card if best and best.seat != view.rules.partner_of(view.seat) else None
    if rival and deck.beats(better, rival) and not deck.beats(chosen, rival):
        return "this card beats all that have been played to this one"
    if suit is chosen_suit:
        return "this keeps your higher card for later" if deck.beats(chosen, better) else None
    if chosen_suit is Suit.SPADES:
        return "this keeps your spade for later"
    is_last = len(deck.of_suit(view.hand, suit)) == 1 < len(deck.of_suit(view.hand, chosen_suit))
    if is_last and suit is not Suit.SPADES and deck.of_suit(view.hand, Suit.SPADES):
        return f"with no {suit.plural} left you can trump that suit"
    return None
