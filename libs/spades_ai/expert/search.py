"""Monte Carlo search: tries actions in rounds of sampled deals, and prunes the clearly worse."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt
from time import monotonic

import numpy as np

from spades_ai.expert.encoding import code_of
from spades_ai.expert.kernel.jit import Floats
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.kernel.rollout import LEAD, OUTCOMES, WIN_CHANCE, roll_out_actions
from spades_ai.expert.sampler import Sampler
from spades_rules import Action, Phase, View

DEALS = {Phase.BLIND: 384, Phase.DRAFT: 256, Phase.BID: 1024, Phase.PASS: 384, Phase.PLAY: 1024}
"""The most deals that a decision is tried in, at full effort."""

_MIN_DEALS, _DEALS_PER_ROUND = 8, 64
# Each deal is made from the one before, so it tells less than a fresh one would.
_DEALS_PER_FRESH_ONE = 1.4
_PRUNING_STANDARD_ERRORS = 1.8
# The search ends once no action could plausibly beat the best by this much win chance.
_NEGLIGIBLE_GAIN = 0.0025
# Allows for a rare outcome that has not been sampled yet, such as a broken nil.
_RARE_OUTCOME_MARGIN = 0.1
# So that a game that is all but won or lost is still played well.
_POINT_WORTH = 0.00005
# The networks' first impression counts as this many deals, and damns no action by more than that.
_INSTINCT_DEALS, _WORST_INSTINCT = 200, 0.04


@dataclass(frozen=True, slots=True)
class Estimate:
    """`gap` is how far the action's value is behind the best one's; `error` is that gap's."""

    action: Action
    win_chance: float
    gap: float
    error: float


class Search:
    """To *play*, an action is worth its win chance, less its penalty, plus a little for each point
    and for the networks' opinion. To *judge*, it is worth its win chance alone.
    """

    def __init__(
        self,
        view: View,
        penalties: Mapping[Action, float],
        seed: int,
        networks: Networks,
        *,
        to_play: bool,
    ) -> None:
        self._to_play, self._networks = to_play, networks
        self._actions = list(penalties)
        self._penalties = np.array(list(penalties.values()))
        self._codes = np.array([code_of(action, view) for action in penalties])
        self._sampler = Sampler(view, seed, networks)
        self._instincts = np.maximum(self._sampler.instincts(self._codes), -_WORST_INSTINCT)
        self._budget = DEALS[view.phase]
        self._outcomes: Floats = np.empty((len(OUTCOMES), len(penalties), 0))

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
        if not self._outcomes.size:
            return []
        chances = self._outcomes[WIN_CHANCE].mean(axis=1)
        columns = (column.tolist() for column in (chances, *self._gaps()))
        return sorted(map(Estimate, self._actions, *columns), key=lambda estimate: estimate.gap)

    def _run_round(self, size: int) -> None:
        deals, seat = self._sampler.deals(size), self._sampler.seat
        outcomes = np.empty((len(OUTCOMES), len(self._codes), size))
        wavers = self._to_play  # It helps to choose, but makes every chance look a little lower.
        scratch = deals[:1].copy()
        roll_out_actions(deals, seat, wavers, self._codes, self._networks, scratch, outcomes)
        self._outcomes = np.concatenate([self._outcomes, outcomes], axis=2)

    def _gaps(self) -> tuple[Floats, Floats]:
        values = self._values()
        return _gaps_to(values.sum(axis=1).argmax(), values)

    def _values(self) -> Floats:
        """By action and deal."""
        if not self._to_play:
            return np.asarray(self._outcomes[WIN_CHANCE])
        deals = self._outcomes.shape[2]
        trust = deals / (deals + _INSTINCT_DEALS)
        prior = (1 - trust) * (self._instincts - self._penalties)
        return np.asarray(trust * self._values_without_instinct() + prior[:, None])

    def _values_without_instinct(self) -> Floats:
        worth = self._outcomes[WIN_CHANCE] + _POINT_WORTH * self._outcomes[LEAD]
        return np.asarray(worth - self._penalties[:, None])

    def _prune(self) -> float:
        """Returns the most by which a remaining action could plausibly overtake the best."""
        gaps, errors = self._gaps()
        margin = _RARE_OUTCOME_MARGIN / self._outcomes.shape[2]
        # A poor first impression must not end the trial of an action that is winning it.
        plain_gaps, plain_errors = _gaps_to(gaps.argmin(), self._values_without_instinct())
        upper_bounds = np.maximum(
            _PRUNING_STANDARD_ERRORS * errors + margin - gaps, -plain_gaps - plain_errors
        )
        close = upper_bounds >= 0
        self._actions = [action for action, keep in zip(self._actions, close, strict=True) if keep]
        self._codes, self._penalties = self._codes[close], self._penalties[close]
        self._instincts, self._outcomes = self._instincts[close], self._outcomes[:, close]
        return float(upper_bounds.max()) if len(self._actions) > 1 else 0.0


def _gaps_to(best: np.intp, values: Floats) -> tuple[Floats, Floats]:
    """How far each action is behind that one, and the standard error of that."""
    # Every action met the same deals, so the luck of the deal cancels in their differences.
    behind = values[best] - values
    return behind.mean(axis=1), behind.std(axis=1) / sqrt(values.shape[1] / _DEALS_PER_FRESH_ONE)
