"""The routes, frames and names that other programs can rely on, as JSON.

A name is public only if the user docs show it. The gRPC calls between services are not public.
"""

import importlib
import inspect
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest.mock import Mock

import msgspec
import typer

from spades_api.client_frames import ClientFrame
from spades_api.server_frames import CloseCode, ServerFrame
from spades_api.start_obstacles import Obstacle
from spades_cli.main import app
from spades_client import Client, Refused
from spades_gateway.http.api import describe_api
from spades_lab.arena.training import __main__ as training
from spades_lab.chaos.faults.catalog import FAULTS
from spades_runtime.errors import Refusal
from spades_runtime.settings import ServiceName, Settings

ROOT = Path(__file__).parents[2]
_MODULES = "spades_client", "spades_rules", "spades_ai.standard", "spades_ai.expert"

# A name, and a regular expression that matches docs which show it.
_Names = Iterator[tuple[str, str]]


def schemas() -> dict[str, Any]:
    """The docs link to both documents, so all that is in them is public."""
    (client, server), components = msgspec.json.schema_components(
        [ClientFrame, ServerFrame], ref_template="#/components/schemas/{name}"
    )
    frames = {"client": client, "server": server, "components": {"schemas": components}}
    return {"openapi": describe_api().openapi(), "frames": frames}


def all_names() -> list[str]:
    """Every name that today's code has, whether or not the docs show it."""
    return sorted(dict(_names()))


def names_shown_in(pages: list[str]) -> list[str]:
    return sorted(
        {name for name, shown in _names() if any(re.search(shown, page) for page in pages)}
    )


def _names() -> _Names:
    cli_source = " ".join(file.read_text() for file in ROOT.glob("tools/spades_cli/**/*.py"))
    settings = [f"SPADES_{name.upper()}" for name in Settings.model_fields]
    for variable in (*settings, *re.findall(r'"(SPADES_\w+)"', cli_source)):
        yield variable, rf"\b{variable}\b"
    for close_code in CloseCode:
        yield f"close code {close_code.value}", rf"\b{close_code.value}\b"
    # tests/deploy/test_scraping.py checks that this page lists exactly what is served.
    for metric in re.findall(r"(?m)^\| `(spades_\w+)`", (ROOT / "docs/monitoring.md").read_text()):
        yield metric, f"`{metric}`"
    for fault in FAULTS:
        generic = re.sub("|".join(ServiceName), "SERVICE", fault)
        yield f"spades chaos --only {fault}", f"`({fault}|{generic})`"
    (trainer := typer.Typer(add_completion=False)).command()(training.main)
    yield from _commands("python -m spades_lab.arena.training", typer.main.get_command(trainer))
    yield from _commands("spades", typer.main.get_command(app))
    yield from _error_codes()
    yield from _module_members()
    client = Client("http://127.0.0.1", Mock())
    yield from _members("Client", client, r"`Client`|Python\sclient")
    yield from _members("Client", client.api, "`Client`", prefix="api.")
    yield from _members("Refused", Refused("", ""), "`Refused`")


def _commands(words: str, command: Any) -> _Names:
    """A flag counts as shown if it is on a page that names its command."""
    shown = rf"({words}|`{words.split()[-1]})[`\s]"
    yield words, shown
    for option in command.params:
        if option.param_type_name == "option":
            for flag in option.opts:
                yield f"{words} {flag}", rf"(?s)\A(?=.*{shown}).*{flag}(?![\w-])"
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(f"{words} {name}", subcommand)


def _error_codes() -> _Names:
    files = [*ROOT.glob("services/**/*.py"), *ROOT.glob("libs/**/*.py")]
    source = " ".join(file.read_text() for file in files if file.name != "metrics.py")
    refusals = "|".join(kind.__name__ for kind in Refusal.__subclasses__())
    places = (
        rf'(?:{refusals})\(\s*"(\w+)"',
        r'"(\w+)"[,:]\s*f?"[A-Z][^"]*\."',  # Before its message.
        r'(?:\bcode =|\b4\d\d:|\bRefused\()\s*"(\w+)"',
    )
    codes = [code for place in places for code in re.findall(place, source)]
    codes += [f"no_such_{thing}" for thing in re.findall(r'NotFound\.of\("(\w+)"', source)]
    for code in (*codes, *Obstacle):
        # The docs shorten a family to "`no_such_` with `game`, `table` or `party`".
        shortened = code.replace("_", "_(` with[^;|]*`)?")
        yield f"error {code}", f"`{shortened}`"


def _module_members() -> _Names:
    for path in _MODULES:
        module, last = importlib.import_module(path), path.rpartition(".")[2]
        for name in dir(module):
            if not name.startswith("_") and not inspect.ismodule(getattr(module, name)):
                yield f"{path}.{name}", rf"\b{last}\.{name}\b|from {path} import .*\b{name}\b"


def _members(class_name: str, instance: object, topic: str, prefix: str = "") -> _Names:
    """A member counts as shown if it is in a paragraph or table that matches `topic`."""
    for name, member in inspect.getmembers(instance):
        if not name.startswith("_"):
            for form in _calls(name, member) if inspect.ismethod(member) else [name]:
                shown = rf"({topic})(.|\n(?!\n))*`{re.escape(prefix + form)}`"
                yield f"spades_client.{class_name}.{prefix}{form}", shown


def _calls(name: str, method: Any) -> Iterator[str]:
    """Each way to call it, from `sit(code)` to `sit(code, seat)`."""
    parameters = list(inspect.signature(method).parameters.values())
    words = [
        str(it.replace(annotation=it.empty, default=it.empty)) + "=" * (it.kind is it.KEYWORD_ONLY)
        for it in parameters
    ]
    for count in range(len(parameters), -1, -1):
        yield f"{name}({', '.join(words[:count])})"
        last = parameters[count - 1] if count else None
        if last and last.default is last.empty and last.kind is not last.VAR_KEYWORD:
            return
