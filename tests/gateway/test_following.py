from spades_gateway.sockets.following import Following
from spades_proto.moves import GameNews, NewsKind


def news(kind, seq, **more):
    more.setdefault("public_frame", f"{kind} {seq}")
    return GameNews("game", NewsKind[kind], seq=seq, turn=seq, quiet_ms=10_000, **more)


def at_seq(seq):
    following = Following("game", "ann", "socket")
    assert asked(following, now=1) == ["sync"]
    assert following.hear(news("VIEW", seq), now=1)
    return following


def asked(following, now):
    return [command.ask for command in following.due(now)]


def test_updates_pass_in_order_and_only_once():
    following = at_seq(4)
    heard = [following.hear(news("UPDATE", seq), now=2) for seq in (4, 5, 5, 6)]
    assert heard == [None, "UPDATE 5", None, "UPDATE 6"]
    assert asked(following, now=2) == []


def test_a_gap_is_never_passed_on_and_asks_for_a_view_at_once():
    following = at_seq(4)
    assert following.hear(news("UPDATE", 6), now=2) is None
    assert following.hear(news("OVER", 6), now=2) is None
    assert asked(following, now=2) == ["sync"]


def test_a_silence_longer_than_the_game_allows_asks_for_a_view():
    following = at_seq(4)
    assert (asked(following, now=11), asked(following, now=15)) == ([], ["sync"])


def test_a_stale_engine_cannot_take_a_socket_back():
    assert at_seq(4).hear(news("RESET", 3), now=2) is None


def test_a_socket_gets_its_own_frame_and_never_anothers():
    following = at_seq(4)
    assert following.hear(news("UPDATE", 5, own_frames={"ann": "mine", "bob": "his"}), 2) == "mine"
    assert following.hear(news("RESET", 5, own_frames={"bob": "his"}, public_frame=""), 2) is None
    assert following.hear(news("REFUSAL", 0, socket_id="another"), now=2) is None


def test_an_action_is_sent_again_until_the_turn_has_passed():
    following = at_seq(4)
    following.act(4, "AS", now=2)
    assert (asked(following, now=2), asked(following, now=3)) == ([], ["act"])
    following.hear(news("UPDATE", 5), now=3)
    assert asked(following, now=5) == []


def test_a_game_that_is_set_aside_is_not_asked_after_every_second():
    following = Following("game", "ann", "socket")
    assert asked(following, now=1) == ["sync"]
    assert following.hear(news("REFUSAL", 0, socket_id="socket"), now=1)
    assert (asked(following, now=10), asked(following, now=11)) == ([], ["sync"])
