"""A name that must go goes from everywhere."""

import itertools

import pytest

from spades_api.server_frames import GameView
from spades_lobby.games import name_updates
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from tests.lobby.tables.test_hosting import seen
from tests.support.rig import Rig, play_out, refused
from tests.support.waiting import until

_numbers = itertools.count(7_000_001)  # Not at random, since some numbers are refused as abuse.


async def named_guest(rig):
    player, name = await rig.guest(), f"Ann {next(_numbers)}"
    await player.api.send("PATCH", "/me", name=name)
    return player, name


async def duel(rig, players):
    view = await rig.hosted_game(players, "cutthroat", players=2, hand_limit=1)
    await play_out(*players)
    return view


async def names_shown(reader, game_id, seat):
    return {
        (await reader.record(game_id)).names[seat],
        (await reader.replay(game_id)).players[seat].name,
        (await reader.past_games()).games[0].players[seat].name,
    }


async def is_stored(rig, name):
    places = [("lobby", "starts"), ("lobby", "hosted_tables"), ("engine", "games")]
    rows = [await rig.sql(service, f"SELECT * FROM {table}") for service, table in places]
    return name in str(rows)


async def intervene(rig, **change):
    await rig.stubs.moderation.TakeAction(
        TakeActionRequest(operator="olive", reason="Why", **change)
    )


async def test_a_deleted_players_name_leaves_finished_games_and_the_kept_chair(twin_rig):
    (leaver, name), stayer = await named_guest(twin_rig), await twin_rig.guest()
    view = await duel(twin_rig, [leaver, stayer])
    for _ in range(2):  # So that both engines have the game in their cache.
        assert await names_shown(stayer, view.game, 0) == {name}
    await leaver.api.send("DELETE", "/me")

    async def is_gone():
        return not await is_stored(twin_rig, name)

    await until(is_gone)
    for _ in range(2):
        assert await names_shown(stayer, view.game, 0) == {"Deleted player"}
    table = await stayer.sit(view.table)
    assert (table.seats[0], table.host) == (None, stayer.player.id)


async def test_a_deleted_players_name_leaves_a_running_game_without_refilling_its_clock(rig):
    (leaver, _), stayer = await named_guest(rig), await rig.guest()
    view = await rig.hosted_game([leaver, stayer], "cutthroat", players=2)
    await leaver.forfeit(view.game)
    await until(lambda: stayer.is_to_act)
    rig.clock.skip(5)
    await leaver.api.send("DELETE", "/me")
    while (view := await stayer.expect(GameView)).seats[0].player.name != "Deleted player":
        pass
    assert view.clock.left_ms <= 10_000


async def test_a_start_that_came_to_nothing_keeps_no_name(rig):
    (host, name), absentee = await named_guest(rig), await rig.guest(connected=False)
    table = await host.host("cutthroat", players=2)
    await absentee.sit(table.id)
    with refused("not_connected"):
        await host.fill_and_start(table.id)
    await host.api.send("DELETE", f"/tables/{table.id}/seats/mine")
    assert not await is_stored(rig, name)


async def test_a_long_history_is_cleared_although_the_engine_was_down(rig, monkeypatch):
    monkeypatch.setattr(name_updates, "GAMES_IN_A_PAGE", 2)
    (leaver, name), stayer = await named_guest(rig), await rig.guest()
    for _ in range(3):
        await duel(rig, [stayer, leaver])
    await rig.stop("engine")
    await leaver.api.send("DELETE", "/me")
    assert await is_stored(rig, name)
    await rig.start("engine")
    rig.clock.skip(60)

    async def is_done():
        return not await rig.sql("lobby", "SELECT 1 FROM name_updates")

    await until(is_done)
    assert not await is_stored(rig, name)


async def test_a_ban_hides_the_name_until_it_is_lifted(rig):
    (pest, name), other = await named_guest(rig), await rig.guest()
    game_id = (await duel(rig, [pest, other])).game
    await intervene(rig, ban_player_id=pest.player.id)
    assert name.encode() not in await other.api.send("GET", f"/players/{pest.player.id}")
    assert await names_shown(other, game_id, 0) == {"Banned player"}
    await intervene(rig, unban_player_id=pest.player.id)
    assert await names_shown(other, game_id, 0) == {name}


async def test_an_operators_rename_reaches_past_games_a_chair_and_a_waiting_ticket(rig):
    (pest, name), other = await named_guest(rig), await rig.guest()
    game_id = (await duel(rig, [pest, other])).game
    table = await pest.host("solo")
    await intervene(rig, rename={"player_id": pest.player.id, "name": " Polite  Person "})
    assert await names_shown(other, game_id, 0) == {"Polite Person"}
    assert (await seen(other, table)).seats[0].player.name == "Polite Person"
    assert not await is_stored(rig, name)

    await pest.api.send("DELETE", f"/tables/{table.id}/seats/mine")
    await pest.queue("solo-5k")
    await intervene(rig, rename={"player_id": pest.player.id})
    rig.fill_queues()
    await until(lambda: pest.game)
    assert pest.game.seats[0].player.name == (await pest.me()).player.name != "Polite Person"


async def test_two_players_with_one_name_are_told_apart_at_any_table(rig):
    first, second = players = await rig.guests(2)
    for player, name in zip(players, ("Ann", "ann"), strict=True):
        await player.api.send("PATCH", "/me", name=name)
    table = await first.host("solo")
    await first.sit(table.id, seat=2)
    await second.sit(table.id)
    seats = (await first.sit(table.id, seat=3)).seats
    assert [seat and seat.player.name for seat in seats] == ["2·ann", None, None, "Ann"]
    for player in players:
        await player.api.send("DELETE", f"/tables/{table.id}/seats/mine")
    view = await rig.quick_game(players)
    assert len({seat.player.name.lower() for seat in view.seats}) == 2


@pytest.mark.slow
async def test_the_operators_words_are_refused_as_the_built_in_ones_are(tmp_path):
    words = tmp_path / "words.txt"
    words.write_bytes("# Ours\r\nRival Club\r\n".encode("utf-8-sig"))
    async with Rig(f"sqlite:///{tmp_path}", blocked_words_file=words) as rig:
        player = await rig.guest()
        for name in ("rival club", "Fuck You"):
            with refused("bad_name", 422):
                await player.api.send("PATCH", "/me", name=name)
