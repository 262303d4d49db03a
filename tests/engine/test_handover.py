from spades_engine import handover
from spades_engine.handover import LOT_SECONDS, Handover
from spades_proto.subjects import SHARDS, SHARDS_FREED
from tests.support.waiting import until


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


def test_the_fullest_engines_waits_add_up_to_under_seven_seconds():
    lots = lots_of(dict.fromkeys(range(SHARDS), 100))
    assert [shard for lot in lots for shard in lot] == list(range(SHARDS))
    assert len(lots) * LOT_SECONDS < 7


def test_the_heir_has_time_to_replay_one_lot_before_it_gets_the_next():
    pace, surplus = Handover(), dict.fromkeys(range(40), 1)
    assert pace.next_lot(surplus, now=5)
    assert not pace.next_lot(surplus, now=5 + LOT_SECONDS / 2)
    assert pace.next_lot(surplus, now=5 + LOT_SECONDS)


async def test_an_engine_with_an_heir_stops_lot_by_lot_and_the_last_one_at_once(
    twin_rig, monkeypatch
):
    async def shares():
        rows = await twin_rig.sql("engine", "SELECT owner, count(*) FROM leases GROUP BY owner")
        return dict(rows)

    async def are_even():
        return [count for owner, count in (await shares()).items() if owner] == [128, 128]

    await until(are_even)
    monkeypatch.setattr(handover, "_GAMES_IN_A_LOT", 0)
    monkeypatch.setattr(handover, "_FEWEST_SHARDS", 32)
    sent = []
    twin_rig.bus.copies = lambda subject, data: sent.append(subject) or 1
    await twin_rig.stop("engine")
    assert (sent.count(SHARDS_FREED), await shares()) == (128 // 32 + 1, {"": SHARDS})
