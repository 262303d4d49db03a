"""What a later release may send."""

import json

import msgspec

from spades_ai import Level
from spades_api.players import DEFAULT_PREFERENCES, Me, Player
from spades_api.server_frames import SeatAway
from spades_api.setup import Setup
from spades_api.tables import Table, TablePage, TableState
from spades_api.wallet import Statement
from spades_client.decoding import read_frame, read_reply
from spades_economy import Terms
from spades_rules import Rules


def frame(**fields):
    return read_frame(json.dumps(fields).encode())


def test_a_new_kind_of_frame_or_a_new_saying_is_passed_over():
    assert frame(type="fireworks") is frame(type="said", game="g", seat=0, say="bravo") is None


def test_a_new_event_is_left_out_and_the_rest_of_its_update_kept():
    events = [{"type": "fireworks"}, {"type": "seat_away", "seat": 1}]
    update = frame(type="update", game="g", seq=2, turn=1, legal=[], events=events, clock=None)
    assert update.events == (SeatAway(1),)


def test_a_player_with_a_new_avatar_and_a_new_field_is_still_a_player():
    text = b'{"id": "1", "name": "Ann", "avatar": "dragon", "bot": false, "flag": "x"}'
    assert read_reply(text, Player).name == "Ann"


def test_a_list_leaves_out_the_tables_whose_rules_are_too_new():
    setup = Setup(Rules.of("solo"), Terms(0, 0, 0, 0, 0), 15, False, Level.EASY)
    table = Table("CODE", 1, TableState.OPEN, setup, None, (), None, "/t/CODE")
    page = msgspec.json.decode(msgspec.json.encode(TablePage((table,) * 3, "7")))
    page["tables"][0]["setup"]["rules"]["mode"] = "upside_down"
    page["tables"][1]["setup"]["rules"]["players"] = 9
    assert read_reply(msgspec.json.encode(page), TablePage) == TablePage((table,), "7")


def test_a_new_kind_of_statement_line_or_item_is_kept_as_it_came():
    line = {"at_ms": 1, "reason": "cup", "description": "", "game": None, "chips": 5, "gems": 0}
    line |= {"balance": {"chips": 5, "gems": 0}, "rules": None, "tournament": None}
    text = json.dumps({"lines": [line], "next": None})
    statement = read_reply(text.encode(), Statement)
    assert (statement.lines[0].reason, statement.lines[0].reason.is_known) == ("cup", False)
    assert msgspec.json.decode(msgspec.json.encode(statement)) == json.loads(text)


def test_a_new_card_back_is_read_as_the_usual_one():
    me = msgspec.to_builtins(Me(Player("1", "Ann", "fox", False), None, DEFAULT_PREFERENCES, ()))
    me["preferences"] |= {"card_back": "back_gold", "sound": False}
    preferences = read_reply(json.dumps(me).encode(), Me).preferences
    assert (preferences.card_back, preferences.sound) == ("back_classic", False)
