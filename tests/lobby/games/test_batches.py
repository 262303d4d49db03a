"""Games that start or end in one transaction come out as they would have alone."""

import asyncio

import pytest
from sqlmodel import select

from spades_ai import Level
from spades_api.origins import Origin, OriginKind
from spades_api.players import Avatar, Player
from spades_api.setup import Setup
from spades_economy import Outcome, Terms
from spades_lobby.games.models import Participation, StartState, StoredSeat
from spades_lobby.games.result_handler import Results
from spades_lobby.games.seats import free_seats
from spades_lobby.games.start_game import NewGame, lock_starts, start_games
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_lobby.ratings.hooks import RatingHooks
from spades_lobby.ratings.models import StoredCareer
from spades_proto.v2.bus_pb2 import GameResult
from spades_rules import NO_STATS, Rules
from spades_runtime.serialization import to_json
from tests.support.waiting import StoppedClock

RULES = Rules.of("cutthroat", players=2)
SETUP = Setup(RULES, Terms.of(RULES, 0, 0, 0), 30, False, Level.EXPERT, rated=True)


@pytest.fixture
async def database(open_store):
    return await open_store("lobby")


@pytest.fixture
def units(database):
    return UnitsOfWork(database, None, StoppedClock())


def game(game_id, names):
    players = [Player(name, name, next(iter(Avatar)), bot=False) for name in names.split()]
    return NewGame(players, SETUP, Origin(OriginKind.QUEUE, "duels"), game_id)


async def rows(database, *columns):
    async with database.statements() as session:
        return sorted((await session.exec(select(*columns))).all())


async def end_together(database, units, tasks, games):
    """The first seat wins each. A player may be in several, as after a forfeit."""
    for each in games:
        async with units.begin() as work:
            await start_games(work, [each])
            await free_seats(work.session, [each.game_id])
            (await lock_starts(work, [each.game_id]))[each.game_id].state = StartState.STARTED
    won = {
        "outcome_json": to_json(Outcome(RULES.sides, (500, 0), humans=(0, 1), forfeited=())),
        "stats_json": to_json([NO_STATS] * 2),
    }
    results = Results(database, units, [RatingHooks()], tasks)
    twice = [GameResult(game_id=each.game_id, **won) for each in games] * 2
    await asyncio.gather(*map(results.apply, twice))


async def test_a_player_named_by_two_games_sits_in_the_first(database, units):
    games = [game("b", "ann bo"), game("a", "bo cy"), game("c", "di ed"), game("b", "ann bo")]
    async with units.begin() as work:
        starts = await start_games(work, games)
    assert [start.obstacles for start in starts] == [{}, {"bo": "seated"}, {}, {}]
    seats = await rows(database, StoredSeat.player_id, StoredSeat.game_id)
    assert seats == [("ann", "b"), ("bo", "b"), ("di", "c"), ("ed", "c")]


async def test_each_game_of_a_batch_counts_once_for_its_own_players(database, units, tasks):
    await end_together(database, units, tasks, [game("a", "ann bo"), game("b", "cy di")])
    careers = await rows(database, StoredCareer.player_id, StoredCareer.games, StoredCareer.wins)
    assert careers == [("ann", 1, 1), ("bo", 1, 0), ("cy", 1, 1), ("di", 1, 0)]
    ann, bo, cy, di = [
        it for _, it in await rows(database, Participation.player_id, Participation.rating_change)
    ]
    assert ann == cy > 0 > bo == di


async def test_a_batch_does_not_get_round_the_limit_on_meetings(database, units, tasks):
    await end_together(database, units, tasks, [game(it, "ann bo") for it in "abcde"])
    assert await rows(database, StoredCareer.games, StoredCareer.rated_games) == [(5, 3)] * 2
