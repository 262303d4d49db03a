from spades_gateway.ws.spectators import SpectatorGroup
from spades_proto.game_messages import SPECTATORS, BroadcastKind, GameBroadcast
from tests.support.waiting import until


class Spectator:
    def __init__(self):
        self.frames = []
        self.send = self.frames.append


def broadcast(group, kind, seq):
    list(group.sync.due(now=1))
    group.receive(
        GameBroadcast("game", BroadcastKind(kind), {SPECTATORS: f"{kind} {seq}"}, seq=seq), now=1
    )


async def test_a_newcomers_view_goes_to_nobody_else(tasks):
    group, early, late = SpectatorGroup("game", tasks), Spectator(), Spectator()
    group.add(early)
    broadcast(group, "view", 4)
    group.add(late)
    for kind, seq in [("update", 5), ("view", 5), ("update", 6)]:
        broadcast(group, kind, seq)
    await until(lambda: "update 6" in late.frames)
    assert early.frames == ["view 4", "update 5", "update 6"]
    assert late.frames == ["view 5", "update 6"]


async def test_someone_who_comes_after_the_last_card_gets_a_view_before_the_result(tasks):
    group, early, late = SpectatorGroup("game", tasks), Spectator(), Spectator()
    group.add(early)
    broadcast(group, "view", 9)
    group.add(late)
    for kind in ("over", "view", "over"):
        broadcast(group, kind, 9)
    await until(lambda: "over 9" in late.frames)
    assert early.frames == late.frames == ["view 9", "over 9"]
