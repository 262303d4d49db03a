"""The heuristic's card play: pick an aim for the trick, then the natural card for that aim."""

from spades_ai.standard.play_state import PlayState
from spades_rules import BagRule, Card, Cards, Suit, View

_CONTRACT_WORTH_MORE_THAN_A_NIL = 5


def choose_card(view: View) -> Card:
    state = PlayState(view)
    if len(state.playable) == 1:
        return state.playable[0]
    if state.is_on_nil(state.seat):
        return _duck(state)
    if state.is_on_nil(state.partner) and (card := _cover(state)):
        return card
    if card := _attack_nil(state):
        return card
    if not _wants_tricks(state):
        return _duck(state)
    return _follow_to_win(state) if view.trick else _lead_to_win(state)


def _wants_tricks(state: PlayState) -> bool:
    bid, left = state.view.bids[state.seat], len(state.hand)
    rules = state.view.rules
    if bid is not None and bid.is_nil and not rules.nil_helps:
        return False
    if 0 < state.needs(state.seat) <= left or rules.bag_rule is BagRule.FREE:
        return True
    needs = [state.needs(side[0]) for side in state.view.rules.sides if state.seat not in side]
    lacking = sum(need for need in needs if 0 < need <= left)
    return lacking > 0 and left - lacking <= 1


def _duck(state: PlayState) -> Card:
    if not state.view.trick:
        return min(state.playable, key=lambda card: (state.is_master(card), state.rank[card]))
    if state.losers:
        return state.highest(state.losers)
    return state.lowest(state.playable) if state.yet_to_play else state.highest(state.playable)


def _cover(state: PlayState) -> Card | None:
    """The card that protects a partner's nil, if it needs protecting in this trick."""
    if not state.view.trick:
        return max(state.playable, key=lambda card: (state.is_master(card), state.rank[card]))
    if state.best.seat == state.partner:
        return state.lowest(state.winners or state.playable)
    if (
        state.partner in state.yet_to_play
        and state.winners
        and not state.is_master(state.best.card)
    ):
        follows = state.suit[state.winners[0]] is state.suit_led
        return state.highest(state.winners) if follows else state.lowest(state.winners)
    return None


def _attack_nil(state: PlayState) -> Card | None:
    """The card that leaves an opponent's nil in trouble, if our own contract can spare it."""
    nils = [seat for seat in state.opponents if state.is_on_nil(seat)]
    if not nils:
        return None
    if state.view.trick and state.best.seat in nils and state.losers:
        return state.highest(state.losers)
    needed = state.needs(state.seat)
    if needed >= _CONTRACT_WORTH_MORE_THAN_A_NIL or 2 * needed >= len(state.hand):
        return None
    if not state.view.trick:
        return min(
            state.playable,
            key=lambda card: (state.is_void(nils[0], state.suit[card]), state.rank[card]),
        )
    return _duck(state) if needed <= 0 and nils[0] in state.yet_to_play else None


def _lead_to_win(state: PlayState) -> Card:
    side_cards = state.deck.without_suit(state.playable, Suit.SPADES)
    safe = Cards(card for card in side_cards if not state.may_be_ruffed(state.suit[card]))
    if masters := [card for card in safe if state.is_master(card)]:
        return max(masters, key=lambda card: state.length(state.suit[card]))
    trumps = state.deck.of_suit(state.playable, Suit.SPADES)
    if trumps and state.is_master(trumps[-1]) and 3 * len(trumps) >= len(state.hand):
        return trumps[-1]
    return _discard(state, safe or side_cards or trumps)


def _follow_to_win(state: PlayState) -> Card:
    led = state.suit_led
    if not state.winners or state.partner_has_the_trick:
        return _discard(state, state.losers or state.playable)
    is_ruff = state.suit[state.winners[0]] is not led
    if is_ruff or not state.yet_to_play or state.may_be_ruffed(led):
        return state.lowest(state.winners)
    if masters := Cards(filter(state.is_master, state.winners)):
        return state.lowest(masters)
    if len(state.yet_to_play) == 1:
        return state.highest(state.winners)
    return state.lowest(state.playable)


def _discard(state: PlayState, cards: Cards) -> Card:
    """A small card from a short suit, which brings a ruff nearer."""
    return min(
        cards,
        key=lambda card: (
            state.suit[card] is Suit.SPADES,
            state.is_master(card),
            state.rank[card] + 2 * state.length(state.suit[card]),
        ),
    )
