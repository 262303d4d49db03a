"""A beginner: miscounts a hand, grabs tricks with the biggest card, and forgets about bags."""

from random import Random

from spades_ai import standard
from spades_ai.legal_actions import legal_bids
from spades_ai.seeding import random_for
from spades_ai.standard.bidding import choose_bid
from spades_ai.standard.play_state import PlayState
from spades_rules import Action, Bid, BlindChoice, DraftChoice, Phase, View

_MISTAKE_CHANCE = 0.7
_TEN = 10


def decide(view: View, seed: int) -> Action:
    rng = random_for(view, seed)
    if view.phase is Phase.BLIND:
        return BlindChoice.LOOK
    if rng.random() >= _MISTAKE_CHANCE or view.phase is Phase.PASS:
        return standard.decide(view)
    match view.phase:
        case Phase.DRAFT:
            return _keep_anything_big(view)
        case Phase.BID:
            return _miscount(view, rng)
    return _play_greedily(view)


def _keep_anything_big(view: View) -> DraftChoice:
    assert view.drawn is not None
    return DraftChoice.KEEP if view.drawn.rank >= _TEN else DraftChoice.DISCARD


def _miscount(view: View, rng: Random) -> Bid:
    options = legal_bids(view)
    sound = choose_bid(view, options)
    near = [bid for bid in options if not bid.is_nil and abs(bid.tricks - sound.tricks) == 1]
    return rng.choice(near) if near else sound


def _play_greedily(view: View) -> Action:
    state = PlayState(view)
    if state.is_on_nil(state.seat) or state.is_on_nil(state.partner):
        return standard.decide(view)
    if not view.trick:
        return max(state.playable, key=state.rank.__getitem__)
    # Even a beginner leaves a partner's sure trick alone, and knows that any trump will ruff.
    if state.partner_has_the_trick or not state.winners:
        return state.lowest(state.playable)
    is_ruff = state.suit[state.winners[0]] is not state.suit_led
    return state.lowest(state.winners) if is_ruff else state.highest(state.winners)
