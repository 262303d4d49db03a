import tracemalloc

from spades_lab.chaos.recording.frame_log import FrameLog, ReceivedFrame


def test_frames_come_back_as_they_came_also_one_that_followed_the_next_game():
    frames = [
        (game, ReceivedFrame(at / 3, b"%d" % at)) for at, game in enumerate(["", *"aabac", "", "a"])
    ]
    log = FrameLog()
    for game_id, seen in frames:
        log.add(game_id, seen)
    assert dict(log) == {
        game_id: [seen for its_game, seen in frames if its_game == game_id]
        for game_id in ("", "a", "b", "c")
    }


def test_earlier_games_take_a_fraction_of_their_size():
    log = FrameLog()
    tracemalloc.start()
    for number in range(10_000):
        log.add(
            f"game {number // 100}",
            ReceivedFrame(number, b'{"type":"update","turn":%176d}' % number),
        )
    kept_bytes, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert kept_bytes < 10_000 * 200 / 4
