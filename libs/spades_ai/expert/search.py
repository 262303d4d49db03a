"""Monte Carlo search: tries actions in rounds of sampled deals, and prunes the clearly worse."""

from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic

import numpy as np

from spades_ai.expert.encoding import code_of, observations_of, state_of
from spades_ai.expert.kernel.hand_state import HandState
from spades_ai.expert.kernel.jit import Floats, layout
from spades_ai.expert.kernel.rollout import (
    CAUTIOUS_CHANCE,
    CAUTIOUS_LEAD,
    OUTCOMES,
    WIN_CHANCE,
    roll_out_actions,
)
from spades_ai.expert.kernel.sampling import sample_deals
from spades_ai.expert.weights import Seating, model_for
from spades_rules import Action, Phase, View

DEALS = {Phase.BLIND: 384, Phase.DRAFT: 384, Phase.BID: 1280, Phase.PASS: 384, Phase.PLAY: 1024}
"""The most deals that a decision is tried in, at full effort."""

_MIN_DEALS, _DEALS_PER_ROUND = 8, 64
_PRUNING_STANDARD_ERRORS = 2.2
# The search ends once no action could plausibly beat the best by this much win chance.
_NEGLIGIBLE_GAIN = 0.003
# Allows for a rare outcome that has not been sampled yet, such as a broken nil.
_RARE_OUTCOME_MARGIN = 0.1
# So that a game that is all but won or lost is still played well.
_POINT_WORTH = 0.00005


@dataclass(frozen=True, slots=True)
class Estimate:
    """`gap` is how far the action's value is behind the best one's; `error` is that gap's."""

    action: Action
    win_chance: float
    gap: float
    error: float


class Search:
    """To *play*, an action is worth its cautious win chance, less its penalty, plus a little for
    each point. To *judge*, it is worth its plain win chance, which is also what `estimates` give.
    """

    def __init__(
        self, view: View, penalties: Mapping[Action, float], seed: int, *, to_play: bool
    ) -> None:
        self._to_play = to_play
        self._actions = list(penalties)
        self._penalties = np.array(list(penalties.values()))
        self._codes = np.array([code_of(action, view) for action in penalties])
        self._known, self._observed = state_of(view), observations_of(view)
        self._known.rng_state = seed % 2**63
        self._model = model_for(Seating.of(view.rules))
        self._budget = DEALS[view.phase]
        self._outcomes: Floats = np.empty((len(OUTCOMES), len(penalties), 0))
        self._weights: Floats = np.empty(0)

    def run(self, effort: float, deadline: float | None) -> bool:
        """Returns whether it finished before the deadline."""
        deals = max(_MIN_DEALS, round(effort * self._budget))
        for tried in range(0, deals, _DEALS_PER_ROUND):
            if deadline is not None and monotonic() >= deadline:
                return False
            self._run_round(min(_DEALS_PER_ROUND, deals - tried))
            if self._to_play and self._prune() < _NEGLIGIBLE_GAIN:
                break
        return True

    def estimates(self) -> list[Estimate]:
        """For the actions that were not pruned, best first; empty if no round was run."""
        if not len(self._weights):
            return []
        chances = np.average(self._outcomes[WIN_CHANCE], axis=1, weights=self._weights)
        columns = (column.tolist() for column in (chances, *self._gaps()))
        return sorted(map(Estimate, self._actions, *columns), key=lambda estimate: estimate.gap)

    def _run_round(self, size: int) -> None:
        policy, hand_weights = self._model.policy, self._model.hand_weights
        deals = np.empty(size, layout(HandState))
        sample_deals(self._known, self._observed, policy, hand_weights, deals)
        outcomes = np.empty((len(OUTCOMES), len(self._codes), size))
        scratch = np.empty(2, layout(HandState))
        roll_out_actions(
            deals, self._observed.seat, self._codes, policy, hand_weights, scratch, outcomes
        )
        self._outcomes = np.concatenate([self._outcomes, outcomes], axis=2)
        self._weights = np.concatenate([self._weights, deals["weight"]])

    def _gaps(self) -> tuple[Floats, Floats]:
        values = self._outcomes[WIN_CHANCE]
        if self._to_play:
            values = self._outcomes[CAUTIOUS_CHANCE] + _POINT_WORTH * self._outcomes[CAUTIOUS_LEAD]
            values -= self._penalties[:, None]
        shares = self._weights / self._weights.sum()
        # Every action met the same deals, so the luck of the deal cancels in their differences.
        behind = values[(values * shares).sum(axis=1).argmax()] - values
        gaps = (behind * shares).sum(axis=1)
        return gaps, np.sqrt((((behind - gaps[:, None]) * shares) ** 2).sum(axis=1))

    def _prune(self) -> float:
        """Returns the most by which a remaining action might beat the best."""
        gaps, errors = self._gaps()
        upper_bounds = (
            _PRUNING_STANDARD_ERRORS * errors + _RARE_OUTCOME_MARGIN / len(self._weights) - gaps
        )
        close = upper_bounds >= 0
        self._actions = [action for action, keep in zip(self._actions, close, strict=True) if keep]
        self._codes, self._penalties = self._codes[close], self._penalties[close]
        self._outcomes = self._outcomes[:, close]
        return float(upper_bounds.max()) if len(self._actions) > 1 else 0.0
