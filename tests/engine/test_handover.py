import asyncio

from spades_engine import handover
from spades_engine.handover import LOT_SECONDS, Handover
from spades_proto.subjects import SHARDS
from tests.rig import play_out


def lots_of(games_by_shard):
    pace, lots = Handover(), []
    while games_by_shard:
        lots.append(pace.next_lot(games_by_shard, now=len(lots)))
        games_by_shard = {it: games for it, games in games_by_shard.items() if it not in lots[-1]}
    return lots


def test_a_quiet_engine_gives_everything_away_at_once():
    assert lots_of(dict.fromkeys(range(SHARDS), 0) | {3: 2, 200: 9}) == [list(range(SHARDS))]


def test_a_busy_engine_gives_away_sixteen_games_at_a_time():
    assert [len(lot) for lot in lots_of(dict.fromkeys(range(40), 1))] == [16, 16, 8]


def test_the_fullest_engine_has_given_everything_away_within_seven_seconds():
    lots = lots_of(dict.fromkeys(range(SHARDS), 100))
    assert [shard for lot in lots for shard in lot] == list(range(SHARDS))
    assert len(lots) * LOT_SECONDS < 7


def test_the_heir_has_time_to_replay_one_lot_before_it_gets_the_next():
    pace, surplus = Handover(), dict.fromkeys(range(40), 1)
    assert pace.next_lot(surplus, now=5)
    assert not pace.next_lot(surplus, now=5 + LOT_SECONDS / 2)
    assert pace.next_lot(surplus, now=5 + LOT_SECONDS)


async def test_a_stopping_engine_lets_go_of_every_lot_and_its_games_go_on(rig, monkeypatch):
    monkeypatch.setattr(handover, "_GAMES_IN_A_LOT", 1)
    monkeypatch.setattr(handover, "_FEWEST_SHARDS", 1)
    players = await rig.guests(3)
    for player in players:
        await rig.hosted_game([player], hand_limit=1)
    await rig.stop("engine")
    assert await rig.sql("engine", "SELECT DISTINCT owner FROM leases") == [("",)]
    await rig.start("engine")
    await asyncio.gather(*map(play_out, players))
