"""Chooses which actions to search, and what each must make up for in a partner's eyes."""

from spades_ai.expert.conventions import blunder_penalty, conventional_cards, false_signals
from spades_ai.legal_actions import legal_bids, partners_bid
from spades_ai.standard.hand_strength import holds_a_top_trump
from spades_ai.standard.play_state import PlayState
from spades_rules import Action, Bid, BlindChoice, Card, Phase, View, deck_of, parse_action

# In win chance. The first is what a convention may cost, and the second only settles a dead heat.
_CONVENTION_WORTH, _TIE_BREAK = 0.004, 0.00002


def candidates(view: View, standard_action: Action) -> dict[Action, float]:
    """The actions to search, each with a penalty in win chance."""
    match view.phase:
        case Phase.PLAY:
            return _cards(view)
        case Phase.BID if _nil_is_ruled_out(view):
            return {bid: 0 for bid in legal_bids(view) if not bid.is_nil} or {Bid.NIL: 0}
        case Phase.BLIND if _nil_is_ruled_out(view):
            return {BlindChoice.LOOK: 0}
    actions = map(parse_action, view.legal)
    return {action: _TIE_BREAK * (action != standard_action) for action in actions}


def is_conventional(view: View, card: Card) -> bool:
    """Whether a partner who knows the conventions would expect the card."""
    return _cards(view).get(card, _CONVENTION_WORTH) < _CONVENTION_WORTH


def _cards(view: View) -> dict[Action, float]:
    """Of cards that are equal, only the lowest is played, unless a convention asks for another."""
    state = PlayState(view)
    called_for = conventional_cards(state)
    expected = called_for or state.playable.without(*false_signals(state))
    cards = [next((it for it in run if it in called_for), run[0]) for run in runs_of_equals(state)]
    return {
        card: blunder_penalty(state, card)
        + _CONVENTION_WORTH * (card not in expected)
        + _TIE_BREAK * state.rank[card]
        for card in cards
    }


def runs_of_equals(state: PlayState) -> list[list[Card]]:
    """The playable cards, grouped where no card still in play ranks between them."""
    view, deck, playable = state.view, state.deck, state.playable
    gone = {play.card for trick in view.tricks for play in trick.plays}
    gone.update(pick.discarded for pick in view.picks if pick.discarded)
    runs: list[list[Card]] = []
    previous = None
    for card in deck.ranked:
        if card in playable:
            if previous in playable and deck.suit[runs[-1][-1]] is deck.suit[card]:
                runs[-1].append(card)
            else:
                runs.append([card])
        if card not in gone:
            previous = card
    return runs


def _nil_is_ruled_out(view: View) -> bool:
    """A nil is never chosen after the partner's nil, or with a top trump that it can't pass."""
    partner = partners_bid(view)
    must_win = holds_a_top_trump(view.hand, deck_of(view.rules)) and not view.rules.nil_pass
    return must_win or (partner is not None and partner.is_nil)
