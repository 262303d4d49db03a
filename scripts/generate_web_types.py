"""Writes what the web client takes from the Python code: API types, constants and rules.

Needs Node on PATH, and `npm ci` to have been run in web/.
"""

import json
import subprocess
from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

import msgspec

from spades_api.client_frames import ClientFrame
from spades_api.server_frames import SILENCE_MEANS_DEAD_SECONDS, CloseCode, ServerFrame
from spades_api.setup import LONG_TURNS_SECONDS, NO_CLOCK
from spades_api.tournaments import FEWEST_ENTRANTS, MOST_HANDS, MOST_ROUNDS
from spades_economy.economy_file import (
    DEFAULT_TURN_SECONDS,
    LONGEST_TURN_SECONDS,
    SHORTEST_TURN_SECONDS,
)
from spades_gateway.http.api import PREFIX, describe_api
from spades_lobby.moderation.permissions import MODERATORS_LONGEST_BAN_MS
from spades_lobby.ratings.skill_model import PROVISIONAL_CEILING
from spades_rules import PRESETS, TRICKS_IN_A_HAND, Rules
from spades_rules.deck import DECKS
from spades_rules.rule_declaration import declarations_of
from spades_rules.rules import TRICKS_AMONG_THREE
from spades_runtime.clock import DAY_MS, HOUR_MS
from spades_wallet.daily_bonus import STREAK_ENDS_AFTER_MS

WEB = Path(__file__).resolve().parent.parent / "web"
SHARED = WEB / "src/shared"
BANNER = "// Written by scripts/generate_web_types.py. Do not edit; run `make generate`.\n\n"
REFERENCE = "#/components/schemas/{name}"


def frame_schemas() -> dict[str, Any]:
    unions = {"ServerFrame": get_args(ServerFrame), "ClientFrame": get_args(ClientFrame)}
    frames = [frame for members in unions.values() for frame in members]
    _, schemas = msgspec.json.schema_components(frames, ref_template=REFERENCE)
    return schemas | {
        name: {"anyOf": [{"$ref": REFERENCE.format(name=frame.__name__)} for frame in members]}
        for name, members in unions.items()
    }


def api_types() -> str:
    """The gateway's OpenAPI schema as TypeScript, with the socket's frames added to its types."""
    openapi = describe_api().openapi()
    openapi["paths"] = {path.removeprefix(PREFIX): it for path, it in openapi["paths"].items()}
    schemas = frame_schemas() | openapi["components"]["schemas"]
    openapi["components"]["schemas"] = dict(sorted(schemas.items()))
    flags = ["--root-types", "--root-types-no-schema-prefix", "--default-non-nullable=false"]
    return subprocess.run(
        [WEB / "node_modules/.bin/openapi-typescript", *flags],
        input=json.dumps(openapi),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def constants() -> str:
    values = {
        "API_PREFIX": PREFIX,
        "CloseCode": {code.name: code.value for code in CloseCode},
        "SILENCE_MEANS_DEAD_MS": round(SILENCE_MEANS_DEAD_SECONDS * 1000),
        "TRICKS_IN_A_HAND": TRICKS_IN_A_HAND,
        "TRICKS_AMONG_THREE": TRICKS_AMONG_THREE,
        "NO_CLOCK": NO_CLOCK,
        "DEFAULT_TURN_SECONDS": DEFAULT_TURN_SECONDS,
        "SHORTEST_TURN_SECONDS": SHORTEST_TURN_SECONDS,
        "LONGEST_TURN_SECONDS": LONGEST_TURN_SECONDS,
        "LONG_TURNS_SECONDS": LONG_TURNS_SECONDS,
        "FEWEST_ENTRANTS": FEWEST_ENTRANTS,
        "MOST_ROUNDS": MOST_ROUNDS,
        "MOST_HANDS": MOST_HANDS,
        "PROVISIONAL_CEILING": PROVISIONAL_CEILING,
        "STREAK_ENDS_AFTER_HOURS": STREAK_ENDS_AFTER_MS // HOUR_MS,
        "MODERATORS_LONGEST_BAN_DAYS": MODERATORS_LONGEST_BAN_MS // DAY_MS,
    }
    return "".join(f"export const {name} = {json.dumps(it)};\n" for name, it in values.items())


def rule_declarations() -> str:
    def without_server_fields(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        return {name: value for name, value in fields if name not in ("type", "error")}

    rules = [
        {"kind": type(rule).__name__.lower(), **asdict(rule, dict_factory=without_server_fields)}
        for rule in declarations_of(Rules)
    ]
    decks = {
        name: {"cards": " ".join(deck.cards), "above_the_ace": deck.above_the_ace}
        for name, deck in DECKS.items()
    }
    presets = msgspec.to_builtins(PRESETS)
    return (
        'import type { DeckDeclaration, Preset, Rule } from "./ruleTypes";\n\n'
        f"export const RULES: Rule[] = {json.dumps(rules, indent=2)};\n\n"
        f"export const PRESETS: Preset[] = {json.dumps(presets, indent=2)};\n\n"
        f"export const DECKS = {json.dumps(decks, indent=2)} satisfies "
        "Record<string, DeckDeclaration>;\n"
    )


if __name__ == "__main__":
    for path, text in {
        "api/schema.generated.ts": api_types(),
        "api/constants.generated.ts": constants(),
        "rules/declarations.generated.ts": rule_declarations(),
    }.items():
        (SHARED / path).write_text(BANNER + text, encoding="utf-8")
