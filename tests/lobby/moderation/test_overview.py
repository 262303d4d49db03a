from structlog.contextvars import merge_contextvars
from structlog.testing import capture_logs

from spades_runtime.settings import ServiceName
from tests.support.rig import pause, play_out
from tests.support.staff import act, look_up, new_staff
from tests.support.waiting import until


async def overview_once(operator, condition):
    async def read():
        overview = await look_up(operator, "/overview")
        return condition(overview) and overview

    return await until(read)


def total(overview, figure):
    return sum(it[figure] or 0 for it in overview["instances"])


async def test_it_counts_players_games_and_shards_over_every_instance(twin_rig):
    operator, (ann, bo, cy) = await new_staff(twin_rig, "operator"), await twin_rig.guests(3)
    await twin_rig.hosted_game([ann], private=True)
    await pause(ann)
    await bo.host("pairs")
    await cy.queue("solo-5k")
    overview = await overview_once(
        operator,
        lambda it: (
            (len(it["instances"]), total(it, "shards"), it["queueing"]) == (10, 256, 1)
            and it["last_audit"]
        ),
    )
    figures = "players", "accounts", "joined_today", "seated", "open_tables"
    assert [overview[it] for it in figures] == [4, 1, 4, 2, 1]
    assert (total(overview, "sockets"), total(overview, "games")) == (4, 1)
    assert (overview["stuck"], overview["last_audit"]["faults"]) == ([], 0)
    await overview_once(operator, lambda it: it["down"] == ["bots"])


async def test_a_result_that_the_wallet_has_missed_is_stuck_until_it_is_back(rig):
    operator, ann = await new_staff(rig, "operator"), await rig.guest()
    game = (await rig.hosted_game([ann], private=True, entry=500, hand_limit=1)).game
    await rig.stop(ServiceName.WALLET)
    await play_out(ann)
    rig.clock.skip(31)
    overview = await overview_once(
        operator, lambda it: it["stuck"] == [{"kind": "payout", "id": game}]
    )
    assert ("wallet" in overview["down"], overview["last_audit"]) == (True, None)
    await rig.start(ServiceName.WALLET)
    await overview_once(operator, lambda it: not it["stuck"])


async def test_a_result_that_the_lobby_fails_on_is_stuck_and_logged_with_its_game(rig, monkeypatch):
    def fail(*_):
        raise ValueError("A bug.")

    operator, ann = await new_staff(rig, "operator"), await rig.guest()
    game = (await rig.hosted_game([ann], private=True, hand_limit=1)).game
    with monkeypatch.context() as patch, capture_logs([merge_contextvars]) as lines:
        patch.setattr("spades_lobby.games.result_handler.record_games", fail)
        await play_out(ann)
        rig.clock.skip(31)
        await overview_once(operator, lambda it: it["stuck"] == [{"kind": "result", "id": game}])
    failures = {(it["job"], it["game"], it["error"]) for it in lines if it["event"] == "job_failed"}
    assert failures == {("results.lobby", game, "ValueError")}
    await overview_once(operator, lambda it: not it["stuck"])


async def test_a_game_that_was_set_aside_is_stuck_until_it_is_voided(rig):
    operator, ann = await new_staff(rig, "operator"), await rig.guest()
    game = (await rig.hosted_game([ann], private=True)).game
    await rig.stop(ServiceName.ENGINE)
    assert "engine" in (await look_up(operator, "/overview"))["down"]
    await rig.sql("engine", "UPDATE games SET format = 99 WHERE id = :id", id=game)
    await rig.start(ServiceName.ENGINE)
    await overview_once(operator, lambda it: it["stuck"] == [{"kind": "set_aside", "id": game}])
    await act(operator, f"/games/{game}/void")
    await overview_once(operator, lambda it: not it["stuck"])


async def test_only_a_start_that_has_waited_long_is_stuck(rig):
    operator, ann = await new_staff(rig, "operator"), await rig.guest()
    game = (await rig.hosted_game([ann], private=True)).game
    await pause(ann)
    held = "UPDATE starts SET state = :state, resume_ms = :resume_ms WHERE game_id = :id"
    await rig.sql("lobby", held, state="held", resume_ms=2**60, id=game)
    await rig.sql("lobby", "UPDATE starts SET claimed_ms = claimed_ms + 200000")
    assert (await look_up(operator, "/overview"))["stuck"] == []
    await rig.sql("lobby", "UPDATE starts SET claimed_ms = claimed_ms - 231000")
    assert (await look_up(operator, "/overview"))["stuck"] == [{"kind": "start", "id": game}]
    await rig.sql("lobby", held, state="started", resume_ms=None, id=game)
