"""A staked game for two, and how to tell that it has been settled."""

from tests.support.rig import chips_of
from tests.support.waiting import until


async def balances_become(players, expected):
    async def are_right():
        return await chips_of(*players) == expected

    return await until(are_right)


async def is_free(rig, player):
    return not await rig.sql(
        "lobby", "SELECT 1 FROM seats WHERE player_id=:id", id=player.player.id
    )


async def duel(rig):
    players = await rig.guests(2)
    await rig.hosted_game(players, "cutthroat", players=2, hand_limit=1, entry=500)
    return players
