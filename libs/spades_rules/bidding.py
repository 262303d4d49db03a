"""Which bids each mode allows, and who may bid blind."""

from collections.abc import Sequence

from spades_rules.actions import Bid
from spades_rules.cards import Cards, Suit
from spades_rules.errors import IllegalBid
from spades_rules.rules import TRICKS_IN_A_HAND, GameKind, Mode, Rules

CUTTHROAT_BLIND_NIL_DEFICIT = 100
_NUMBERS = tuple(Bid.of(tricks) for tricks in range(1, TRICKS_IN_A_HAND + 1))
_FOUR_OR_MORE = _NUMBERS[3:]


def may_bid_blind(rules: Rules, seat: int, scores: Sequence[int]) -> bool:
    if rules.game is GameKind.CUTTHROAT:
        return max(scores) - scores[seat] >= CUTTHROAT_BLIND_NIL_DEFICIT
    return rules.blind_nil


def legal_bids(rules: Rules, held: Cards, partners_bid: Bid | None) -> tuple[Bid, ...]:
    spades = Bid.of(len(held.of_suit(Suit.SPADES)))
    match rules.mode:
        case Mode.STANDARD | Mode.JOKERS:
            return (Bid.NIL, *_NUMBERS) if rules.nil else _NUMBERS
        case Mode.WHIZ:
            return (Bid.NIL,) if spades.is_nil else (Bid.NIL, spades)
        case Mode.MIRROR:
            return (spades,)
        case Mode.SUICIDE:
            if partners_bid is None:
                return (Bid.NIL, *_FOUR_OR_MORE)
            return _FOUR_OR_MORE if partners_bid.is_nil else (Bid.NIL,)


def check_bid(bid: Bid, legal: Sequence[Bid]) -> None:
    if bid in legal:
        return
    numbers = [option for option in legal if not option.is_nil]
    options = ["nil"] if Bid.NIL in legal else []
    if numbers:
        options.append(numbers[0] if len(numbers) == 1 else f"{numbers[0]} to {numbers[-1]}")
    raise IllegalBid(f"You can't bid {bid} here. Bid {' or '.join(options)}.")
