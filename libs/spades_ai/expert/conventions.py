"""What a person expects of a partner: the cards that convention calls for, and those it forbids."""

from spades_ai.standard.play_state import PlayState
from spades_rules import Card, Cards, Suit

_HIGHEST_SMALL_CARD = 9
# In win chance: how much better such a card must be before it is played.
_DESERTING_A_NIL, _WASTING_A_WINNER = 0.04, 0.02


def conventional_cards(state: PlayState) -> Cards:
    """Empty where no convention speaks, as with no partner, or where a nil comes first."""
    if state.partner is None or state.is_on_nil(state.seat):
        return Cards()
    if state.is_on_nil(state.partner):
        return _cover(state)
    return _high_from_a_doubleton(state) if state.view.trick else _partners_suit(state)


def false_signals(state: PlayState) -> Cards:
    """Small losers above the lowest, which a partner would read as the top of a doubleton."""
    is_watched = state.partner is not None and not any(
        map(state.is_on_nil, (state.seat, state.partner))
    )
    if not is_watched or not _follows_a_side_suit_first(state) or _high_from_a_doubleton(state):
        return Cards()
    return Cards(it for it in state.losers[1:] if state.rank[it] <= _HIGHEST_SMALL_CARD)


def blunder_penalty(state: PlayState, card: Card) -> float:
    """Such a card can be right by a hair, but a partner would take it for a blunder."""
    if not state.view.trick or not state.winners:
        return 0
    if state.best.seat == state.partner and state.is_on_nil(state.partner):
        return _DESERTING_A_NIL * (card in state.losers and not state.yet_to_play)
    return _WASTING_A_WINNER * _wastes_a_winner(state, card)


def _cover(state: PlayState) -> Cards:
    return state.winners if state.view.trick and state.best.seat == state.partner else Cards()


def _high_from_a_doubleton(state: PlayState) -> Cards:
    """From a seat that could ruff the suit's third round."""
    cards = state.playable
    if _follows_a_side_suit_first(state) and len(cards) == 2 and state.length(Suit.SPADES):
        return Cards(it for it in cards[1:] if state.rank[it] <= _HIGHEST_SMALL_CARD)
    return Cards()


def _follows_a_side_suit_first(state: PlayState) -> bool:
    """Whether the seat is about to follow suit, on the first round of a suit other than spades.

    Not while a nil is winning the trick, when there is more at stake than a signal.
    """
    if not state.view.trick or state.suit_led is Suit.SPADES or not state.length(state.suit_led):
        return False
    if state.is_on_nil(state.best.seat):
        return False
    return all(state.suit[it.plays[0].card] is not state.suit_led for it in state.view.tricks)


def _partners_suit(state: PlayState) -> Cards:
    """The first side suit that the partner led, once, unless an opponent is known to ruff it."""
    leads = [(it.plays[0].seat, state.suit[it.plays[0].card]) for it in state.view.tricks]
    suit = next((it for seat, it in leads if seat == state.partner and it is not Suit.SPADES), None)
    if suit is None or (state.seat, suit) in leads or state.may_be_ruffed(suit):
        return Cards()
    return state.deck.of_suit(state.playable, suit)


def _wastes_a_winner(state: PlayState, card: Card) -> bool:
    if state.needs(state.seat) <= 0:
        return False  # Shedding high cards is how a side keeps clear of bags.
    if state.partner_has_the_trick and state.losers:
        return card in state.winners
    bid = state.view.bids[state.seat]
    is_last_to_a_bid = not state.yet_to_play and not (bid and bid.is_nil)
    return is_last_to_a_bid and card in state.winners[1:]
