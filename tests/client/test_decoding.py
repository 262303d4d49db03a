"""What a later release may send."""

import json

from spades_api.players import Player
from spades_api.server_frames import SeatAway
from spades_client.decoding import read_frame, read_reply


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
