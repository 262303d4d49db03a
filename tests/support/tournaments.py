"""Setting tournaments up, and playing them out."""

import asyncio
import contextlib

from spades_ai import standard
from spades_api.server_frames import GameView
from spades_runtime.ids import new_id
from tests.support.waiting import until

DUEL = {"game": "cutthroat", "players": 2}


async def with_account(client):
    credentials = {"username": new_id()[:16], "password": "a long password"}
    await client.api.send("POST", "/me/account", **credentials)
    return client


async def entered(rig, count=4, *, connected=True, **settings):
    """A new tournament's id, its organiser, who has not entered, and its entrants."""
    organiser = await with_account(await rig.guest())
    settings = {"rounds": 1, "hands": 1, "rules": {"game": "pairs"}} | settings
    tournament = await organiser.tournaments.create("Tuesday night", **settings)
    players = await rig.guests(count, connected=connected)
    for player in players:
        await player.tournaments.enter(tournament.id)
    return tournament.id, organiser, players


async def once(reader, tournament_id, condition):
    """The tournament, as soon as the condition holds."""

    async def read():
        tournament = await reader.tournaments.read(tournament_id)
        return condition(tournament) and tournament

    return await until(read, every=0.1)


async def finished(reader, tournament_id):
    return await once(reader, tournament_id, lambda it: it.state == "finished")


async def tables_of(players):
    """The players of each game, once all have been dealt in."""
    tables = {}
    for player in players:
        tables.setdefault((await player.expect(GameView)).game, []).append(player)
    return list(tables.values())


@contextlib.asynccontextmanager
async def playing(players):
    """Everyone plays each game that comes."""

    async def play_on(player):
        while True:
            await player.play(standard.decide)

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(play_on(player)) for player in players]
        yield
        for task in tasks:
            task.cancel()
