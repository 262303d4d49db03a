from spades_api.games import Countdown
from spades_engine.game.turn_clock import SPEEDS, TurnClock
from spades_rules import Rules
from tests.rules.positions import random_game

GAME = random_game(Rules.of("pairs", hand_limit=2), seed=1)


def countdown_after(turn, clock, pace=1):
    turn_clock = TurnClock(clock, pace, turn_seconds=10, game=GAME[1])
    turn_clock.next_turn(GAME[turn - 1], GAME[turn])
    return turn_clock.countdown()


def test_the_clock_starts_after_the_pauses_that_show_a_trick_and_a_score(clock):
    after_a_card, after_a_trick, after_a_hand = 4 + 1, 4 + 4, 4 + 52
    assert countdown_after(after_a_card, clock) == Countdown(0, 10_000)
    assert countdown_after(after_a_trick, clock) == Countdown(1200, 11_200)
    assert countdown_after(after_a_hand, clock) == Countdown(5000, 15_000)


def test_the_pace_scales_the_pauses_and_never_the_turn(clock):
    assert countdown_after(4 + 52, clock, pace=0) == Countdown(0, 10_000)


def test_a_quick_move_does_not_cut_short_the_pause_for_the_next_seat(clock):
    turn_clock = TurnClock(clock, pace=1, turn_seconds=10, game=GAME[0])
    clock.ms += 500
    turn_clock.next_turn(GAME[0], GAME[1])
    assert turn_clock.countdown() == Countdown(1500, 11_500)


def test_a_pause_after_the_clock_has_run_out_leaves_no_time_and_no_lateness(clock):
    turn_clock = TurnClock(clock, pace=0, turn_seconds=10, game=GAME[1])
    clock.ms += 15_000
    turn_clock.pause()
    clock.ms += 60_000
    turn_clock.resume()
    assert turn_clock.ends_at == clock.now()


def test_a_fast_speed_shortens_the_wait_for_a_trick_and_a_bot_but_not_for_a_score(clock):
    waits = []
    for turn in (4 + 4, 4 + 52):
        turn_clock = TurnClock(clock, pace=1, turn_seconds=10, game=GAME[1])
        turn_clock.speed = SPEEDS["fast"]
        turn_clock.next_turn(GAME[turn - 1], GAME[turn])
        waits.append(round(turn_clock.bot_acts_at - clock.now(), 3))
    assert waits == [0.475, 5.175]
