"""The strongest bot. It samples deals that fit what its seat has seen, plays each legal action
out in all of them, and takes the one that most often wins the game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from spades_ai import standard
from spades_ai.expert.candidates import candidates, runs_of_equals
from spades_ai.expert.encoding import code_of
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.sampler import Sampler
from spades_ai.expert.search import Search
from spades_ai.expert.weights import Seating, networks_for
from spades_ai.legal_actions import seat_to_act
from spades_ai.standard.play_state import PlayState
from spades_rules import Action, Game, Phase, Rules, View, parse_action, view_of

__all__ = ["Decision", "Evaluation", "decide", "evaluate", "instinct", "warm_up"]


@dataclass(frozen=True, slots=True)
class Decision:
    action: Action
    cut_short: bool
    """Whether the deadline stopped the search."""
    win_chance: float | None = None
    """Its side's, after this action. None if there was nothing to search."""


class Evaluation(NamedTuple):
    action: Action
    win_chance: float
    error: float
    """The standard error of the gap between this action's win chance and the best one's."""


def decide(
    view: View,
    seed: int,
    *,
    effort: float = 1.0,
    deadline: float | None = None,
    networks: Networks | None = None,
) -> Decision:
    """The same view, seed and effort give the same action, unless the search is cut short.

    `effort`, from 0 to 1, scales the number of deals. `deadline` is a `time.monotonic()` value.
    `networks` stand in for the installed ones.
    """
    standard_action = standard.decide(view)
    penalties = candidates(view, standard_action)
    if len(penalties) == 1:
        return Decision(next(iter(penalties)), cut_short=False)
    search = Search(view, penalties, seed, networks or _installed(view), to_play=True)
    finished = search.run(effort, deadline)
    if not (estimates := search.estimates()):
        return Decision(standard_action, cut_short=True)
    return Decision(estimates[0].action, not finished, estimates[0].win_chance)


def instinct(view: View) -> Action:
    """What the networks would do, with no search."""
    penalties = candidates(view, standard.decide(view))
    codes = np.array([code_of(action, view) for action in penalties])
    worth = Sampler(view, 0, _installed(view)).instincts(codes) - [*penalties.values()]
    return [*penalties][worth.argmax()]


def evaluate(view: View, seed: int, *, effort: float = 1.0) -> list[Evaluation]:
    """Every legal action with its side's chance of winning the game, best first."""
    seat_to_act(view)
    # Equal cards share a result, or the simulated seats' whims would tell them apart.
    runs: Sequence[Sequence[Action]] = [[parse_action(word)] for word in view.legal]
    if view.phase is Phase.PLAY:
        runs = runs_of_equals(PlayState(view))
    by_lowest = {run[0]: run for run in runs}
    search = Search(view, dict.fromkeys(by_lowest, 0), seed, _installed(view), to_play=False)
    search.run(effort, deadline=None)
    return [
        Evaluation(action, each.win_chance, each.error)
        for each in search.estimates()
        for action in by_lowest[each.action]
    ]


def warm_up() -> None:
    """Loads the weights and compiles the kernel, or reads it from numba's cache."""
    for seating in Seating:
        networks_for(seating)
    game = Game.from_seed(Rules.of("pairs"), b"warm up")
    evaluate(view_of(game, game.to_act), seed=0, effort=0)


def _installed(view: View) -> Networks:
    return networks_for(Seating.of(view.rules))
