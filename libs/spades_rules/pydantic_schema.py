"""Lets FastAPI describe and send a type that only msgspec can encode."""

import dataclasses
from typing import Any

from msgspec import to_builtins


def schema_of(kind: type, fields: list[Any], handler: Any) -> Any:
    """`fields` are as `make_dataclass` takes them, in types that pydantic knows."""
    twin = dataclasses.make_dataclass(kind.__name__, fields, namespace={"__doc__": kind.__doc__})
    return {
        "type": "json-or-python",
        "json_schema": handler.generate_schema(twin),
        "python_schema": {"type": "is-instance", "cls": kind},
        "serialization": {"type": "function-plain", "function": to_builtins},
    }
