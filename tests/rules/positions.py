"""Tiny builders for positions, and Hypothesis strategies for whole games."""

import contextlib
import itertools
import random

from hypothesis import strategies as st

from spades_rules import BadRules, Game, GameKind, Mode, Rules, parse_action


def _every_rule_set():
    switch = (True, False)
    choices = itertools.product(GameKind, Mode, (2, 4), switch, switch, switch)
    for game, mode, players, nil, blind_nil, open_draft in choices:
        with contextlib.suppress(BadRules):
            yield Rules.of(
                game,
                mode,
                players=players,
                nil=nil,
                blind_nil=blind_nil,
                open_draft=open_draft,
                hand_limit=3,
            )


EVERY_RULE_SET = tuple(_every_rule_set())


def name_of(rules):
    switches = [name for name in ("nil", "blind_nil", "open_draft") if getattr(rules, name)]
    return "-".join([rules.game, rules.mode, str(rules.players), *switches])


def after(game, actions):
    for word in actions.split():
        game = game.act(parse_action(word))
    return game


def random_game(rules, seed):
    """Every position of a game played at random."""
    chooser, secret = random.Random(seed), str(seed).encode()
    positions = [Game.from_seed(rules, secret)]
    while not (game := positions[-1]).is_over:
        positions.append(game.act(chooser.choice(game.legal)).deal_if_due(secret))
    return positions


def games(rules):
    return st.integers(0, 2**32).map(lambda seed: random_game(rules, seed))


def positions(rules):
    return games(rules).flatmap(lambda game: st.sampled_from(game[:-1]))
