"""Writes the web client's message types from the schemas of `spades_api`.

Needs Node on PATH, and `npm ci` to have been run in web/.
"""

import dataclasses
import inspect
import json
import subprocess
from pathlib import Path
from typing import Any, get_args

import msgspec
from pydantic.json_schema import models_json_schema

from spades_api import bodies, games, history, players, ratings, status, tables, wallet
from spades_api.client_frames import ClientFrame
from spades_api.server_frames import SILENCE_MEANS_DEAD_SECONDS, CloseCode, ServerFrame

WEB = Path(__file__).resolve().parent.parent / "web"
GENERATED = WEB / "src/api/generated.ts"
REFERENCE = "#/definitions/{}"
BANNER = "// Written by scripts/generate_web_types.py from spades_api. Do not edit.\n"

Schema = dict[str, Any]


def frames_and_replies() -> Schema:
    replies = [
        reply
        for module in (games, history, players, ratings, status, tables, wallet)
        for _, reply in inspect.getmembers(module, inspect.isclass)
        if dataclasses.is_dataclass(reply)
    ]
    unions = {"ServerFrame": get_args(ServerFrame), "ClientFrame": get_args(ClientFrame)}
    frames = [frame for members in unions.values() for frame in members]
    _, definitions = msgspec.json.schema_components(
        [*frames, *replies], ref_template=REFERENCE.format("{name}")
    )
    return definitions | {
        name: {"anyOf": [{"$ref": REFERENCE.format(frame.__name__)} for frame in members]}
        for name, members in unions.items()
    }


def request_bodies() -> Schema:
    _, schema = models_json_schema(
        [(body, "validation") for body in bodies.Body.__subclasses__()],
        ref_template=REFERENCE.format("{model}"),
    )
    definitions: Schema = schema["$defs"]
    return definitions


def plain(schema: Any) -> Any:
    """Drops what would make json2ts name a type for each field, or spell a list out as tuples."""
    if isinstance(schema, list):
        return [plain(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    noise = ("title", "default", "minItems", "maxItems")
    kept = {key: plain(value) for key, value in schema.items() if key not in noise}
    if "properties" in schema:  # Its keys are the names of fields, and one may be `title`.
        kept["properties"] = {name: plain(field) for name, field in schema["properties"].items()}
    return kept


def typescript(definitions: Schema) -> str:
    everything = {
        "title": "Message",
        "anyOf": [{"$ref": REFERENCE.format(name)} for name in sorted(definitions)],
        "definitions": plain(definitions),
    }
    json2ts = WEB / "node_modules/.bin/json2ts"
    return subprocess.run(
        [json2ts, "--bannerComment=", "--additionalProperties=false", "--style.printWidth=100"],
        input=json.dumps(everything),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    ).stdout


def constants() -> str:
    codes = "".join(f"  {code.name}: {code.value},\n" for code in CloseCode)
    return (
        f"export const SILENCE_MEANS_DEAD_MS = {round(SILENCE_MEANS_DEAD_SECONDS * 1000)};\n\n"
        f"export const CloseCode = {{\n{codes}}} as const;\n"
    )


if __name__ == "__main__":
    types = typescript(request_bodies() | frames_and_replies())
    GENERATED.write_text("\n".join([BANNER, constants(), types]), encoding="utf-8")
