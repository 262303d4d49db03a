from spades_ai import Level
from spades_api.players import Avatar, Player
from spades_api.setup import Setup
from spades_client.decoding import read_frame
from spades_economy import Terms
from spades_engine.game.frames import FrameBuilder
from spades_engine.game_info import GameInfo
from spades_engine.game_state import GameState
from spades_engine.steps import Step, StepKind
from spades_proto.game_messages import BroadcastKind
from spades_rules import Rules


def test_one_who_comes_before_the_first_bid_is_a_latecomer_whose_leaving_is_no_forfeit():
    players = tuple(Player(name, name, Avatar.FOX, bot=name != "a") for name in "abcd")
    setup = Setup(Rules.of("pairs"), Terms(0, 0, 0, 0, 0), 15, False, Level.EASY)
    info = GameInfo("game", setup, players, None, None, seed=bytes(32))
    state = GameState.dealt(info, Step(StepKind.DEAL, 0, ",,,"))
    state = state.with_latecomer(2, Player("late", "late", Avatar.FOX, bot=False))

    broadcast = FrameBuilder(state, None, 0).views(BroadcastKind.VIEW, {"late": 2})
    first, _, late, _ = read_frame(broadcast.own_frames["late"]).seats
    assert (first.plays_from, first.latecomer) == (1, False)
    assert (late.plays_from, late.latecomer) == (1, True)
    assert not state.after(Step(StepKind.FORFEIT, 2)).forfeited
