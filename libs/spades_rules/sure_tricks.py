"""When the rest of a hand no longer depends on anybody's choice."""

from spades_rules.deck import deck_of
from spades_rules.hand import Hand, Phase


def takes_the_rest(hand: Hand) -> bool:
    """Whether the seat on lead wins every trick that is left, in whatever order anyone plays.

    It asks only which cards that seat has not seen, and never who holds them, so the answer tells
    that seat nothing new.
    """
    seat = hand.to_act
    if hand.phase is not Phase.PLAY or hand.trick or seat is None or len(hand.held[seat]) < 2:
        return False
    unseen = [held for other, held in enumerate(hand.held) if other != seat]
    discards = (pick.discarded for pick in hand.picks if pick.seat != seat)
    beats, own = deck_of(hand.rules).beats, hand.held[seat]
    return not any(beats(card, it) for cards in (*unseen, discards) for card in cards for it in own)
