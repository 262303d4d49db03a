"""The strongest bot. It samples deals that fit what its seat has seen, plays each legal action
out in all of them, and takes the one that most often wins the game."""

from dataclasses import dataclass
from typing import NamedTuple

from spades_ai import standard
from spades_ai.expert.candidates_and_ties import break_tie, candidates
from spades_ai.expert.search import Search
from spades_ai.expert.weights import Seating, model_for
from spades_ai.legal_actions import seat_to_act
from spades_rules import Action, Game, Rules, View, parse_action, view_of

__all__ = ["Decision", "Evaluation", "decide", "evaluate", "warm_up"]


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
    view: View, seed: int, *, effort: float = 1.0, deadline: float | None = None
) -> Decision:
    """The same view, seed and effort give the same action, unless the search is cut short.

    `effort`, from 0 to 1, scales the number of deals. `deadline` is a `time.monotonic()` value.
    """
    standard_action = standard.decide(view)
    penalties = candidates(view, standard_action)
    if len(penalties) == 1:
        return Decision(next(iter(penalties)), cut_short=False)
    search = Search(view, penalties, seed, to_play=True)
    finished = search.run(effort, deadline)
    estimates = search.estimates()
    action = break_tie(view, estimates, standard_action)
    win_chance = next((it.win_chance for it in estimates if it.action == action), None)
    return Decision(action, cut_short=not finished, win_chance=win_chance)


def evaluate(view: View, seed: int, *, effort: float = 1.0) -> list[Evaluation]:
    """Every legal action with its side's chance of winning the game, best first."""
    seat_to_act(view)
    search = Search(view, {parse_action(word): 0 for word in view.legal}, seed, to_play=False)
    search.run(effort, deadline=None)
    return [Evaluation(each.action, each.win_chance, each.error) for each in search.estimates()]


def warm_up() -> None:
    """Loads the weights and compiles the kernel, or reads it from numba's cache."""
    for seating in Seating:
        model_for(seating)
    game = Game.from_seed(Rules.of("pairs"), b"warm up")
    evaluate(view_of(game, game.to_act), seed=0, effort=0)
