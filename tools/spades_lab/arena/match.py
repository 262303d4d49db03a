"""A match: the same deals played once with player A on each side."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from spades_ai import Level
from spades_lab.arena.errors import ArenaError
from spades_lab.arena.player_counts import PlayerStats
from spades_lab.arena.players import Player, read_player
from spades_rules import Game, Rules, view_of


@dataclass(frozen=True, slots=True)
class Match:
    rules: Rules
    a: str
    b: str
    games: int
    seed: int
    effort: float = 1.0
    timeout_seconds: float = 10.0
    """How long an outside program may take over one answer."""

    def __post_init__(self) -> None:
        read_player(self.a)
        read_player(self.b)
        if self.games < 1:
            raise ArenaError("A match needs at least one game.")
        if not 0 <= self.effort <= 1:
            raise ArenaError("The effort must be from 0 to 1.")
        if not 0 < self.timeout_seconds <= 3600:
            raise ArenaError("The timeout must be above 0 and at most 3600 seconds.")

    @property
    def games_per_rotation(self) -> int:
        return len(self.rules.sides)

    @property
    def is_self_play(self) -> bool:
        """Whether one level holds every seat, so that changing sides would repeat the game."""
        player = read_player(self.a)
        return isinstance(player, Level) and player is read_player(self.b)

    @property
    def rotations(self) -> int:
        """Enough for the games asked for. A part of one would let the cards favour a player."""
        return -(-self.games // self.games_per_rotation)


@dataclass(frozen=True, slots=True)
class Rotation:
    """One run of deals, played from every side."""

    a: PlayerStats
    b: PlayerStats


def play_rotation(match: Match, number: int, a: Player, b: Player) -> Rotation:
    rules, rotation = match.rules, Rotation(PlayerStats(), PlayerStats())
    deals = f"arena {match.seed} {number}".encode()
    game = None
    for side_of_a in range(len(rules.sides)):
        sides = [(b, rotation.b)] * len(rules.sides)
        sides[side_of_a] = (a, rotation.a)
        if game is None or not match.is_self_play:
            game = _play_game(rules, deals, sides)
        for side, (_, stats) in enumerate(sides):
            stats.add_game(game, side)
    return rotation


def _play_game(rules: Rules, deals: bytes, sides: Sequence[tuple[Player, PlayerStats]]) -> Game:
    game = Game.from_seed(rules, deals)
    while (seat := game.to_act) is not None:
        player, stats = sides[rules.side_of(seat)]
        view = view_of(game, seat)
        action, seconds = player.decide(view, seed=zlib.crc32(deals, game.turn))
        if len(view.legal) > 1:
            stats.add_decision(seconds)
        game = game.act(action).deal_if_due(deals)
    return game
