"""Races the legal actions over rounds of imagined deals, dropping those that fall well behind."""

from collections.abc import Mapping
from dataclasses import dataclass
from time import monotonic

import numpy as np

from spades_ai.expert.encoding import code_of, evidence_of, table_of
from spades_ai.expert.kernel.native import Floats, layout
from spades_ai.expert.kernel.sampling import imagine
from spades_ai.expert.kernel.table import Table
from spades_ai.expert.kernel.trial import LEAD, WIN_CHANCE, try_actions
from spades_ai.expert.weights import Seating, learned_for
from spades_rules import Action, Phase, View

DEALS = {Phase.BLIND: 384, Phase.DRAFT: 384, Phase.BID: 1280, Phase.PLAY: 1024}
"""The most deals that a decision is tried in, at full effort."""

_FEWEST_DEALS, _DEALS_A_ROUND = 8, 64
_ERRORS_BEHIND = 2.2
# The race ends once no action could plausibly beat the best by this much win chance.
_TRIFLE = 0.003
# No sample rules out an upset that it has not met yet, such as one more nil broken.
_UNSEEN_UPSET = 0.1


@dataclass(frozen=True, slots=True)
class Estimate:
    """`gap` is how far the action's value is behind the best one's; `error` is that gap's."""

    action: Action
    win_chance: float
    gap: float
    error: float


class Search:
    """An action is worth its win chance, less its handicap, plus a little for each point."""

    def __init__(
        self, view: View, handicaps: Mapping[Action, float], seed: int, point_worth: float
    ) -> None:
        self._point_worth = point_worth
        self._actions = list(handicaps)
        self._handicaps = np.array(list(handicaps.values()))
        self._codes = np.array([code_of(action, view) for action in handicaps])
        self._known, self._evidence = table_of(view), evidence_of(view)
        self._known.luck = seed % 2**63
        self._learned = learned_for(Seating.of(view.rules))
        self._budget = DEALS[view.phase]
        self._outcomes: Floats = np.empty((2, len(handicaps), 0))
        self._weights: Floats = np.empty(0)

    def run(self, effort: float, deadline: float | None, *, drop_laggards: bool) -> bool:
        """Returns whether it finished before the deadline."""
        deals = max(_FEWEST_DEALS, round(effort * self._budget))
        for tried in range(0, deals, _DEALS_A_ROUND):
            if deadline is not None and monotonic() >= deadline:
                return False
            self._run_round(min(_DEALS_A_ROUND, deals - tried))
            if drop_laggards and self._drop_laggards() < _TRIFLE:
                break
        return True

    def estimates(self) -> list[Estimate]:
        """For the actions still in the race, best first; empty if no round was run."""
        if not len(self._weights):
            return []
        chances = np.average(self._outcomes[WIN_CHANCE], axis=1, weights=self._weights)
        columns = (column.tolist() for column in (chances, *self._gaps()))
        return sorted(map(Estimate, self._actions, *columns), key=lambda estimate: estimate.gap)

    def _run_round(self, size: int) -> None:
        policy, appraisal = self._learned.policy, self._learned.appraisal
        deals = np.empty(size, layout(Table))
        imagine(self._known, self._evidence, policy, appraisal, deals)
        outcomes, scratch = np.empty((2, len(self._codes), size)), np.empty(1, layout(Table))
        try_actions(deals, self._evidence.seat, self._codes, policy, appraisal, scratch, outcomes)
        self._outcomes = np.concatenate([self._outcomes, outcomes], axis=2)
        self._weights = np.concatenate([self._weights, deals["weight"]])

    def _gaps(self) -> tuple[Floats, Floats]:
        values = self._outcomes[WIN_CHANCE] + self._point_worth * self._outcomes[LEAD]
        values -= self._handicaps[:, None]
        shares = self._weights / self._weights.sum()
        # Every action met the same deals, so the luck of the deal cancels in their differences.
        behind = values[(values * shares).sum(axis=1).argmax()] - values
        gaps = (behind * shares).sum(axis=1)
        return gaps, np.sqrt((((behind - gaps[:, None]) * shares) ** 2).sum(axis=1))

    def _drop_laggards(self) -> float:
        """Returns the most by which an action still in the race might beat the best."""
        gaps, errors = self._gaps()
        hopes = _ERRORS_BEHIND * errors + _UNSEEN_UPSET / len(self._weights) - gaps
        close = hopes >= 0
        self._actions = [action for action, keep in zip(self._actions, close, strict=True) if keep]
        self._codes, self._handicaps = self._codes[close], self._handicaps[close]
        self._outcomes = self._outcomes[:, close]
        return float(hopes.max()) if len(self._actions) > 1 else 0.0
