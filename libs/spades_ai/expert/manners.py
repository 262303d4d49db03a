"""Which actions are worth searching, and which of several near-equals a partner would expect."""

from collections.abc import Sequence

from spades_ai.expert.search import Estimate
from spades_ai.standard.counting import holds_a_top_trump
from spades_ai.standard.play import lowest
from spades_ai.standard.reading import Reading
from spades_ai.turn import legal_bids, partners_bid, playable_cards
from spades_rules import Action, Bid, Card, Cards, Phase, View, full_deck, parse_action

_NEAR_EQUAL = 0.0002
_ERRORS_OF_DOUBT = 0.5
_FROWN = 0.04


def candidates(view: View, expected: Action) -> dict[Action, float]:
    """The actions to search, each with the win chance that it must gain to be worth its looks."""
    match view.phase:
        case Phase.PLAY:
            table = Reading(view)
            return {
                expected if expected in run else run[0]: _FROWN * _looks_foolish(table, run[0])
                for run in _runs_of_equals(view)
            }
        case Phase.BID if _nil_is_unwelcome(view):
            return {bid: 0 for bid in legal_bids(view) if not bid.is_nil} or {Bid.NIL: 0}
        case Phase.BLIND if _nil_is_unwelcome(view):
            return {expected: 0}
    return {parse_action(word): 0 for word in view.legal}


def choose(estimates: Sequence[Estimate], expected: Action) -> Action:
    """Of the actions that the search can hardly tell apart: the expected one, or the cheapest."""
    near = [
        estimate.action
        for estimate in estimates
        if estimate.gap <= _NEAR_EQUAL + _ERRORS_OF_DOUBT * estimate.error
    ]
    if expected in near or not near:
        return expected
    cards = Cards(action for action in near if isinstance(action, Card))
    return lowest(cards) if cards else near[0]


def _runs_of_equals(view: View) -> list[list[Card]]:
    """The playable cards, grouped where no card still in play ranks between them."""
    playable = playable_cards(view)
    gone = {play.card for trick in view.tricks for play in trick.plays}
    gone.update(pick.discarded for pick in view.picks if pick.discarded)
    runs: list[list[Card]] = []
    previous = None
    for card in full_deck(view.rules.mode):
        if card in playable:
            if previous in playable and runs[-1][-1].suit is card.suit:
                runs[-1].append(card)
            else:
                runs.append([card])
        if card not in gone:
            previous = card
    return runs


def _looks_foolish(table: Reading, card: Card) -> bool:
    """Such a card can be right by a hair, but a partner would take it for a blunder."""
    bid = table.view.bids[table.seat]
    if not table.view.trick or not table.winners or bid is None:
        return False
    if bid.is_nil:  # Even one that is doomed.
        robs_partner = table.partner_has_the_trick and table.needs(table.seat) > 0
        return robs_partner and bool(table.losers) and card in table.winners
    if table.best.seat == table.partner and table.is_on_nil(table.partner):
        return card in table.losers and not table.yet_to_play
    if table.needs(table.seat) <= 0:
        return False  # Shedding high cards is how a side keeps clear of bags.
    if table.partner_has_the_trick and table.losers:
        return card in table.winners
    return not table.yet_to_play and card in table.winners[1:]


def _nil_is_unwelcome(view: View) -> bool:
    """Nobody thanks a partner for a second nil, or for one that is bound to fail."""
    partner = partners_bid(view)
    return holds_a_top_trump(view.hand) or (partner is not None and partner.is_nil)
