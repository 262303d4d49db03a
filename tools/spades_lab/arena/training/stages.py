"""The stages of training one seating's networks, in order."""

from collections.abc import Iterator
from dataclasses import dataclass

from spades_ai import expert
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.weights import Seating
from spades_lab.arena.players import BuiltInBot, Player, open_player
from spades_lab.arena.training.field import WEAKER_PLAYERS, field_games
from spades_lab.arena.training.imitation import imitate
from spades_lab.arena.training.reinforcement import reinforce
from spades_lab.arena.training.rule_sets import USUAL_RULES, rule_sets
from spades_rules import Game

_OWN_EFFORT = 0.03


@dataclass(frozen=True, slots=True)
class Size:
    rounds: int
    """Of self-play."""
    hands: int
    """That the weaker players, the rival and the new expert each play, to be imitated."""

    def with_rounds(self, rounds: int) -> "Size":
        return Size(rounds, max(1, self.hands * rounds // self.rounds))


SIZES = {
    Seating.PAIRS: Size(10_000, 2400),
    Seating.FOUR_ALONE: Size(3000, 600),
    Seating.THREE_ALONE: Size(1000, 400),
    Seating.TWO_ALONE: Size(2000, 500),
}


def train(
    networks: Networks, seating: Seating, size: Size, rival: Player | None, seed: int
) -> Iterator[Networks]:
    """Yields the networks after each round of self-play, and then the finished ones."""
    games = others_games(seating, size, rival, seed)
    networks = networks._replace(habits=imitate(networks.habits, games, seed))
    start = networks
    for networks in reinforce(start, seating, size.rounds, seed):
        yield networks
    games += own_games(networks, seating, size, seed)
    yield networks._replace(habits=imitate(networks.habits, games, seed))


def others_games(seating: Seating, size: Size, rival: Player | None, seed: int) -> list[Game]:
    """An outside program need not know any house rule."""
    weaker = {
        open_player(name, effort=0, timeout_seconds=1): seats
        for name, seats in WEAKER_PLAYERS.items()
    }
    games = [*field_games(rule_sets(seating), weaker, size.hands, f"{seed} {seating} weaker")]
    if rival and (plain := [it for it in USUAL_RULES[seating] if not it.house_rules]):
        games += field_games(plain, {rival: 1}, size.hands, f"{seed} {seating} rival")
    return games


def own_games(networks: Networks, seating: Seating, size: Size, seed: int) -> list[Game]:
    bot = BuiltInBot(
        lambda view, seed: expert.decide(view, seed, effort=_OWN_EFFORT, networks=networks).action
    )
    return [*field_games(rule_sets(seating), {bot: 1}, size.hands, f"{seed} {seating} own")]
