from spades_lobby.accounts.steady_clock import SteadyClock
from spades_lobby.app import GUESTS_TIES
from spades_lobby.games import retention
from spades_runtime.clock import DAY_MS
from tests.support.rig import play_out, refused
from tests.support.waiting import SkippableClock, until


async def test_only_guests_who_came_once_and_never_played_go_after_a_month(twin_rig, monkeypatch):
    rig = twin_rig
    monkeypatch.setattr(retention, "ROWS_AT_ONCE", 2)
    passing, returning, member, seated, player, entrant, clubman, friend = (
        everyone
    ) = await rig.guests(8)
    await member.api.send("POST", "/me/account", username="member", password="long enough")
    cup = await member.tournaments.create(
        "Spring", rules={"game": "pairs"}, rounds=1, hands=1, entry=500
    )
    await entrant.tournaments.enter(cup.id)
    await clubman.clubs.join((await member.clubs.found("Regulars")).id)
    await friend.api.send("PUT", f"/me/friends/{member.player.id}")
    await rig.hosted_game([player], hand_limit=1)
    await play_out(player)
    await rig.hosted_game([seated])
    for each in everyone:
        await each.disconnect()
    await rig.sql(
        "lobby", f"UPDATE sessions SET used_ms = used_ms + {2 * DAY_MS} WHERE player_id = :id",
        id=returning.player.id,
    )  # fmt: skip

    async def left_after(days, since_ms=0):
        async with rig.database("lobby") as database:
            now_ms = rig.clock.epoch_ms() + days * DAY_MS
            await retention.clear_guests_who_never_played(
                database, now_ms, GUESTS_TIES, since_ms=since_ms
            )
        ids = {player_id for [player_id] in await rig.sql("lobby", "SELECT id FROM players")}
        return [each for each in everyone if each.player.id in ids]

    assert await left_after(29) == everyone
    upgraded_ms = rig.clock.epoch_ms() + 2 * DAY_MS
    assert await left_after(31, since_ms=upgraded_ms) == everyone
    assert await left_after(31) == [each for each in everyone if each is not passing]


async def test_the_month_is_counted_from_the_first_start_on_a_database_not_the_latest(open_store):
    database, clock = await open_store("lobby"), SkippableClock()
    first = SteadyClock(database, clock)
    await first.save()
    clock.skip(3600)
    await first.save()
    restarted = SteadyClock(database, clock)
    await restarted.save()
    assert 3_600_000 <= restarted.epoch_ms() - restarted.first_ms < 2 * 3_600_000


async def test_a_refused_start_goes_after_a_week(rig):
    host, absentee = await rig.guest(), await rig.guest(connected=False)
    table = await host.host("solo")
    await absentee.sit(table.id)
    with refused("not_connected"):
        await host.fill_and_start(table.id)
    await rig.hosted_game([await rig.guest()])
    await until(lambda: rig.sql("lobby", "SELECT 1 FROM starts WHERE state = 'started'"))
    states = []
    for days in (6, 8):
        async with rig.database("lobby") as database:
            await retention.clear_refused_starts(database, rig.clock.epoch_ms() + days * DAY_MS)
        states.append(sorted(it for [it] in await rig.sql("lobby", "SELECT state FROM starts")))
    assert states == [["aborted", "started"], ["started"]]
