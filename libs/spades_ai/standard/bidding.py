"""The heuristic's bids, blind nil included."""

from collections.abc import Sequence

from spades_ai.legal_actions import partners_bid, seat_to_act
from spades_ai.standard.hand_strength import (
    expected_tricks,
    expected_tricks_for_three,
    expected_tricks_for_two,
    holds_a_top_trump,
    nil_chance,
)
from spades_ai.standard.passing import most_dangerous
from spades_rules import Bid, BlindChoice, Cards, GameKind, Mode, View, deck_of
from spades_rules.scoring import BIG_CONTRACT

_HOPELESS_DEFICIT = 200
_ONE_GOOD_HAND = 70
_NIL_CHANCE_WITH_A_PARTNER = 0.6
_NIL_CHANCE_ALONE = 0.78


def choose_blind(view: View) -> BlindChoice:
    """A blind nil usually fails, so it is for a pair that is otherwise about to lose."""
    if view.rules.game is not GameKind.PAIRS or partners_bid(view) is not None:
        return BlindChoice.LOOK
    side = view.rules.side_of(seat_to_act(view))
    ours, theirs = view.standing.scores[side], view.standing.scores[1 - side]
    ends_now = theirs >= view.rules.target - _ONE_GOOD_HAND
    desperate = ends_now and theirs - ours >= _HOPELESS_DEFICIT
    return BlindChoice.BLIND if desperate else BlindChoice.LOOK


def choose_bid(view: View, options: Sequence[Bid]) -> Bid:
    numbers = [bid for bid in options if not bid.is_nil]
    if not numbers:
        return Bid.NIL
    tricks = _tricks_to_bid(view)
    number = min(numbers, key=lambda bid: abs(bid.tricks - tricks))
    if Bid.NIL in options and _prefers_nil(view, overbid=number.tricks - tricks):
        return Bid.NIL
    return number


def _tricks_to_bid(view: View) -> float:
    if view.rules.has_draft:
        return expected_tricks_for_two(view.hand) - 0.7
    if view.rules.players == 3:
        return expected_tricks_for_three(view.hand, deck_of(view.rules)) - 0.6
    tricks = expected_tricks(view.hand, deck_of(view.rules))
    partner = partners_bid(view)
    if partner is None:
        return tricks - (0.1 if view.rules.game is GameKind.PAIRS else 0.3)
    if partner.is_nil:
        return tricks + 0.4
    if view.rules.ten_for_200 and partner.tricks + tricks >= BIG_CONTRACT - 0.9:
        return BIG_CONTRACT - partner.tricks
    return min(tricks - 0.1, view.rules.tricks - partner.tricks)


def _prefers_nil(view: View, overbid: float) -> bool:
    """`overbid` is how far the nearest legal number is above what the hand is worth."""
    rules, partner = view.rules, partners_bid(view)
    if rules.has_draft or (partner is not None and partner.is_nil):
        return False
    deck, hand = deck_of(rules), Cards(view.hand)
    for _ in range(rules.nil_pass):
        hand = hand.without(most_dangerous(hand, deck))
    chance = 0.0 if holds_a_top_trump(hand, deck) else nil_chance(hand, deck)
    if rules.mode is Mode.SUICIDE:
        # One of the two must bid nil, and an unseen hand makes about one in four.
        return chance > 0.25 or (chance > 0.05 and overbid > 1.5)
    if rules.game is not GameKind.PAIRS:
        return chance > _NIL_CHANCE_ALONE
    return chance > _NIL_CHANCE_WITH_A_PARTNER - 0.08 * max(0.0, overbid - 0.5)
