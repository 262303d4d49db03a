"""Games among a mixed field of players, from which the expert learns how others play."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random

from spades_lab.arena.match import play_game
from spades_lab.arena.player_counts import PlayerStats
from spades_lab.arena.players import Player
from spades_rules import Game, Rules

WEAKER_PLAYERS = {"standard": 4, "easy": 3, "overbidder": 1, "underbidder": 1, "nil-hunter": 1}
"""With how often each gets a seat."""


def field_games(
    rule_sets: Sequence[Rules], field: Mapping[Player, float], hands: int, seed: str
) -> Iterator[Game]:
    """Games that hold at least that many hands. `field` gives each player's share of the seats."""
    rng = Random(seed)
    while hands > 0:
        rules = rng.choice(rule_sets)
        players = rng.choices(list(field), list(field.values()), k=rules.players)
        game = play_game(rules, rng.randbytes(8), [(it, PlayerStats()) for it in players])
        hands -= len(game.hands)
        yield game
