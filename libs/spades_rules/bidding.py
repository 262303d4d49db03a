"""Which bids a table allows, and who may bid blind."""

from collections.abc import Sequence

from spades_rules.actions import Bid
from spades_rules.cards import Cards, Suit
from spades_rules.deck import deck_of
from spades_rules.errors import IllegalBid
from spades_rules.rules import TRICKS_AMONG_THREE, GameKind, Mode, Rules

BLIND_NIL_DEFICIT = 100
BOARD = 4
_NUMBERS = tuple(Bid.of(tricks) for tricks in range(1, TRICKS_AMONG_THREE + 1))


def may_bid_blind(rules: Rules, seat: int, scores: Sequence[int]) -> bool:
    if rules.game is GameKind.CUTTHROAT or rules.blind_behind:
        return rules.blind_nil and max(scores) - scores[rules.side_of(seat)] >= BLIND_NIL_DEFICIT
    return rules.blind_nil


def legal_bids(rules: Rules, held: Cards, partners_bid: Bid | None) -> tuple[Bid, ...]:
    numbers = _NUMBERS[: rules.tricks]
    spades = Bid.of(len(deck_of(rules).of_suit(held, Suit.SPADES)))
    match rules.mode:
        case Mode.STANDARD | Mode.JOKERS:
            if rules.board and partners_bid is not None and partners_bid.tricks < BOARD:
                return numbers[BOARD - partners_bid.tricks - 1 :]
            return (Bid.NIL, *numbers) if rules.nil else numbers
        case Mode.WHIZ:
            return (Bid.NIL,) if spades.is_nil else (Bid.NIL, spades)
        case Mode.MIRROR:
            return (spades,)
        case Mode.SUICIDE:
            if partners_bid is None:
                return (Bid.NIL, *numbers[3:])
            return numbers[3:] if partners_bid.is_nil else (Bid.NIL,)


def check_bid(bid: Bid, legal: Sequence[Bid]) -> None:
    if bid in legal:
        return
    numbers = [option for option in legal if not option.is_nil]
    options = ["nil"] if Bid.NIL in legal else []
    if numbers:
        options.append(numbers[0] if len(numbers) == 1 else f"{numbers[0]} to {numbers[-1]}")
    raise IllegalBid(f"You can't bid {bid} here. Bid {' or '.join(options)}.")
