from spades_gateway.sockets.gallery import Gallery
from spades_proto.moves import SPECTATORS, GameNews, NewsKind
from tests.support.waiting import until


class Spectator:
    def __init__(self):
        self.frames = []
        self.send = self.frames.append


def tell(gallery, kind, seq):
    list(gallery.following.due(now=1))
    gallery.hear(GameNews("game", NewsKind(kind), {SPECTATORS: f"{kind} {seq}"}, seq=seq), now=1)


async def test_a_newcomers_view_goes_to_nobody_else(tasks):
    gallery, early, late = Gallery("game", tasks), Spectator(), Spectator()
    gallery.admit(early)
    tell(gallery, "view", 4)
    gallery.admit(late)
    for kind, seq in [("update", 5), ("view", 5), ("update", 6)]:
        tell(gallery, kind, seq)
    await until(lambda: "update 6" in late.frames)
    assert early.frames == ["view 4", "update 5", "update 6"]
    assert late.frames == ["view 5", "update 6"]


async def test_someone_who_comes_after_the_last_card_gets_a_view_before_the_result(tasks):
    gallery, early, late = Gallery("game", tasks), Spectator(), Spectator()
    gallery.admit(early)
    tell(gallery, "view", 9)
    gallery.admit(late)
    for kind in ("over", "view", "over"):
        tell(gallery, kind, 9)
    await until(lambda: "over 9" in late.frames)
    assert early.frames == late.frames == ["view 9", "over 9"]
