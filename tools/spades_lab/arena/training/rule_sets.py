"""The rules that each seating's networks are trained under."""

from contextlib import suppress
from random import Random

import msgspec

from spades_ai.expert.weights import Seating
from spades_rules import BadRules, Mode, Rules
from spades_rules.rule_declaration import declarations_of
from spades_rules.rules import HOUSE_KEYS

USUAL_RULES = {
    Seating.PAIRS: [
        *[Rules.of("pairs")] * 14,
        *[Rules.of("pairs", mode) for mode in Mode] * 3,
        Rules.of("pairs", target=500, blind_nil=True),
        Rules.of("pairs", target=1000, hand_limit=4),
    ],
    Seating.FOUR_ALONE: [
        *[Rules.of("solo")] * 8,
        *[Rules.of("cutthroat")] * 6,
        *[Rules.of("solo", "jokers")] * 3,
    ],
    Seating.THREE_ALONE: [
        *[Rules.of("cutthroat", players=3)] * 5,
        Rules.of("cutthroat", players=3, hand_limit=4),
    ],
    Seating.TWO_ALONE: [
        *[Rules.of("cutthroat", players=2)] * 6,
        Rules.of("cutthroat", players=2, open_draft=True),
        Rules.of("cutthroat", players=2, hand_limit=4),
    ],
}
"""One that is repeated comes up more often."""

_RULE_SETS, _HOUSE_RULES_SHARE, _CHANCE_OF_EACH_RULE = 2000, 0.2, 0.5
_TARGETS, _HAND_LIMITS = (100, 200, 300, 500, 500, 1000), (1, 3, 8, 50, 50, 50)


def rule_sets(seating: Seating) -> list[Rules]:
    """The usual rules, and some of every kind that a host may choose."""
    rng = Random(seating)
    usual = rng.choices(USUAL_RULES[seating], k=_RULE_SETS)
    return [_as_hosted(it, rng) if rng.random() < _HOUSE_RULES_SHARE else it for it in usual]


def _as_hosted(rules: Rules, rng: Random) -> Rules:
    changes: list[dict[str, object]] = [
        {"target": rng.choice(_TARGETS), "hand_limit": rng.choice(_HAND_LIMITS)}
    ]
    changes += [
        {rule.key: rng.choice(rule.values)}
        for rule in declarations_of(Rules)
        if rule.key in {*HOUSE_KEYS, "nil", "blind_nil"} and rng.random() < _CHANCE_OF_EACH_RULE
    ]
    for change in changes:
        with suppress(BadRules):
            rules = Rules.of(**msgspec.to_builtins(rules) | change)
    return rules
