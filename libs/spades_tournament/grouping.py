"""Splits a ranked list into groups of neighbours, keeping apart those who should not meet."""

import itertools
import math
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")
_MAX_STEPS = 30_000


def group(
    ranked: Sequence[_Item], size: int, cost: Callable[[_Item, _Item], int]
) -> list[tuple[_Item, ...]]:
    """The groups whose meetings cost least, and of those, the ones nearest to the given order."""
    in_order = [ranked[place] for place in _search(ranked, size, cost)]
    groups = [in_order[first : first + size] for first in range(0, len(ranked), size)]
    for number in range(len(groups)):
        while _swap_for_the_better(groups, number, cost):
            pass
    return list(map(tuple, groups))


def _search(ranked: Sequence[_Item], size: int, cost: Callable[[_Item, _Item], int]) -> list[int]:
    """Branch and bound, whose first answer is the greedy one.

    It stops at a cost of nothing, or else with the best that a bounded number of steps has found.
    """
    chosen: list[int] = []
    taken, costs = set[int](), [0]

    def candidates() -> Iterator[tuple[int, int]]:
        companions = chosen[len(chosen) - len(chosen) % size :]
        after = chosen[-1] if companions else chosen[-size] if chosen else -1
        costly = []
        for place in (it for it in range(after + 1, len(ranked)) if it not in taken):
            if extra := sum(cost(ranked[place], ranked[it]) for it in companions):
                costly.append((extra, place))
                continue
            yield 0, place
            if not companions:  # The highest that is left begins the next group.
                return
        yield from sorted(costly)

    best, best_cost, steps, choices = list[int](), math.inf, 0, [candidates()]
    while choices and best_cost and not (best and steps > _MAX_STEPS):
        steps += 1
        choice = next(choices[-1], None)
        if choice is None or costs[-1] + choice[0] >= best_cost:
            choices.pop()
            costs.pop()
            taken.difference_update(chosen[-1:])
            del chosen[-1:]
            continue
        chosen.append(choice[1])
        taken.add(choice[1])
        costs.append(costs[-1] + choice[0])
        choices.append(candidates())
        if len(chosen) == len(ranked):
            best, best_cost = chosen[:], costs[-1]
    return best


def _swap_for_the_better(
    groups: list[list[_Item]], number: int, cost: Callable[[_Item, _Item], int]
) -> bool:
    """With the nearest group that helps. In a large field the search can't go back that far."""

    def cost_of(*some: list[_Item]) -> int:
        return sum(cost(*pair) for each in some for pair in itertools.combinations(each, 2))

    ours = groups[number]
    if not cost_of(ours):
        return False
    for other in sorted(range(len(groups)), key=lambda it: abs(it - number))[1:]:
        theirs = groups[other]
        before = cost_of(ours, theirs)
        for here, there in itertools.product(range(len(ours)), repeat=2):
            ours[here], theirs[there] = theirs[there], ours[here]
            if cost_of(ours, theirs) < before:
                return True
            ours[here], theirs[there] = theirs[there], ours[here]
    return False
