"""Tiny builders for positions, and Hypothesis strategies for whole games."""

import contextlib
import itertools
import random

import msgspec
from hypothesis import strategies as st
from msgspec.structs import replace

from spades_rules import PRESETS, BadRules, Bid, Game, GameKind, Mode, Phase, Rules, parse_action
from spades_rules.rule_declaration import declarations_of
from spades_rules.rules import HOUSE_KEYS


def _every_rule_set():
    switch = (True, False)
    choices = itertools.product(GameKind, Mode, (2, 3, 4), switch, switch, switch)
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


def with_random_house_rules(rules, chooser):
    """Each house rule that the table offers, at any of its values."""
    chosen = msgspec.to_builtins(rules)
    for rule in declarations_of(Rules):
        if rule.key in HOUSE_KEYS:
            more = chosen | {rule.key: chooser.choice([rule.default, *rule.values[:3]])}
            with contextlib.suppress(BadRules):
                rules, chosen = Rules.of(**more), more
    return rules


BASIC_RULE_SETS = tuple(_every_rule_set())
EVERY_RULE_SET = (
    *BASIC_RULE_SETS,
    *(replace(preset.rules, hand_limit=3) for preset in PRESETS[1:]),
    Rules.of("pairs", trumps="deuces", low_club=True, nil_pass=2, bag_rule="five", hand_limit=3),
    Rules.of("pairs", blind_nil=True, blind_pass=1, board=True, nil_points=50, hand_limit=3),
    Rules.of("solo", "jokers", trumps="two_deuces", bag_rule="costly", missed="zero", hand_limit=3),
)
HOUSE_RULES = st.builds(
    with_random_house_rules, st.sampled_from(BASIC_RULE_SETS), st.randoms(use_true_random=True)
)


def name_of(rules):
    switches = [name for name in ("nil", "blind_nil", "open_draft") if getattr(rules, name)]
    return "-".join([rules.game, rules.mode, str(rules.players), *switches, *rules.house_rules])


def after(game, actions):
    for word in actions.split():
        game = game.act(parse_action(word))
    return game


def random_game(rules, seed):
    """Every position of a game played at random."""
    chooser, secret = random.Random(seed), str(seed).encode()
    positions = [Game.from_seed(rules, secret)]
    while not (game := positions[-1]).is_over:
        action = chooser.choice(game.legal)
        passes_for_nil = rules.nil_pass and game.hand.phase is Phase.BID and Bid.NIL in game.legal
        if passes_for_nil and chooser.random() < 0.4:
            action = Bid.NIL
        positions.append(game.act(action).deal_if_due(secret))
    return positions


def games(rules):
    return st.integers(0, 2**32).map(lambda seed: random_game(rules, seed))


def positions(rules):
    return games(rules).flatmap(lambda game: st.sampled_from(game[:-1]))
