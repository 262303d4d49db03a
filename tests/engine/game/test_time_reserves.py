from spades_engine.game.time_reserves import TimeReserves
from spades_engine.game.turn_clock import TurnClock
from spades_rules import Game, Rules
from tests.support.waiting import StoppedClock


def turns_of_a_slow_seat(*, runs_out):
    """How long each of seat 0's turns lasts in one hand, while the others answer at once."""
    clock, game, lengths = StoppedClock(), Game.from_seed(Rules.of("pairs"), bytes(32)), []
    turn_clock = TurnClock(clock, 0, 15, game, TimeReserves(15))
    while game.to_act is not None:
        if game.to_act == 0:
            lengths.append(turn_clock.countdown().left_ms / 1000)
            clock.ms += turn_clock.countdown().left_ms
            if runs_out:
                turn_clock.run_out()
        else:
            assert turn_clock.countdown().left_ms == 15_000
        before, game = game, game.act(game.legal[0])
        turn_clock.next_turn(before, game)
    return lengths


def test_a_player_who_takes_all_their_time_is_soon_down_to_five_seconds():
    assert turns_of_a_slow_seat(runs_out=False) == [15] * 3 + [5] * 11


def test_a_turn_that_runs_out_is_charged_too():
    assert turns_of_a_slow_seat(runs_out=True) == [15] * 3 + [5] * 11
