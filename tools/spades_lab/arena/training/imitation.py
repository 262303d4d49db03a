"""Learns the network of habits: which card the players of some games chose at each turn."""

from collections.abc import Iterable
from functools import partial
from typing import Annotated, Any

import jax
import numpy as np
import optax

from spades_ai.expert.encoding import observations_of, state_of
from spades_ai.expert.kernel.card_sets import lowest, suit_of
from spades_ai.expert.kernel.features.cards import CARD_ROWS, HABIT_ROWS, TABLE_ROWS
from spades_ai.expert.kernel.features.stakes import note_stakes
from spades_ai.expert.kernel.hand_state import DISCARDS, HandState, legal_cards, play
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Records, Weights, compiled, layout
from spades_ai.expert.kernel.models.habits import rows_of_habit
from spades_ai.expert.kernel.observations import Observations
from spades_ai.expert.weights import aligned
from spades_lab.arena.training.examples import write
from spades_lab.arena.training.layers import Columns, columns_of, log_softmax_by, network
from spades_rules import Game, view_of

_CARDS_IN_A_BATCH, _MOST_CARDS_IN_A_HAND = 4096, 512
_EPOCHS, _RATE, _DECAY = 2, 0.004, 0.3


class LegalCard:
    weight: float
    turn: int
    rows: Annotated[list[int], TABLE_ROWS + CARD_ROWS + HABIT_ROWS]
    was_played: float


def imitate(weights: Weights, games: Iterable[Game], seed: int) -> Weights:
    rng = np.random.default_rng(seed)
    hands = [legal_cards_in(game, it + 1) for game in games for it in range(len(game.hands))]
    steps = _EPOCHS * sum(map(len, hands)) // _CARDS_IN_A_BATCH + 1
    optimiser = optax.adamw(optax.linear_schedule(_RATE, 0, steps), eps=0.3, weight_decay=_DECAY)

    @partial(jax.jit, donate_argnums=(0, 1))
    def learn(weights: Any, moments: Any, batch: Columns) -> tuple[Any, Any]:
        updates, moments = optimiser.update(jax.grad(surprise)(weights, batch), moments, weights)
        return optax.apply_updates(weights, updates), moments

    learned: Any = jax.numpy.array(weights)
    moments = optimiser.init(learned)
    for _ in range(_EPOCHS):
        for batch in batches([hands[it] for it in rng.permutation(len(hands))]):
            learned, moments = learn(learned, moments, batch)
    return aligned(learned)


def surprise(weights: Any, cards: Columns) -> Any:
    logits = network(weights, cards["rows"])
    log_chances = log_softmax_by(cards["turn"], logits, cards["weight"], len(logits))
    return -(cards["was_played"] * log_chances).sum()


def batches(hands: Iterable[Records]) -> Iterable[Columns]:
    """Whole hands, in batches of one size."""
    batch, filled = np.zeros(_CARDS_IN_A_BATCH, layout(LegalCard)), 0
    for cards in hands:
        if filled + len(cards) > len(batch):
            yield columns_of(batch)
            batch, filled = np.zeros_like(batch), 0
        batch[filled : filled + len(cards)] = cards
        batch["turn"][filled : filled + len(cards)] += filled
        filled += len(cards)
    yield columns_of(batch)


def legal_cards_in(game: Game, hand_number: int) -> Records:
    """Every choice of cards in the hand. By its last card, the seat to act can place them all."""
    position = game.as_dealt(hand_number)
    for action in game.hands[hand_number - 1].actions[:-1]:
        position = position.act(action)
    view = view_of(position, position.to_act)
    state, observed = state_of(view), observations_of(view)
    if view.rules.has_draft:
        state.piles[DISCARDS + 1 - observed.seat] |= observed.hidden
    cards = np.zeros(_MOST_CARDS_IN_A_HAND, layout(LegalCard))
    return cards[: _list_cards(state, observed, cards)].copy()


@compiled
def _list_cards(state: HandState, observed: Observations, cards: Records) -> int:
    note_stakes(state)
    filled = 0
    for played in observed.plays[: observed.play_count]:
        seat, turn, legal = state.to_act, filled, legal_cards(state)
        hand = state.piles[seat]
        if count(legal) > 1 and not state.low_club >> played & 1:
            while legal:
                card, legal = lowest(legal), legal & (legal - 1)
                state.piles[seat] = hand & suit_of(card)
                record, filled = cards[filled], filled + 1
                write(record.rows, rows_of_habit(state, card))
                record.weight, record.turn, record.was_played = 1, turn, card == played
            state.piles[seat] = hand
        play(state, played)
    return filled
