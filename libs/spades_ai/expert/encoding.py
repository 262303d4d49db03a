"""Turns a view into the kernel's records."""

from typing import NamedTuple

from spades_ai.expert.kernel import trial
from spades_ai.expert.kernel.bits import NUMBER_OF, SPADES, set_of
from spades_ai.expert.kernel.native import blank
from spades_ai.expert.kernel.sampling import Evidence
from spades_ai.expert.kernel.table import (
    DISCARDS,
    FREE_BIDS,
    MIRROR,
    NO_BID,
    PILES,
    STOCK,
    SUICIDE,
    WHIZ,
    Table,
)
from spades_ai.expert.weights import Seating
from spades_ai.turn import seat_to_act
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


class Tempo(NamedTuple):
    """How a game runs, fitted to self-play."""

    pace: float
    """The points by which the leading score rises in a hand."""
    swing: float
    """The lead that multiplies a side's odds by e, with one hand to go."""
    bags_a_hand: float


_TEMPOS = {
    Seating.PAIRS: Tempo(75, 43, 1.55),
    Seating.FOUR_ALONE: Tempo(48, 27, 0.85),
    Seating.TWO_ALONE: Tempo(53, 35, 1.5),
}
_FORCED_TEMPOS = {
    Mode.WHIZ: Tempo(70, 80, 1.35),
    Mode.MIRROR: Tempo(37, 87, 0.9),
    Mode.SUICIDE: Tempo(25, 104, 1.15),
}
_BIDDING = {Mode.WHIZ: WHIZ, Mode.MIRROR: MIRROR, Mode.SUICIDE: SUICIDE}
_DECKS = {mode: set_of(full_deck(mode)) for mode in Mode}
_SUITS = {card.suit: SPADES << (number & 48) for card, number in NUMBER_OF.items()}


def empty_table(rules: Rules) -> Table:
    table = blank(Table)
    table.players, table.sides = rules.players, len(rules.sides)
    table.deck = table.unplayed = _DECKS[rules.mode]
    table.bidding = _BIDDING.get(rules.mode, FREE_BIDS)
    table.nil_allowed, table.open_draft = rules.nil, rules.open_draft
    table.target, table.hands_to_limit = rules.target, rules.hand_limit - 1
    tempo = _FORCED_TEMPOS.get(rules.mode, _TEMPOS[Seating.of(rules)])
    table.pace, table.swing, table.bags_a_hand = tempo
    table.bids[:] = [NO_BID] * len(table.bids)
    table.tricks_left = TRICKS_IN_A_HAND
    return table


def table_of(view: View) -> Table:
    """The hand before its first lead, with only the cards that the seat can place."""
    rules, table = view.rules, empty_table(view.rules)
    table.hands_to_limit = rules.hand_limit - view.hand_number
    table.scores[: table.sides], table.bags[: table.sides] = (
        view.standing.scores,
        view.standing.bags,
    )
    table.dealer, table.to_act = view.dealer, rules.left_of(view.dealer)
    table.piles[:] = _known_piles(view)
    for seat, bid in enumerate(view.bids):
        if bid is not None:
            table.bids[seat], table.blind[seat] = bid.tricks, bid is Bid.BLIND
            table.needs[rules.side_of(seat)] += bid.tricks
    return table


def evidence_of(view: View) -> Evidence:
    known, plays = _known_piles(view), _plays(view)
    room = [size - pile.bit_count() for size, pile in zip(_pile_sizes(view), known, strict=True)]
    open_piles = [pile for pile in range(PILES) if room[pile]]

    evidence = blank(Evidence)
    evidence.seat = seat_to_act(view)
    evidence.hidden = _DECKS[view.rules.mode] & ~sum(known)
    evidence.room[:], evidence.barred[:] = room, _barred_suits(view)
    evidence.open_piles[: len(open_piles)], evidence.open_pile_count = open_piles, len(open_piles)
    evidence.opponents_keeps = sum(
        pick.seat != view.seat and pick.choice is DraftChoice.KEEP for pick in view.picks
    )
    evidence.plays[: len(plays)] = [NUMBER_OF[play.card] for play in plays]
    evidence.play_count = len(plays)
    return evidence


def code_of(action: Action, view: View) -> int:
    match action:
        case Card():
            return NUMBER_OF[action]
        case Bid():
            return trial.BID + action.tricks
        case BlindChoice():
            return trial.BLIND if action is BlindChoice.BLIND else trial.LOOK
        case DraftChoice():
            assert view.drawn is not None
            kind = trial.KEEP if action is DraftChoice.KEEP else trial.DISCARD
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


def _barred_suits(view: View) -> list[int]:
    barred, spades_broken = [0] * PILES, False
    for trick in filter(None, [*(trick.plays for trick in view.tricks), view.trick]):
        led = trick[0].card.suit
        if led is Suit.SPADES and not spades_broken:
            barred[trick[0].seat] = sum(_SUITS.values()) - SPADES
        for play in trick:
            if play.card.suit is not led:
                barred[play.seat] |= _SUITS[led]
                spades_broken |= play.card.suit is Suit.SPADES
    return barred
