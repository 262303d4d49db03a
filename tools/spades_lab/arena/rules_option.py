"""Reads the arena's `--rules`: a preset's name, or rules as JSON."""

import json
import re
from typing import Any

import msgspec

from spades_lab.arena.errors import ArenaError
from spades_rules import PRESETS, Rules, read_rules
from spades_rules.rule_declaration import Value


def read_rules_option(text: str, **overrides: Value) -> Rules:
    given = {key: value for key, value in overrides.items() if value is not None}
    return read_rules({"game": "pairs"} | _keys_in(text) | given)


def _keys_in(text: str) -> dict[str, Any]:
    name = "_".join(re.findall("[a-z]+", text.lower()))
    for preset in PRESETS:
        if name == preset.id:
            return dict(msgspec.to_builtins(preset.rules))
    try:
        keys = json.loads(text)
    except ValueError:
        keys = None
    if not isinstance(keys, dict):
        names = ", ".join(preset.id for preset in PRESETS)
        raise ArenaError(f"""--rules takes one of {names}, or JSON such as '{{"board": true}}'.""")
    return keys
