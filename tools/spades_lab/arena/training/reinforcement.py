"""Learns to bid, draft, play and judge a score, from rounds of self-play."""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import jax
import numpy as np
import optax

from spades_ai.expert.encoding import empty_state
from spades_ai.expert.kernel.hand_state import HandState
from spades_ai.expert.kernel.jit import layout
from spades_ai.expert.kernel.networks import POINTS_A_LOGIT, Networks
from spades_ai.expert.weights import Seating, aligned
from spades_lab.arena.training.examples import room_for
from spades_lab.arena.training.layers import Columns, columns_of
from spades_lab.arena.training.losses import self_play_loss
from spades_lab.arena.training.rule_sets import USUAL_RULES, rule_sets
from spades_lab.arena.training.self_play import SCRATCH, play_hands

HANDS_A_ROUND = 192
_THREADS = 2
# A round takes far longer to play than to learn from, so earlier ones are learned from again.
_STEPS_A_ROUND, _ROUNDS_KEPT = 5, 1500
_RATES: Any = Networks._make([0.002, 0.0, 0.0004, 0.001, 0.0006, 0.001])
# Weights that nothing renews shrink by e to this power over a run.
_DECAY = 2.5
# Against gradients that are sums of points, this keeps rows that are seldom selected from jumping.
_EPSILON = 2.0
_FIRST_TEMPERATURE = 5.0


class Tables:
    """Games that go on from round to round, so that scores come up as they do in real games."""

    def __init__(self, seating: Seating, rng: np.random.Generator) -> None:
        self._rng, self._players = rng, USUAL_RULES[seating][0].players
        self._new = np.array([empty_state(it) for it in rule_sets(seating)], layout(HandState))
        self._games = rng.choice(self._new, HANDS_A_ROUND)

    def play_a_round(self, networks: Networks) -> dict[str, Columns]:
        games, ended = self._games, self._games["hands_to_limit"] < 0
        games[ended] = self._rng.choice(self._new, ended.sum())
        games["rng_state"] = self._rng.integers(2**63, size=len(games))
        examples = room_for(len(games), self._players)
        play_hands(games, networks, games[: len(SCRATCH)].copy(), examples)
        kinds = examples._asdict().items()
        return {name: columns_of(records) for name, records in kinds if name != "filled"}


def reinforce(networks: Networks, seating: Seating, rounds: int, seed: int) -> Iterator[Networks]:
    """Yields the networks after each round. Threads play ahead, but always with the same lag."""
    optimiser = optax.scale_by_adam(b2=0.998, eps=_EPSILON)
    loss = partial(self_play_loss, sides=len(USUAL_RULES[seating][0].sides))

    @partial(jax.jit, donate_argnums=(0, 1))
    def learn(weights: Any, moments: Any, batch: Any, remaining: Any) -> tuple[Any, Any]:
        def moved(old: Any, step: Any, rate: float) -> Any:
            decay = min(2 * _DECAY / (rounds * _STEPS_A_ROUND), rate / 2)
            return old - remaining * (rate * step + decay * old)

        temperature = POINTS_A_LOGIT + (_FIRST_TEMPERATURE - POINTS_A_LOGIT) * remaining**2
        steps, moments = optimiser.update(jax.grad(loss)(weights, batch, temperature), moments)
        return jax.tree.map(moved, weights, steps, _RATES), moments

    weights = jax.tree.map(jax.numpy.array, networks)
    moments, rng = optimiser.init(weights), np.random.default_rng(seed)
    tables = [Tables(seating, it) for it in rng.spawn(_THREADS)]
    kept: deque[dict[str, Columns]] = deque(maxlen=_ROUNDS_KEPT)
    with ThreadPoolExecutor(_THREADS) as threads:
        playing = deque((it, threads.submit(it.play_a_round, networks)) for it in tables)
        for done in range(rounds):
            table, future = playing.popleft()
            kept.append(future.result())
            playing.append((table, threads.submit(table.play_a_round, networks)))
            ages = rng.integers(min(done // 3 + 1, _ROUNDS_KEPT), size=_STEPS_A_ROUND - 1)
            for age in (0, *ages):
                weights, moments = learn(weights, moments, kept[-1 - age], 1 - done / rounds)
            networks = Networks(*map(aligned, weights))
            yield networks
