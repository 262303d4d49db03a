from spades_engine.ownership import handover_pacing
from spades_engine.ownership.handover_pacing import BATCH_SECONDS, HandoverPacer
from spades_proto.subjects import SHARDS, SHARDS_FREED
from tests.support.waiting import until


def batches_of(games_by_shard):
    pacer, batches = HandoverPacer(), []
    while games_by_shard:
        batches.append(pacer.next_batch(games_by_shard, now=len(batches)))
        games_by_shard = {
            it: games for it, games in games_by_shard.items() if it not in batches[-1]
        }
    return batches


def test_a_quiet_engine_gives_everything_away_at_once():
    assert batches_of(dict.fromkeys(range(SHARDS), 0) | {3: 2, 200: 9}) == [list(range(SHARDS))]


def test_a_busy_engine_gives_away_sixteen_games_at_a_time():
    assert [len(batch) for batch in batches_of(dict.fromkeys(range(40), 1))] == [16, 16, 8]


def test_the_fullest_engines_waits_add_up_to_under_seven_seconds():
    batches = batches_of(dict.fromkeys(range(SHARDS), 100))
    assert [shard for batch in batches for shard in batch] == list(range(SHARDS))
    assert len(batches) * BATCH_SECONDS < 7


def test_the_new_owner_has_time_to_replay_one_batch_before_it_gets_the_next():
    pacer, surplus = HandoverPacer(), dict.fromkeys(range(40), 1)
    assert pacer.next_batch(surplus, now=5)
    assert not pacer.next_batch(surplus, now=5 + BATCH_SECONDS / 2)
    assert pacer.next_batch(surplus, now=5 + BATCH_SECONDS)


async def test_an_engine_with_a_peer_stops_batch_by_batch_and_the_last_one_at_once(
    twin_rig, monkeypatch
):
    async def shares():
        rows = await twin_rig.sql("engine", "SELECT owner, count(*) FROM leases GROUP BY owner")
        return dict(rows)

    async def are_even():
        return [count for owner, count in (await shares()).items() if owner] == [128, 128]

    await until(are_even)
    monkeypatch.setattr(handover_pacing, "_GAMES_IN_A_BATCH", 0)
    monkeypatch.setattr(handover_pacing, "_MIN_SHARDS_IN_A_BATCH", 32)
    sent = []
    twin_rig.bus.copies = lambda subject, data: sent.append(subject) or 1
    await twin_rig.stop("engine")
    assert (sent.count(SHARDS_FREED), await shares()) == (128 // 32 + 1, {"": SHARDS})
