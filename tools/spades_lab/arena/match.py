"""A match: the same deals played once with player A on each side."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass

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
    partner: str | None = None
    """Who sits opposite A in Pairs, if not another A."""

    def __post_init__(self) -> None:
        for name in self.players:
            read_player(name)
        if self.partner and self.rules.partner_of(0) is None:
            raise ArenaError("Only in Pairs does A have a partner.")
        if self.games < 1:
            raise ArenaError("A match needs at least one game.")
        if not 0 <= self.effort <= 1:
            raise ArenaError("The effort must be from 0 to 1.")
        if not 0 < self.timeout_seconds <= 3600:
            raise ArenaError("The timeout must be above 0 and at most 3600 seconds.")

    @property
    def players(self) -> list[str]:
        return [self.a, self.b, *([self.partner] if self.partner else [])]

    @property
    def games_per_rotation(self) -> int:
        return len(self.rules.sides)

    @property
    def is_self_play(self) -> bool:
        """Whether one level holds every seat, so that changing sides would repeat the game."""
        first, *others = map(read_player, self.players)
        return not isinstance(first, list) and all(it is first for it in others)

    @property
    def rotations(self) -> int:
        """Enough for the games asked for. A part of one would let the cards favour a player."""
        return -(-self.games // self.games_per_rotation)


@dataclass(frozen=True, slots=True)
class Rotation:
    """One run of deals, played from every side."""

    a: PlayerStats
    b: PlayerStats


def play_rotation(
    match: Match, number: int, a: Player, b: Player, partner: Player | None = None
) -> Rotation:
    rules, rotation = match.rules, Rotation(PlayerStats(), PlayerStats())
    deals = f"arena {match.seed} {number}".encode()
    game = None
    for ours in rules.sides:
        seats = [(a, rotation.a) if it in ours else (b, rotation.b) for it in range(rules.players)]
        if partner:
            seats[ours[1]] = (partner, PlayerStats())
        if game is None or not match.is_self_play:
            game = play_game(rules, deals, seats)
        for side, members in enumerate(rules.sides):
            seats[members[0]][1].add_game(game, side)
    return rotation


def play_game(rules: Rules, deals: bytes, seats: Sequence[tuple[Player, PlayerStats]]) -> Game:
    """Each seat's decisions are timed into its stats."""
    game = Game.from_seed(rules, deals)
    while (seat := game.to_act) is not None:
        player, stats = seats[seat]
        view = view_of(game, seat)
        action, seconds = player.decide(view, seed=zlib.crc32(deals, game.turn))
        if len(view.legal) > 1:
            stats.add_decision(seconds)
        game = game.act(action).deal_if_due(deals)
    return game
