from enum import StrEnum
from typing import Annotated

import msgspec
import pytest
from pydantic import TypeAdapter

from spades_api.request_bodies.tables import NewTable
from spades_rules import BadRules, Mode, Rules, WrittenRules
from spades_rules.rule_declaration import Choice, Only, Option, Range, Switch

PAIRS_JSON = (
    b'{"game":"pairs","mode":"standard","players":4,"target":300,"nil":true,"blind_nil":false,'
    b'"hand_limit":50,"open_draft":false}'
)


class Trumps(StrEnum):
    USUAL = "usual"
    DEUCE = "deuce"


class WithNewKeys(Rules, frozen=True):
    """A later release's rules: one new key of each kind."""

    switch: Annotated[bool, Switch("A switch", only=[Only({"game": ["pairs"]})])] = False
    number: Annotated[int | None, Range("A number", -500, -100, "Down to {}")] = None
    choice: Annotated[
        Trumps,
        Choice(
            "A choice",
            [Option(Trumps.USUAL, "Usual"), Option(Trumps.DEUCE, "Deuce")],
            only=[Only({"mode": [Mode.JOKERS]})],
        ),
    ] = Trumps.USUAL


def test_the_first_eight_keys_are_always_in_the_json():
    assert msgspec.json.encode(Rules.of(" Pairs ")) == PAIRS_JSON


def test_records_and_new_tables_take_every_key():
    assert WrittenRules.__struct_fields__ == Rules.__struct_fields__
    assert set(NewTable.model_fields) >= set(Rules.__struct_fields__)


@pytest.mark.parametrize(
    ("chosen", "message"),
    [
        ({"game": "bridge"}, "'bridge' is no game. Choose pairs, solo, cutthroat."),
        ({"game": "solo", "mode": "whiz"}, "Solo is played in standard or jokers mode, not whiz."),
        ({"game": "pairs", "players": 3}, "Pairs is for four players."),
        ({"game": "cutthroat", "players": 5}, "Cutthroat is for two, three or four players."),
        ({"game": "pairs", "target": 99}, "The target must be from 100 to 1000."),
        ({"game": "pairs", "hand_limit": 51}, "The hand limit must be from 1 to 50."),
        ({"game": "cutthroat", "blind_nil": False}, "Cutthroat always has nil and blind nil."),
        ({"game": "solo", "blind_nil": True}, "Solo has no blind nil."),
        ({"game": "pairs", "mode": "mirror", "nil": False}, "Mirror always has nil."),
        ({"game": "pairs", "nil": False, "blind_nil": True}, "Blind nil needs nil to be on."),
        ({"game": "solo", "open_draft": True}, "Only Cutthroat for two has a draft to open."),
        ({"game": "solo", "targte": 200}, "'targte' is no rule."),
    ],
)
def test_a_bad_choice_is_refused_with_its_reason(chosen, message):
    with pytest.raises(BadRules) as refusal:
        Rules.of(**chosen)
    assert str(refusal.value).startswith(message)


def test_stored_rules_are_checked_as_they_are_read():
    with pytest.raises(BadRules):
        msgspec.json.decode(PAIRS_JSON.replace(b'"players":4', b'"players":2'), type=Rules)


def test_a_new_key_is_left_out_of_the_json_while_it_has_its_default():
    usual = WithNewKeys.of("pairs", switch=False, choice="usual")
    assert msgspec.json.encode(usual) == PAIRS_JSON
    assert msgspec.json.decode(PAIRS_JSON, type=WithNewKeys) == usual

    changed = WithNewKeys.of("pairs", "jokers", switch=True, number=-200, choice="Deuce")
    assert msgspec.json.encode(changed).endswith(b'"switch":true,"number":-200,"choice":"deuce"}')


@pytest.mark.parametrize("chosen", [{"switch": True}, {"number": 0}, {"choice": "deuce"}])
def test_a_new_key_is_refused_where_it_is_not_offered(chosen):
    with pytest.raises(BadRules):
        WithNewKeys.of("solo", **chosen)


def test_a_new_key_is_optional_in_the_openapi_schema():
    schema = TypeAdapter(WithNewKeys).json_schema(mode="serialization")
    assert set(schema["properties"]) - set(schema["required"]) >= {"switch", "number", "choice"}


def test_a_route_that_returns_rules_sends_the_same_json():
    adapter = TypeAdapter(list[WithNewKeys])
    reply = adapter.validate_python([WithNewKeys.of("pairs")])
    assert adapter.dump_json(reply) == b"[" + PAIRS_JSON + b"]"
