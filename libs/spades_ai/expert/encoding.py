"""Turns a view into the kernel's records."""

from typing import NamedTuple

from spades_ai.expert.kernel import rollout
from spades_ai.expert.kernel.card_sets import SPADES, SUIT_SETS, numbers_of, set_of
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
    seat_table_for,
)
from spades_ai.expert.kernel.jit import zeroed
from spades_ai.expert.kernel.observations import Observations
from spades_ai.expert.weights import Seating
from spades_ai.legal_actions import seat_to_act
from spades_rules import (
    Action,
    BagRule,
    Bid,
    BlindChoice,
    Card,
    DraftChoice,
    Missed,
    Mode,
    Phase,
    Play,
    Rules,
    Suit,
    View,
    deck_of,
)
from spades_rules.passing import passing_order
from spades_rules.scoring import BAGS_IN_A_PENALTY, POINTS_A_BAG, POINTS_A_TRICK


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
    Seating.THREE_ALONE: ScoreModel(55, 33, 1.2),
    Seating.TWO_ALONE: ScoreModel(53, 35, 1.5),
}
_FORCED_BID_SCORE_MODELS = {
    Mode.WHIZ: ScoreModel(70, 80, 1.35),
    Mode.MIRROR: ScoreModel(37, 87, 0.9),
    Mode.SUICIDE: ScoreModel(25, 104, 1.15),
}
_BIDDING = {Mode.WHIZ: WHIZ, Mode.MIRROR: MIRROR, Mode.SUICIDE: SUICIDE}
_NO_LOSING_SCORE = -(10**9)
_STAND_IN_BID = 3


def empty_state(rules: Rules) -> HandState:
    state = zeroed(HandState)
    state.players, state.sides = rules.players, len(rules.sides)
    state.seat_table = seat_table_for(rules.players)
    state.side_mask = 1 if state.sides == 2 else 3
    deck = deck_of(rules)
    state.deck = state.unplayed = set_of(deck, deck.cards)
    state.bidding = _BIDDING.get(rules.mode, FREE_BIDS)
    state.nil_allowed, state.blind_nil = rules.nil, rules.blind_nil
    state.open_draft = rules.open_draft
    state.target, state.hands_to_limit = rules.target, rules.hand_limit - 1
    score_model = _FORCED_BID_SCORE_MODELS.get(rules.mode, _SCORE_MODELS[Seating.of(rules)])
    state.points_per_hand, state.lead_scale, state.bags_per_hand = score_model
    state.bids[:] = [NO_BID] * len(state.bids)
    state.tricks_left = rules.tricks
    _set_house_rules(state, rules)
    return state


def _set_house_rules(state: HandState, rules: Rules) -> None:
    deck, is_costly = deck_of(rules), rules.bag_rule is BagRule.COSTLY
    state.spades_broken = rules.lead_spades
    state.low_club = set_of(deck, [deck.lowest_club] if rules.low_club else [])
    state.board, state.nil_pass, state.blind_pass = rules.board, rules.nil_pass, rules.blind_pass
    state.nil_helps, state.nil_points = rules.nil_helps, rules.nil_points
    state.ten_for_200 = rules.ten_for_200
    state.cost_per_trick_bid = POINTS_A_TRICK * (rules.missed is Missed.BID)
    state.cost_per_trick_short = POINTS_A_TRICK * (rules.missed is Missed.SHORT)
    state.bags_in_a_penalty = BAGS_IN_A_PENALTY.get(rules.bag_rule, 0)
    state.cost_per_bag, state.overtrick_points = POINTS_A_BAG * is_costly, not is_costly
    state.losing_score = rules.losing_score or _NO_LOSING_SCORE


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
    if view.phase is Phase.PASS:
        for seat in passing_order(rules, view.dealer, view.bids)[len(view.passes) :]:
            state.to_pass[seat] += 1
    if view.phase is Phase.PLAY:
        state.to_act = next((play.seat for play in _plays(view)), seat_to_act(view))
        if state.bids[0] == NO_BID:
            state.bids_itself, state.bids[:] = True, [_STAND_IN_BID] * len(state.bids)
            state.needs[: state.sides] = [rules.tricks // 2 + 1] * state.sides
    return state


def observations_of(view: View) -> Observations:
    deck, known, plays = deck_of(view.rules), _known_piles(view), _plays(view)
    room = [size - pile.bit_count() for size, pile in zip(_pile_sizes(view), known, strict=True)]
    open_piles = [pile for pile in range(PILES) if room[pile]]

    observed = zeroed(Observations)
    observed.seat = seat_to_act(view)
    observed.hidden = set_of(deck, deck.cards) & ~sum(known)
    observed.room[:], observed.void_suits[:] = room, _void_suits(view)
    observed.open_piles[: len(open_piles)], observed.open_pile_count = open_piles, len(open_piles)
    observed.opponents_keeps = sum(
        pick.seat != view.seat and pick.choice is DraftChoice.KEEP for pick in view.picks
    )
    observed.plays[: len(plays)] = [numbers_of(deck)[play.card] for play in plays]
    observed.play_count = len(plays)
    return observed


def code_of(action: Action, view: View) -> int:
    numbers = numbers_of(deck_of(view.rules))
    match action:
        case Card():
            return numbers[action] + (rollout.PASS if view.phase is Phase.PASS else 0)
        case Bid():
            return rollout.BID + action.tricks
        case BlindChoice():
            return rollout.BLIND if action is BlindChoice.BLIND else rollout.LOOK
        case DraftChoice():
            assert view.drawn is not None
            kind = rollout.KEEP if action is DraftChoice.KEEP else rollout.DISCARD
            return kind + numbers[view.drawn]


def _plays(view: View) -> list[Play]:
    return [*(play for trick in view.tricks for play in trick.plays), *view.trick]


def _known_piles(view: View) -> list[int]:
    """A passed card counts as the partner's from the moment that it is named."""
    deck, piles = deck_of(view.rules), [0] * PILES
    holders = {it.card: view.rules.partner_of(it.seat) or 0 for it in view.passes if it.card}
    holders |= dict.fromkeys(view.hand, seat_to_act(view))
    holders |= {play.card: play.seat for play in _plays(view)}
    holders |= {view.drawn: STOCK} if view.drawn else {}
    for pick in view.picks:
        if pick.kept and pick.discarded:
            holders |= {pick.kept: pick.seat, pick.discarded: DISCARDS + pick.seat}
    for card, pile in holders.items():
        piles[pile] |= 1 << numbers_of(deck)[card]
    return piles


def _pile_sizes(view: View) -> list[int]:
    rules, sizes = view.rules, [0] * PILES
    if not rules.has_draft:
        sizes[: rules.players] = [rules.tricks] * rules.players
    for pick in view.picks:
        sizes[pick.seat] += 1
        sizes[DISCARDS + pick.seat] += 1
    for passed in view.passes:
        sizes[passed.seat] -= 1
        sizes[rules.partner_of(passed.seat) or 0] += 1
    sizes[STOCK] = len(deck_of(rules).cards) - sum(sizes)
    return sizes


def _void_suits(view: View) -> list[int]:
    suit_of = deck_of(view.rules).suit
    void_suits, may_lead_spades = [0] * PILES, view.rules.lead_spades
    for trick in filter(None, [*(trick.plays for trick in view.tricks), view.trick]):
        led = suit_of[trick[0].card]
        if led is Suit.SPADES and not may_lead_spades:
            void_suits[trick[0].seat] = sum(SUIT_SETS.values()) - SPADES
        for play in trick:
            if suit_of[play.card] is not led:
                void_suits[play.seat] |= SUIT_SETS[led]
                may_lead_spades |= suit_of[play.card] is Suit.SPADES
    return void_suits
