import pytest

from spades_api.client_frames import Browse
from spades_api.server_frames import Over, TableChanged, TableLeft, TablesChanged
from spades_api.tables import Table, TablePage
from spades_proto import subjects
from spades_proto.v2.engine_pb2 import VoidGameRequest
from tests.support.rig import chips_of, play_out, refused
from tests.support.waiting import until

MINUTE = 60


async def seen(client, table):
    return await client.api.call(Table, "GET", f"/tables/{table.id}")


async def is_closed(rig, table):
    return not await rig.sql("lobby", "SELECT 1 FROM hosted_tables WHERE id = :id", id=table.id)


def occupants(table):
    return [seat and ("bot" if seat.player.bot else seat.player.id) for seat in table.seats]


async def test_the_list_shows_public_tables_with_room_filtered_and_paged(rig):
    browser, *hosts = await rig.guests(6)
    await browser.send(Browse(on=True))
    whiz = [await host.host("pairs", mode="whiz", entry=2000) for host in hosts[:3]]
    await hosts[3].host("pairs", mode="whiz", private=True)
    duel = await hosts[4].host("cutthroat", players=2, open_draft=True)
    await browser.expect(TablesChanged)

    async def listed(query):
        return await browser.api.call(TablePage, "GET", f"/tables?{query}")

    first = await listed("mode=whiz&limit=2")
    second = await listed(f"mode=whiz&limit=2&after={first.next}")
    assert (first.tables + second.tables, second.next) == (tuple(reversed(whiz)), None)
    assert whiz[0].setup.terms.payout == 3480
    assert (await listed("mode=whiz&max_entry=500")).tables == ()
    assert (await listed("game=cutthroat&players=2")).tables == (duel,)
    await browser.sit(duel.id)
    assert (await listed("game=cutthroat&players=2")).tables == ()


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"game": "solo", "mode": "whiz"}, "bad_rules"),
        ({"game": "pairs", "nil": False, "blind_nil": True}, "bad_rules"),
        ({"game": "pairs", "target": 10**30}, "bad_rules"),
        ({"game": "pairs", "turn_seconds": 21}, "bad_request"),
        ({"game": "pairs", "entry": 501}, "bad_entry"),
        ({"game": "pairs", "entry": "all_in"}, "bad_entry"),
        ({"game": "pairs", "entry": 500_000}, "not_enough_chips"),
        ({"game": "pairs", "entry": 500, "bot_level": "easy"}, "bad_bot_level"),
    ],
)
async def test_a_table_that_cannot_be_is_refused_with_the_reason(rig, settings, code):
    with refused(code):
        await (await rig.guest()).host(**settings)


async def test_an_invite_code_is_read_as_people_type_it(rig):
    host, friend = await rig.guests(2)
    table = await host.host("pairs", private=True)
    joined = await friend.sit(f"{table.id[:3]}-{table.id[3:]} ".lower(), seat=2)
    assert occupants(joined) == [host.player.id, None, friend.player.id, None]
    assert table.invite_path == f"/t/{table.id}"


async def test_players_choose_and_change_seats_and_all_are_told(rig):
    host, guest = await rig.guests(2)
    table = await host.host("pairs")
    with refused("seat_taken"):
        await guest.sit(table.id, seat=0)
    await guest.sit(table.id)
    moved = await guest.sit(table.id, seat=3)
    while (told := (await host.expect(TableChanged)).table).version < moved.version:
        pass
    assert occupants(told) == [host.player.id, None, None, guest.player.id]


async def test_only_the_host_fills_removes_and_starts(rig):
    host, guest = await rig.guests(2)
    table = await host.host("cutthroat", players=2)
    await guest.sit(table.id)
    for method, path in [("POST", "bots"), ("DELETE", "seats/0"), ("POST", "start")]:
        with refused("not_host", 403):
            await guest.api.send(method, f"/tables/{table.id}/{path}")

    await host.api.send("DELETE", f"/tables/{table.id}/seats/1")
    assert (await guest.expect(TableLeft)).code == "removed"
    with refused("seats_empty"):
        await host.api.send("POST", f"/tables/{table.id}/start")
    await host.api.send("POST", f"/tables/{table.id}/bots")
    assert occupants(await seen(host, table)) == [host.player.id, "bot"]
    await guest.host("solo")


async def test_the_role_passes_on_when_the_host_leaves_and_the_last_out_closes_the_table(rig):
    host, heir = await rig.guests(2)
    table = await host.host("pairs", entry=500)
    await heir.sit(table.id)
    await host.api.send("DELETE", f"/tables/{table.id}/seats/mine")
    assert (await seen(heir, table)).host == heir.player.id
    await heir.api.send("POST", f"/tables/{table.id}/bots")
    await heir.api.send("DELETE", f"/tables/{table.id}/seats/mine")
    assert await is_closed(rig, table)
    assert await chips_of(host, heir) == [100_000, 100_000]


async def test_a_host_who_switches_apps_keeps_the_table_for_ten_minutes(rig):
    host, friend = await rig.guests(2)
    table = await host.host("pairs")
    await host.disconnect()
    await until(lambda: _is_absent(friend, table, seat=0))
    rig.clock.skip(9 * MINUTE)
    await friend.sit(table.id)
    await friend.disconnect()
    await until(lambda: _is_absent(friend, table, seat=1))
    assert (await seen(friend, table)).host == host.player.id
    rig.clock.skip(10 * MINUTE)
    assert await until(lambda: is_closed(rig, table))


async def _is_absent(client, table, seat):
    return not (await seen(client, table)).seats[seat].connected


async def test_nobody_pays_for_a_game_that_they_would_not_see(rig):
    host, absentee = await rig.guest(), await rig.guest(connected=False)
    table = await host.host("pairs", entry=500)
    await absentee.sit(table.id)
    with refused("not_connected") as refusal:
        await host.fill_and_start(table.id)
    assert absentee.player.name in str(refusal.value)
    assert await chips_of(host, absentee) == [100_000, 100_000]
    assert (await absentee.connect()).table.id == table.id
    assert (await host.fill_and_start(table.id)).state == "playing"


async def test_a_table_plays_again_once_each_human_has_agreed_to_the_entry(rig):
    host, guest = players = await rig.guests(2)
    table_id = (await rig.hosted_game(players, entry=500, hand_limit=1)).table
    first = await play_out(*players)
    await host.sit(table_id)
    with refused("not_agreed"):
        await host.fill_and_start(table_id)
    await guest.sit(table_id)
    await host.fill_and_start(table_id)
    second = await play_out(*players)
    won = [first.payouts[seat] + second.payouts[seat] for seat in (0, 1)]
    assert await chips_of(*players) == [99_000 + chips for chips in won]


async def test_a_seat_kept_after_a_game_binds_nobody_and_lapses(rig):
    host, guest = players = await rig.guests(2)
    table_id = (await rig.hosted_game(players, hand_limit=1)).table
    await play_out(*players)
    table = await guest.sit(table_id)
    await rig.hosted_game([host])
    rig.clock.skip(MINUTE)
    while (told := (await guest.expect(TableChanged)).table).version <= table.version:
        pass
    assert (told.host, told.seats[0]) == (guest.player.id, None)


async def test_one_who_has_sat_down_elsewhere_hears_no_more_of_the_last_table(rig):
    host, guest = players = await rig.guests(2)
    view = await rig.hosted_game(players)
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=view.game))
    await guest.expect(Over)
    new = await guest.host("solo")
    await host.sit(view.table)
    await guest.api.send("POST", f"/tables/{new.id}/bots")
    while (await guest.expect(TableChanged)).table.id != new.id:
        pass
    assert (await guest.expect(TableChanged)).table.id == new.id


async def test_a_player_whose_gateway_does_not_answer_is_the_one_in_the_way(rig):
    host, silent = await rig.guest(), await rig.guest(connected=False)
    table = await host.host("solo")
    await silent.sit(table.id)
    frozen_gateway = await rig.bus.tap(subjects.player_messages(silent.player.id), lambda _: None)
    with refused("not_connected") as refusal:
        await host.fill_and_start(table.id)
    assert silent.player.name in str(refusal.value)
    await frozen_gateway.unsubscribe()


async def test_a_top_up_is_not_for_a_player_at_a_table(rig):
    player = await rig.guest(chips=7)
    table = await player.host("solo")
    with refused("seated"):
        await player.api.send("POST", "/wallet/top-up")
    await player.api.send("DELETE", f"/tables/{table.id}/seats/mine")
    await player.api.send("POST", "/wallet/top-up")
    assert await chips_of(player) == [10_000]


async def test_someone_whom_the_host_removes_stays_out_of_that_table(rig):
    host, pest = await rig.guests(2)
    table = await host.host("solo")
    await pest.sit(table.id)
    await host.api.send("DELETE", f"/tables/{table.id}/seats/1")
    with refused("removed", 403):
        await pest.sit(table.id)
    await pest.sit((await (await rig.guest()).host("solo")).id)


async def seconds_until_host(rig, player, table):
    async def is_host():
        return (await seen(player, table)).host == player.player.id

    return await rig.clock.skip_until(is_host, step=0.25, seconds=120)


async def test_an_idle_host_of_a_full_table_gives_way_after_a_minute(rig):
    host, guest = await rig.guests(2)
    table = await host.host("cutthroat", players=2)
    await guest.sit(table.id)
    assert MINUTE <= await seconds_until_host(rig, guest, table) < 9 * MINUTE
    assert (await guest.fill_and_start(table.id)).state == "playing"


async def test_a_kept_seats_minute_is_told_from_when_another_player_agrees(rig):
    host, guest = players = await rig.guests(2)
    table_id = (await rig.hosted_game(players, hand_limit=1)).table
    await play_out(*players)
    table = await guest.sit(table_id)
    assert [seat.kept_left_ms for seat in table.seats[:2]] == [60_000, None]
    rig.clock.skip(20)
    assert 30_000 < (await seen(host, table)).seats[0].kept_left_ms <= 40_000
