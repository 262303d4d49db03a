import pytest

from spades_ai import Level, standard
from spades_api.players import Avatar, Player
from spades_api.setup import Setup
from spades_economy import Terms
from spades_engine.game_info import GameInfo
from spades_engine.game_state import GameState
from spades_engine.steps import Step, StepKind
from spades_rules import Rules, view_of


def test_a_game_without_its_old_cards_plays_and_looks_the_same():
    rules = Rules.of("cutthroat", players=2, hand_limit=3, target=1000)
    players = tuple(Player(name, name, Avatar.FOX, bot=False) for name in ("ann", "bo"))
    setup = Setup(rules, Terms(0, 0, 0, 0, 0), 15, private=False, bot_level=Level.EASY)
    info = GameInfo("game", setup, players, None, None, seed=bytes(32))
    whole = short = GameState.dealt(info, Step(StepKind.DEAL, 0, ","))
    while not whole.is_over:
        view = view_of(whole.game, whole.to_act)
        assert view_of(short.game, short.to_act) == view
        step = Step(StepKind.ACT, whole.to_act, standard.decide(view))
        whole, short = whole.after(step), short.after(step).without_old_cards()

    assert [len(hand.deck) for hand in short.game.hands] == [0, 0, 52]
    assert (short.outcome, short.stats) == (whole.outcome, whole.stats)
    first, second, _ = whole.game.hands
    assert short.action_on(len(first.actions), seat=0) == second.actions[0]
    assert short.action_on(0, seat=0) is None
    assert next(short.game.positions_in_hand()).turn == len(first.actions) + len(second.actions)


def pairs_of_people():
    players = tuple(Player(name, name, Avatar.FOX, bot=False) for name in "abcd")
    setup = Setup(Rules.of("pairs", target=1000), Terms(0, 0, 0, 0, 0), 15, False, Level.EASY)
    info = GameInfo("game", setup, players, None, None, seed=bytes(32))
    return GameState.dealt(info, Step(StepKind.DEAL, 0, ",,,"))


def after_turns(pattern):
    """Seat 0 takes its turns as the pattern says: `.` itself, and `x` by missing them."""
    state = pairs_of_people()
    for mark in pattern:
        while state.to_act != 0:
            state = state.after(Step(StepKind.ACT, state.to_act, state.game.legal[-1]))
        if mark == "x":
            state = state.after(Step(StepKind.AWAY, 0)).after(Step(StepKind.BACK, 0))
        kind = StepKind.AUTO if mark == "x" else StepKind.ACT
        state = state.after(Step(kind, 0, state.game.legal[-1]))
    return state


@pytest.mark.parametrize(
    ("pattern", "abandoned"),
    [
        ("." * 30 + "x" * 12, []),
        ("." * 29 + "x" * 13, [0]),
        ("x" * 14 + "." * 28, []),
        ("xx." * 14, [0]),
    ],
)
def test_a_seat_is_abandoned_by_missing_most_of_its_turns_or_its_last_thirteen(pattern, abandoned):
    assert after_turns(pattern).abandoned == abandoned


def test_a_seat_that_has_won_by_forfeit_is_not_abandoned():
    state = after_turns("x" * 14).after(Step(StepKind.FORFEIT, 1))
    assert (state.abandoned, state.after(Step(StepKind.FORFEIT, 3)).abandoned) == ([0], [])


def test_only_the_second_partner_to_forfeit_is_excused():
    state = pairs_of_people()
    for seat in (2, 1, 0):
        state = state.after(Step(StepKind.FORFEIT, seat))
    assert sorted(state.excused) == [0, 3]


def test_a_log_in_which_a_player_came_back_and_took_the_missed_turn_still_replays():
    state = pairs_of_people()
    seat = state.to_act
    for step in (
        Step(StepKind.AWAY, seat),
        Step(StepKind.BACK, seat),
        Step(StepKind.ACT, seat, "3"),
    ):
        state = state.after(step)
    assert state.game.turn == 1
