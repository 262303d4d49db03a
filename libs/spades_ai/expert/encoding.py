"""Turns a view into the kernel's records."""

from typing import NamedTuple

from spades_ai.expert.kernel import rollout
from spades_ai.expert.kernel.card_sets import NUMBER_OF, SPADES, set_of
from spades_ai.expert.kernel.hand_state import (
    DISCARDS,
    FREE_BIDS,
    MIRROR,
    NO_BID,
    PILES,
    STOCK,
    SUICIDE,
    WHIZ,
    HandState,
)
from spades_ai.expert.kernel.jit import zeroed
from spades_ai.expert.kernel.sampling import Observations
from spades_ai.expert.weights import Seating
from spades_ai.legal_actions import seat_to_act
from spades_rules import (
    TRICKS_IN_A_HAND,
    Action,
    Bid,
    BlindChoice,
    Card,
    DraftChoice,
    Mode,
    Play,
    Rules,
    Suit,
    View,
    full_deck,
)


class ScoreModel(NamedTuple):
    """How scores change from hand to hand, fitted to self-play."""

    points_per_hand: float
    """The points by which the leading score rises in a hand."""
    lead_scale: float
    """The lead that multiplies a side's odds by e, with one hand to go."""
    bags_per_hand: float


_SCORE_MODELS = {
    Seating.PAIRS: ScoreModel(75, 43, 1.55),
    Seating.FOUR_ALONE: ScoreModel(48, 27, 0.85),
    Seating.TWO_ALONE: ScoreModel(53, 35, 1.5),
}
_FORCED_BID_SCORE_MODELS = {
    Mode.WHIZ: ScoreModel(70, 80, 1.35),
    Mode.MIRROR: ScoreModel(37, 87, 0.9),
    Mode.SUICIDE: ScoreModel(25, 104, 1.15),
}
_BIDDING = {Mode.WHIZ: WHIZ, Mode.MIRROR: MIRROR, Mode.SUICIDE: SUICIDE}
_DECKS = {mode: set_of(full_deck(mode)) for mode in Mode}
_SUITS = {card.suit: SPADES << (number & 48) for card, number in NUMBER_OF.items()}


def empty_state(rules: Rules) -> HandState:
    state = zeroed(HandState)
    state.players, state.sides = rules.players, len(rules.sides)
    state.deck = state.unplayed = _DECKS[rules.mode]
    state.bidding = _BIDDING.get(rules.mode, FREE_BIDS)
    state.nil_allowed, state.open_draft = rules.nil, rules.open_draft
    state.target, state.hands_to_limit = rules.target, rules.hand_limit - 1
    score_model = _FORCED_BID_SCORE_MODELS.get(rules.mode, _SCORE_MODELS[Seating.of(rules)])
    state.points_per_hand, state.lead_scale, state.bags_per_hand = score_model
    state.bids[:] = [NO_BID] * len(state.bids)
    state.tricks_left = TRICKS_IN_A_HAND
    return state


def state_of(view: View) -> HandState:
    """The hand before its first lead, with only the cards that the seat can place."""
    rules, state = view.rules, empty_state(view.rules)
    state.hands_to_limit = rules.hand_limit - view.hand_number
    state.scores[: state.sides], state.bags[: state.sides] = (
        view.standing.scores,
        view.standing.bags,
    )
    state.dealer, state.to_act = view.dealer, rules.left_of(view.dealer)
    state.piles[:] = _known_piles(view)
    for seat, bid in enumerate(view.bids):
        if bid is not None:
            state.bids[seat], state.blind[seat] = bid.tricks, bid is Bid.BLIND
            state.needs[rules.side_of(seat)] += bid.tricks
    return state


def observations_of(view: View) -> Observations:
    known, plays = _known_piles(view), _plays(view)
    room = [size - pile.bit_count() for size, pile in zip(_pile_sizes(view), known, strict=True)]
    open_piles = [pile for pile in range(PILES) if room[pile]]

    observed = zeroed(Observations)
    observed.seat = seat_to_act(view)
    observed.hidden = _DECKS[view.rules.mode] & ~sum(known)
    observed.room[:], observed.void_suits[:] = room, _void_suits(view)
    observed.open_piles[: len(open_piles)], observed.open_pile_count = open_piles, len(open_piles)
    observed.opponents_keeps = sum(
        pick.seat != view.seat and pick.choice is DraftChoice.KEEP for pick in view.picks
    )
    observed.plays[: len(plays)] = [NUMBER_OF[play.card] for play in plays]
    observed.play_count = len(plays)
    return observed


def code_of(action: Action, view: View) -> int:
    match action:
        case Card():
            return NUMBER_OF[action]
        case Bid():
            return rollout.BID + action.tricks
        case BlindChoice():
            return rollout.BLIND if action is BlindChoice.BLIND else rollout.LOOK
        case DraftChoice():
            assert view.drawn is not None
            kind = rollout.KEEP if action is DraftChoice.KEEP else rollout.DISCARD
            return kind + NUMBER_OF[view.drawn]


def _plays(view: View) -> list[Play]:
    return [*(play for trick in view.tricks for play in trick.plays), *view.trick]


def _known_piles(view: View) -> list[int]:
    piles = [0] * PILES
    piles[seat_to_act(view)] = set_of(view.hand)
    piles[STOCK] = set_of([view.drawn] if view.drawn else [])
    for play in _plays(view):
        piles[play.seat] |= 1 << NUMBER_OF[play.card]
    for pick in view.picks:
        if pick.kept and pick.discarded:
            piles[pick.seat] |= 1 << NUMBER_OF[pick.kept]
            piles[DISCARDS + pick.seat] |= 1 << NUMBER_OF[pick.discarded]
    return piles


def _pile_sizes(view: View) -> list[int]:
    sizes = [0] * PILES
    if not view.rules.has_draft:
        sizes[:DISCARDS] = [TRICKS_IN_A_HAND] * DISCARDS
    for pick in view.picks:
        sizes[pick.seat] += 1
        sizes[DISCARDS + pick.seat] += 1
    sizes[STOCK] = len(full_deck(view.rules.mode)) - sum(sizes)
    return sizes


def _void_suits(view: View) -> list[int]:
    void_suits, spades_broken = [0] * PILES, False
    for trick in filter(None, [*(trick.plays for trick in view.tricks), view.trick]):
        led = trick[0].card.suit
        if led is Suit.SPADES and not spades_broken:
            void_suits[trick[0].seat] = sum(_SUITS.values()) - SPADES
        for play in trick:
            if play.card.suit is not led:
                void_suits[play.seat] |= _SUITS[led]
                spades_broken |= play.card.suit is Suit.SPADES
    return void_suits
