from spades_gateway.ws.game_sync import GameSync
from spades_proto.game_messages import BroadcastKind, GameBroadcast


def broadcast(kind, seq, **more):
    more.setdefault("public_frame", f"{kind} {seq}")
    return GameBroadcast("game", BroadcastKind[kind], seq=seq, turn=seq, quiet_ms=10_000, **more)


def at_seq(seq):
    sync = GameSync("game", "ann", "socket")
    assert due_kinds(sync, now=1) == ["sync"]
    assert sync.receive(broadcast("VIEW", seq), now=1)
    return sync


def due_kinds(sync, now):
    return [command.kind for command in sync.due(now)]


def test_updates_pass_in_order_and_only_once():
    sync = at_seq(4)
    heard = [sync.receive(broadcast("UPDATE", seq), now=2) for seq in (4, 5, 5, 6)]
    assert heard == [None, "UPDATE 5", None, "UPDATE 6"]
    assert due_kinds(sync, now=2) == []


def test_a_gap_is_never_passed_on_and_asks_for_a_view_at_once():
    sync = at_seq(4)
    assert sync.receive(broadcast("UPDATE", 6), now=2) is None
    assert sync.receive(broadcast("OVER", 6), now=2) is None
    assert due_kinds(sync, now=2) == ["sync"]


def test_a_silence_longer_than_the_game_allows_asks_for_a_view():
    sync = at_seq(4)
    assert (due_kinds(sync, now=11), due_kinds(sync, now=15)) == ([], ["sync"])


def test_a_stale_engine_cannot_take_a_socket_back():
    assert at_seq(4).receive(broadcast("RESET", 3), now=2) is None


def test_a_socket_gets_its_own_frame_and_never_anothers():
    sync = at_seq(4)
    assert (
        sync.receive(broadcast("UPDATE", 5, own_frames={"ann": "mine", "bob": "his"}), 2) == "mine"
    )
    assert (
        sync.receive(broadcast("RESET", 5, own_frames={"bob": "his"}, public_frame=""), 2) is None
    )
    assert sync.receive(broadcast("REFUSAL", 0, socket_id="another"), now=2) is None


def test_an_action_is_sent_again_until_the_turn_has_passed():
    sync = at_seq(4)
    sync.act(4, "AS", now=2)
    assert (due_kinds(sync, now=2), due_kinds(sync, now=3)) == ([], ["act"])
    sync.receive(broadcast("UPDATE", 5), now=3)
    assert due_kinds(sync, now=5) == []


def test_a_game_that_is_set_aside_is_not_asked_for_a_view_every_second():
    sync = GameSync("game", "ann", "socket")
    assert due_kinds(sync, now=1) == ["sync"]
    assert sync.receive(broadcast("REFUSAL", 0, socket_id="socket"), now=1)
    assert (due_kinds(sync, now=10), due_kinds(sync, now=11)) == ([], ["sync"])
