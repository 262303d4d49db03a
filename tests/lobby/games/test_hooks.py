"""A feature that the core has never heard of starts games, and hears what becomes of them."""

import pytest

from spades_ai import Level
from spades_api.origins import Origin, OriginKind
from spades_api.server_frames import GameView
from spades_api.setup import Setup
from spades_api.start_obstacles import Obstacle
from spades_economy import Terms
from spades_lobby import app
from spades_lobby.games.hooks import GameHooks
from spades_lobby.games.models import StartState
from spades_lobby.games.start_game import RESUME_AFTER_MS, start_game
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_rules import Rules
from spades_runtime.ids import new_id
from tests.support.rig import play_out
from tests.support.waiting import until

CUP = Origin(OriginKind("cup"), "spring")
RULES = Rules.of("solo", hand_limit=1)


class Cup(GameHooks):
    def __init__(self):
        self.heard, self.barred, self.rounds_left = [], set(), 0

    async def find_obstacles(self, start):
        return dict.fromkeys(self.barred & {*start.human_ids}, Obstacle("not_entered"))

    async def started(self, work, start):
        self.heard.append(("started", start.origin))

    async def aborted(self, work, start, obstacles):
        self.heard.append(("aborted", start.human_ids, obstacles))

    async def forfeited(self, work, start, player_id):
        self.heard.append(("forfeited", player_id))

    async def ended(self, work, start, game):
        self.heard.append(("ended", game and game.outcome.forfeited))
        if self.rounds_left:
            self.rounds_left -= 1
            await start_game(work, start.players, start.setup, CUP, game_id=new_id())

    async def player_deleted(self, session, player_id):
        self.heard.append(("deleted", player_id))


@pytest.fixture
async def cup(rig, monkeypatch):
    """Takes the place of hosted tables in the lobby's list of features."""
    feature = Cup()
    monkeypatch.setattr(app, "TableHooks", lambda: feature)
    await rig.stop("lobby")
    await rig.start("lobby")
    return feature


async def start_for_the_cup(rig, *players, rated=False):
    setup = Setup(RULES, Terms.of(RULES, 0, 0, 0), 15, False, Level.EASY, rated=rated)
    seats = [*(it.player for it in players), None, None, None][:4]
    async with rig.database("lobby") as database:
        units = UnitsOfWork(database, rig.bus, rig.clock)
        async with units.begin() as work:
            start = await start_game(work, seats, setup, CUP, game_id=new_id())
    rig.clock.skip(RESUME_AFTER_MS / 1000)
    return start


@pytest.mark.parametrize("rated", [False, True])
async def test_a_game_of_any_origin_is_played_and_is_rated_if_its_setup_says(rig, cup, rated):
    player = await rig.guest()
    await start_for_the_cup(rig, player, rated=rated)
    await play_out(player)
    [game] = (await player.past_games()).games
    assert (game.queue, game.rating_change is not None) == (None, rated)
    assert cup.heard == [("started", CUP), ("ended", ())]


async def test_a_feature_hears_of_a_forfeit_and_of_a_deleted_player(rig, cup):
    quitter, other = await rig.guests(2)
    await start_for_the_cup(rig, quitter, other)
    game_id = (await quitter.expect(GameView)).game
    await quitter.api.send("POST", f"/games/{game_id}/forfeit")
    await until(lambda: ("forfeited", quitter.player.id) in cup.heard)
    await quitter.api.send("DELETE", "/me")
    await play_out(other)
    assert cup.heard[-2:] == [("deleted", quitter.player.id), ("ended", (0,))]


async def test_a_feature_can_seat_an_absent_player_and_start_a_round_as_the_last_one_ends(rig, cup):
    cup.rounds_left = 1
    start = await start_for_the_cup(rig, await rig.guest(connected=False))
    await until(lambda: cup.heard)
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=start.game_id))
    await rig.clock.skip_until(lambda: len(cup.heard) == 3)
    assert cup.heard == [("started", CUP), ("ended", None), ("started", CUP)]


async def test_a_feature_can_stop_a_start_which_frees_the_seats(rig, cup):
    player = await rig.guest()
    cup.barred.add(player.player.id)
    assert (await start_for_the_cup(rig, player)).state == StartState.CLAIMED
    await until(lambda: cup.heard)
    assert cup.heard == [("aborted", [player.player.id], {player.player.id: "not_entered"})]
    await until(lambda: is_unseated(rig, player))


async def test_a_seat_that_one_origin_has_reserved_is_not_given_to_another(rig, cup):
    host, other = await rig.guests(2)
    table = await host.host("solo")
    start = await start_for_the_cup(rig, host, other)
    assert (start.state, start.obstacles) == (StartState.ABORTED, {host.player.id: "seated"})
    seat = "SELECT reserved_by, game_id FROM seats WHERE player_id = :id"
    assert await rig.sql("lobby", seat, id=host.player.id) == [(table.id, None)]
    assert await is_unseated(rig, other)


async def is_unseated(rig, player):
    seat = "SELECT 1 FROM seats WHERE player_id = :id"
    return not await rig.sql("lobby", seat, id=player.player.id)
