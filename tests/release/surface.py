"""All that other programs can rely on, as JSON."""

import importlib
import inspect
import re
from pathlib import Path

import msgspec
import typer

from spades_api.client_frames import ClientFrame
from spades_api.server_frames import CloseCode, ServerFrame
from spades_api.start_obstacles import Obstacle
from spades_cli.main import app
from spades_economy import Economy
from spades_gateway.api import describe_api
from spades_runtime.errors import Refusal
from spades_runtime.settings import Settings

ROOT = Path(__file__).parents[2]
PUBLIC_MODULES = (
    "spades_client",
    "spades_rules",
    "spades_economy",
    "spades_ai",
    "spades_ai.expert",
)


def surface():
    return {"openapi": describe_api().openapi(), "frames": _frames(), "names": _names()}


def _frames():
    (client, server), schemas = msgspec.json.schema_components(
        [ClientFrame, ServerFrame], ref_template="#/components/schemas/{name}"
    )
    return {"client": client, "server": server, "components": {"schemas": schemas}}


def _names():
    names = [f"SPADES_{name.upper()}" for name in Settings.model_fields]
    names += [f"close code {code.name} {code.value}" for code in CloseCode]
    names += [*_error_codes(), *_metrics(), *_economy_keys(), *_proto_fields()]
    names += _flags("spades", typer.main.get_command(app))
    for module in map(importlib.import_module, PUBLIC_MODULES):
        for name in module.__all__:
            names += _python(f"{module.__name__}.{name}", getattr(module, name))
    return sorted(set(names))


def _error_codes():
    sources = " ".join(file.read_text() for file in ROOT.glob("services/**/*.py"))
    kinds = "|".join(kind.__name__ for kind in Refusal.__subclasses__())
    codes = re.findall(rf'(?:{kinds})\(\s*"(\w+)"', sources)
    return [f"error {code}" for code in (*codes, *Obstacle)]


def _metrics():
    return re.findall(r"(?m)^\| `(spades_\w+)`", (ROOT / "docs/monitoring.md").read_text())


def _economy_keys():
    return [f"economy {field.name}" for field in msgspec.structs.fields(Economy)]


def _proto_fields():
    """Releases overlap during an upgrade, and the outbox stores a message."""
    for file in ROOT.glob("protos/spades_proto/v2/*.proto"):
        described = importlib.import_module(f"spades_proto.v2.{file.stem}_pb2").DESCRIPTOR
        for service in described.services_by_name.values():
            yield from (f"rpc {service.name}.{method.name}" for method in service.methods)
        yield from _numbers(described, described.message_types_by_name)


def _numbers(scope, messages):
    for enum in scope.enum_types_by_name.values():
        yield from (f"proto {enum.full_name} {it.number}" for it in enum.values)
    for message in messages.values():
        for it in message.fields:
            yield f"proto {message.full_name} {it.number} type {it.type}"
        yield from _numbers(message, message.nested_types_by_name)


def _flags(words, command):
    yield words
    yield from (f"{words} {flag}" for parameter in command.params for flag in parameter.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from _flags(f"{words} {name}", inner)


def _python(path, thing):
    yield path
    if inspect.isclass(thing):
        for name in vars(thing):
            if name == "__init__" or not name.startswith("_"):
                yield from _python(f"{path}.{name}", getattr(thing, name, None))
    elif inspect.isfunction(thing) or inspect.ismethod(thing):
        parameters = inspect.signature(thing).parameters.values()
        for place, it in enumerate(parameters):
            yield f"{path}({it.name}{'' if it.kind is it.KEYWORD_ONLY else f' at {place}'})"
        needed = [
            it.name for it in parameters if it.default is it.empty and it.kind < it.VAR_POSITIONAL
        ]
        yield f"{path} needs {', '.join(needed) or 'nothing'}"
