"""Turns and pauses, from frames with made-up times. The clock is 5 s, so the bound is 9 s."""

import pytest

from spades_ai import Level
from spades_api.games import Countdown, Pause
from spades_api.server_frames import (
    GameLeft,
    GamePaused,
    GameResumed,
    GameView,
    Over,
    Update,
    encode,
)
from spades_api.setup import Setup
from spades_economy import Terms
from spades_lab.chaos.checks.turn_and_pause_limits import check_turns
from spades_lab.chaos.checks.turn_timeline import honest_turns, time_games
from spades_lab.chaos.recording.history import InjectedFault, PlayerHistory
from spades_rules import Game, HandResult, Rules, Standing, view_of
from spades_rules.views.events import HandScored, TrickWon

RULES = Rules.of("pairs")
TRICK = TrickWon(0)
SCORE = HandScored(HandResult((), (), (), Standing((0, 0), (0, 0))), None)
OVER = Over("g", (), (), 0, False, None, "")
FULL_CLOCK = Countdown(0, 5000)


def view(turn, *, private=True, pause=None):
    setup = Setup(RULES, Terms.of(RULES, 0, 0, 0), 5, private, Level.EXPERT)
    cards = view_of(Game.from_seed(RULES, bytes(32)), 0)
    return GameView("g", 0, turn, (), cards, (), setup, None, None, FULL_CLOCK, pause, "", ())


def update(turn, *events):
    return Update("g", 0, turn, (), events, FULL_CLOCK)


def paused(start, end, *, seat=1, turn=2):
    return (start, update(turn, GamePaused(Pause(seat, 0)))), (end, update(turn, GameResumed()))


def seen(*timed_frames, private=True, **traits):
    """By a player who saw turn 2 begin at 0 s, with nothing left to wait for."""
    history = PlayerHistory("someone", **traits)
    for at, frame in [(-2, view(0, private=private)), (0, update(2)), *timed_frames]:
        history.record_frame(encode(frame), at)
    return history


def violations(*histories, faults=(), pace=1, run_ended_at=1000):
    [(_, game)] = time_games(histories, pace, run_ended_at)
    return check_turns(honest_turns(game), faults)


def kinds(*histories, **options):
    return [violation.kind for violation in violations(*histories, **options)]


def assert_may_last_until(moment, *timed_frames, **options):
    assert kinds(seen(*timed_frames, (moment - 0.05, OVER)), **options) == []
    assert kinds(seen(*timed_frames, (moment + 0.05, OVER)), **options) == ["long_turns"]


def test_a_turn_may_last_its_clock_and_the_slack():
    assert_may_last_until(9)


def test_a_long_turn_is_one_violation_however_many_saw_it():
    frames = (10, update(3)), (11, OVER)
    [violation] = violations(seen(*frames), seen(*frames))
    assert violation.description == "Turn 2 of game g took 10.0 s, and its bound is 9.0 s."


def test_a_turn_that_never_ended_lasts_until_the_run_did():
    [violation] = violations(seen(), run_ended_at=60)
    assert "had not ended after 60.0 s" in violation.description


def test_a_turn_is_timed_only_until_the_player_withdraws_from_the_game():
    assert kinds(seen((1, GameLeft("g")))) == []
    assert kinds(seen((10, GameLeft("g")))) == ["long_turns"]


def test_a_new_view_or_countdown_does_not_start_the_turn_again():
    assert_may_last_until(9, (4, view(2)), (8, update(2)))


def test_what_a_spoiler_saw_is_not_timed():
    assert kinds(seen((60, OVER), is_honest=False)) == []


@pytest.mark.parametrize(
    ("events", "pace", "wait"), [((TRICK,), 1, 1.2), ((TRICK, SCORE), 1, 5), ((SCORE,), 0, 0)]
)
def test_the_clock_starts_after_the_wait_that_shows_a_trick_or_a_score(events, pace, wait):
    assert_may_last_until(1 + wait + 9, (1, update(3, *events)), pace=pace)


def test_a_prompt_move_leaves_the_rest_of_that_wait_to_the_next_turn():
    assert_may_last_until(1 + 5 + 9, (1, update(3, SCORE)), (2, update(4)))


def test_three_pauses_by_each_player_are_allowed_and_not_counted():
    pauses = [each for n in range(6) for each in paused(10 * n + 1, 10 * n + 10, seat=n % 2)]
    assert_may_last_until(6 * 9 + 9, *pauses)


def test_a_fourth_pause_is_a_violation_also_on_another_turn():
    first_three = *paused(1, 2), *paused(3, 4), *paused(5, 6)
    frames = *first_three, (7, update(3)), *paused(8, 9, turn=3), (10, OVER)
    [violation] = violations(seen(*frames), seen(*frames))
    assert (violation.kind, violation.size) == ("excess_pauses", 1)


def test_the_time_of_a_pause_that_is_not_allowed_counts():
    at_a_public_table = seen(*paused(1, 20), (21, OVER), private=False)
    assert kinds(at_a_public_table) == ["long_turns", "excess_pauses"]


def test_a_pause_is_excused_for_five_minutes():
    assert_may_last_until(300 + 9, paused(1, 1000)[0])


def test_a_pause_that_is_shown_again_in_views_is_one_pause():
    start, end = paused(1, 30)
    views = [(at, view(2, pause=Pause(1, 0))) for at in (2, 3, 4)]
    assert_may_last_until(29 + 9, start, *views, end)


def test_a_fault_allows_the_time_until_it_is_restored_and_30_seconds_and_another_clock():
    assert_may_last_until(4 + 30 + 5 + 9, faults=[InjectedFault("kill engine", 1, 4)])


def test_a_fault_that_was_only_just_mended_counts_too():
    assert_may_last_until(30 + 5 + 9, faults=[InjectedFault("kill engine", -12, -9)])


def test_a_fault_well_before_a_turn_or_after_it_excuses_nothing():
    assert_may_last_until(
        9, faults=[InjectedFault("kill engine", -14, -11), InjectedFault("kill engine", 10, 13)]
    )


def test_a_stream_of_faults_does_not_excuse_a_turn_for_ever():
    faults = [InjectedFault("kill engine", at, at + 3) for at in range(1, 500, 5)]
    assert_may_last_until(9 + 30 + 5 + 9, faults=faults)
