"""Converts between protobuf messages and the dataclasses that have the same fields.

Two conventions cover what protobuf can't say:

- A field `setup_json` holds the dataclass's `setup` as JSON. That is for the game's own types,
  which are stored as JSON, and whose unknown fields a reader must be able to notice.
- A message whose only field is `value` stands for that value, so that a list can hold nulls or
  other lists.
"""

from typing import Any, TypeVar

import msgspec
from google.protobuf.message import Message

from spades_runtime.serialization import from_json, to_json

_Message = TypeVar("_Message", bound=Message)
_Dataclass = TypeVar("_Dataclass")
_JSON = "_json"


def to_message(value: object, kind: type[_Message]) -> _Message:
    return kind(**_to_fields(msgspec.to_builtins(value), kind.DESCRIPTOR))


def from_message(message: Message, kind: type[_Dataclass]) -> _Dataclass:
    return from_json(to_json(to_builtins(message)), kind)


def to_builtins(message: Message) -> Any:
    """The message as its dataclass's JSON would be: with every field, and null for one not set."""
    fields = {}
    for field in message.DESCRIPTOR.fields:
        value = getattr(message, field.name)
        if field.is_repeated:
            value = [to_builtins(each) for each in value] if field.message_type else list(value)
        elif field.has_presence and not message.HasField(field.name):
            value = None
        elif field.message_type:
            value = to_builtins(value)
        elif field.name.endswith(_JSON):
            value = msgspec.json.decode(value)
        fields[field.name.removesuffix(_JSON)] = value
    return fields["value"] if _is_wrapper(message.DESCRIPTOR) else fields


def _to_fields(value: Any, descriptor: Any) -> dict[str, Any]:
    fields = {}
    for name, each in ({"value": value} if _is_wrapper(descriptor) else value).items():
        if name + _JSON in descriptor.fields_by_name:
            fields[name + _JSON] = to_json(each)
        elif each is not None:
            fields[name] = _to_field(each, descriptor.fields_by_name[name])
    return fields


def _to_field(value: Any, field: Any) -> Any:
    if field.message_type is None:
        return value
    if field.is_repeated:
        return [_to_fields(each, field.message_type) for each in value]
    return _to_fields(value, field.message_type)


def _is_wrapper(descriptor: Any) -> bool:
    return len(descriptor.fields) == 1 and descriptor.fields[0].name == "value"
