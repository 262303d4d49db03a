"""Writes docs/settings.md from the fields of `Settings`."""

from pathlib import Path

from spades_runtime.settings import Settings

PAGE = Path(__file__).resolve().parent.parent / "docs" / "settings.md"
HEAD = """# Settings

<!-- Generated from spades_runtime/settings.py by `make generate`. -->

Every setting is an environment variable, and a flag such as `--port` overrides its variable. An
empty variable counts as unset. `spades up` and `spades cluster` choose the internal ports and the
services' addresses themselves, and the secret if none is set.

| Variable | Default | Meaning |
|---|---|---|
"""
FOOT = """
The command also reads `SPADES_DATA`, in place of `--data`, and `SPADES_OPERATOR`, the name in the
trace of `spades admin`.
"""


def shown(default: object) -> str:
    return "" if default in (None, ()) else f"`{default}`"


def main() -> None:
    rows = [
        f"| `SPADES_{name.upper()}` | {shown(field.default)} | {field.description} |\n"
        for name, field in Settings.model_fields.items()
    ]
    PAGE.write_text(HEAD + "".join(rows) + FOOT)


if __name__ == "__main__":
    main()
