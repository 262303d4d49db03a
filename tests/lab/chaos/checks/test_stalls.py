"""How long a table stood still, from frames with made-up times."""

from msgspec.structs import replace

from spades_api.server_frames import Opening, encode
from spades_lab.chaos.checks.stalls import LongestPauses, Pause, pauses_in
from spades_lab.chaos.checks.turn_timeline import time_games
from spades_lab.chaos.recording.history import InjectedFault, PlayerHistory
from tests.lab.chaos.checks.test_turn_and_pause_limits import OVER, TRICK, paused, update, view


def player(*timed_frames, acts=None, **traits):
    history = PlayerHistory("someone", **traits)
    for at, frame in timed_frames:
        history.record_frame(encode(frame), at)
    history.acts["g"] = acts or {}
    return history


def longest(*players, pace=0):
    [(game_id, seen)] = time_games(players, pace, run_ended_at=100)
    return round(max(pauses_in(game_id, seen, pace)).seconds, 2)


def test_a_late_answer_is_a_pause_and_thinking_is_not():
    frames = (0, view(1)), (7, update(2)), (7, OVER)
    assert longest(player(*frames, acts={1: 4}), player(*frames)) == 3


def test_a_late_bot_is_a_pause_beyond_the_waits_of_the_pace():
    frames = (-9, view(1)), (0, update(2, TRICK)), (6, update(3)), (6, OVER)
    assert longest(player(*frames, acts={1: 0})) == 6
    assert longest(player(*frames, acts={1: 0}), pace=1) == round(6 - 1.2 - 0.7, 2)


def test_a_turn_that_its_player_is_shown_late_is_a_pause_for_the_others():
    waiting = player((0, view(1)), (7, update(2)), (7, OVER))
    shown_late = player((6, view(1)), (7, update(2)), (7, OVER), acts={1: 7})
    assert longest(waiting, shown_late) == 6


def test_a_screen_that_stands_still_while_others_play_is_a_pause():
    playing = player((0, view(1)), (1, update(2)), (2, update(3)), (2, OVER), acts={1: 1, 2: 2})
    assert longest(playing, player((0, view(1)), (6, view(3)), (6, OVER))) == 5


def test_a_move_that_never_showed_is_a_pause_until_the_run_ended():
    assert longest(player((0, view(1)), acts={1: 1})) == 99


def test_a_deal_that_is_late_or_never_comes_is_a_pause():
    opening = 0, Opening("g", "", 3000, (), view(0).setup)
    assert longest(player(opening, (7, view(0)), (7, OVER))) == 4
    assert longest(player(opening)) == 97


def test_a_pause_that_the_rules_allow_is_not_counted():
    assert longest(player((0, view(2)), *paused(1, 30), (32, OVER))) == 3


def test_a_spoilers_clock_is_not_a_pause_but_a_late_bot_at_its_table_is():
    rest = (6, update(2)), (8, OVER)
    its_turn = 0, replace(view(1), legal=("2C",))
    spoiler = player(its_turn, *rest, is_honest=False, misses_turns=True)
    assert longest(player((0, view(1)), *rest), spoiler) == 2


def by_fault(*spans):
    pauses = LongestPauses([InjectedFault("first", 10, 12), InjectedFault("second", 20, 22)])
    pauses.add(Pause(end - start, end, "g", 1) for start, end in spans)
    return pauses.seconds()


def test_a_pause_is_attributed_to_the_fault_that_began_it():
    assert by_fault((11, 25)) == {"first": 14, "second": 0}


def test_a_move_that_was_on_its_way_is_held_up_by_the_next_fault():
    assert by_fault((19.5, 23)) == {"first": 0, "second": 3.5}


def test_a_pause_before_any_fault_is_attributed_to_none():
    assert by_fault((1, 8)) == {"first": 0, "second": 0}
