"""A program written against a released version keeps working."""

import copy
import json
from importlib.metadata import version

import pytest

from spades_ai import standard
from spades_client import Client
from spades_client.socket_client import SocketClient
from tests.release.breaking_changes import breaking_changes
from tests.release.freeze import RELEASES
from tests.release.public_interface import all_names, names_shown_in, schemas

TODAY = json.loads(json.dumps(schemas())) | {"names": all_names()}
# By release, the breaks that were made on purpose. CHANGELOG.md gives the upgrade step for each.
_NULL_BIDS = "object .bids array: may now be null"
INTENDED_BREAKS = {
    "0.1.0": [
        "PUT /api/v1/me/password: no longer answers 204",
        # Only at a table whose first hand bids itself.
        f"GET /api/v1/games/{{game_id}}/replay object .hands array object .result {_NULL_BIDS}",
        "POST /api/v1/games/{game_id}/review object .remarks array object .view object "
        f".results array {_NULL_BIDS}",
        f"server frame <view> .view object .results array {_NULL_BIDS}",
        f"server frame <update> .events array <hand_scored> .result {_NULL_BIDS}",
    ]
}


def test_this_version_has_been_frozen():
    assert version("spades-platform") in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_no_route_frame_flag_setting_or_name_of_a_release_is_broken(release):
    released = {part: json.loads((release / f"{part}.json").read_text()) for part in TODAY}
    assert list(breaking_changes(released, TODAY)) == INTENDED_BREAKS.get(release.name, [])


def schema(document, part, name):
    return document[part]["components"]["schemas"][name]


def field(document, part, name, key):
    return schema(document, part, name)["properties"][key]


def breaks_after(change):
    change(changed := copy.deepcopy(TODAY))
    return list(breaking_changes(TODAY, changed))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda it: it["openapi"]["paths"].pop("/api/v1/guests"), "gone"),
        (lambda it: it["names"].remove("spades up --port"), "gone"),
        (lambda it: it["names"].remove("SPADES_PACE"), "gone"),
        (lambda it: schema(it, "openapi", "Balance")["properties"].pop("gems"), "lost gems"),
        (lambda it: field(it, "openapi", "Balance", "chips").update(type="string"), "string"),
        (lambda it: schema(it, "openapi", "NewTable")["required"].append("mode"), "needs mode"),
        (lambda it: field(it, "openapi", "NewTable", "turn_seconds").update(maximum=9), "tighter"),
        (lambda it: schema(it, "frames", "Saying")["enum"].remove("oops"), "oops"),
        (lambda it: schema(it, "frames", "CardPlayed")["properties"].pop("seat"), "lost seat"),
        (lambda it: schema(it, "frames", "Hello")["required"].append("game"), "needs game"),
        (lambda it: it["frames"]["server"]["anyOf"].pop(), "no longer <game_left>"),
    ],
)
def test_each_kind_of_break_is_caught(change, message):
    assert any(message in each for each in breaks_after(change))


@pytest.mark.parametrize(
    ("owner", "name", "replacement", "lost"),
    [
        (standard, "decide", None, "spades_ai.standard.decide"),
        (SocketClient, "is_to_act", None, "spades_client.Client.is_to_act"),
        (Client, "sit", lambda self, table: None, "spades_client.Client.sit(code)"),
        (Client, "sit", lambda self, code, seat: None, "spades_client.Client.sit(code)"),
        (Client, "sit", lambda self, *, code: None, "spades_client.Client.sit(code)"),
        (Client, "sit", lambda self, code, seat=None, *, quietly=False: None, None),
        (SocketClient, "disconnect", None, None),  # The docs never showed it.
    ],
)
def test_a_change_to_the_code_is_a_break_only_if_it_affects_what_the_docs_showed(
    monkeypatch, owner, name, replacement, lost
):
    monkeypatch.delattr(owner, name)
    if replacement:
        monkeypatch.setattr(owner, name, replacement, raising=False)
    released = json.loads((RELEASES[0] / "names.json").read_text())
    assert set(released) - set(all_names()) == ({lost} if lost else set())


def test_only_the_names_that_a_page_shows_are_frozen():
    page = "Run `spades up --port 1`, and `Client` has `me()`.\n\nSee `not_host` and `balance()`."
    assert names_shown_in([page, "Another page has --host."]) == [
        "error not_host",
        "spades",
        "spades up",
        "spades up --port",
        "spades_client.Client.me()",
    ]


def test_additions_break_nothing():
    def add(document):
        for part, name in (("frames", "Update"), ("frames", "Act"), ("openapi", "Balance")):
            schema(document, part, name)["properties"]["more"] = {"type": "string"}
        schema(document, "frames", "Saying")["enum"].append("bravo")
        document["frames"]["server"]["anyOf"].append({"properties": {"type": {"enum": ["new"]}}})

    assert breaks_after(add) == []
