"""One view, as the kernel takes it: a source of deals that fit it."""

import numpy as np

from spades_ai.expert.bidding_styles import biases_of
from spades_ai.expert.encoding import observations_of, state_of
from spades_ai.expert.kernel.hand_state import HandState
from spades_ai.expert.kernel.instinct import rate_actions
from spades_ai.expert.kernel.jit import Floats, Integers, Records, layout
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.kernel.observations import CACHED_HOLDINGS, CachedOdds
from spades_ai.expert.kernel.sampling import sample_deals
from spades_rules import View


class Sampler:
    def __init__(self, view: View, seed: int, networks: Networks) -> None:
        self._networks = networks
        self._known, self._observed = state_of(view), observations_of(view)
        self._known.rng_state = seed % 2**63
        self.seat = self._observed.seat
        for seat in set(range(view.rules.players)) - {self.seat}:
            self._known.bid_bias[seat], self._known.nil_bias[seat] = biases_of(view, seat)
        self._history = np.empty(self._observed.play_count + 1, layout(HandState))
        self._cache = np.zeros(CACHED_HOLDINGS, layout(CachedOdds))

    def deals(self, count: int) -> Records:
        deals = np.empty(count, layout(HandState))
        sample_deals(self._known, self._observed, self._networks, self._history, self._cache, deals)
        return deals

    def instincts(self, codes: Integers) -> Floats:
        """How far behind the best each action's win chance looks, at a glance. The best has 0."""
        worth = np.empty(len(codes))
        rate_actions(self._known, self._observed, codes, self._networks, self._history, worth)
        worth -= worth.max()
        return worth
