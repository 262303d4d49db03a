"""A name that must go goes from everywhere."""

import itertools

import pytest

from spades_api.server_frames import GameView
from spades_engine.store.games import GameStore
from spades_lobby.games import name_updates, retention
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_runtime.clock import DAY_MS
from tests.lobby.tables.test_hosting import seen
from tests.lobby.tables.test_taking_over import in_the_first_hand
from tests.support.rig import Rig, play_out, refused
from tests.support.tournaments import entered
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


async def names_updated(rig):
    async def is_done():
        return not await rig.sql("lobby", "SELECT 1 FROM name_updates")

    await rig.clock.skip_until(is_done)


async def result_applied(rig, game_id):
    ended = "SELECT 1 FROM starts WHERE game_id = :id AND state = 'ended'"
    await until(lambda: rig.sql("lobby", ended, id=game_id))


async def game_without_a_hand_for(rig, host, late, *, leaves=False):
    game_id = await in_the_first_hand(rig, host, "cutthroat", players=2, hand_limit=1)
    await late.take_over(game_id)
    await late.expect(GameView)
    if leaves:
        await late.forfeit(game_id)
    await play_out(host)
    await result_applied(rig, game_id)
    return game_id


def rename_just_before(monkeypatch, method, rig, player):
    """The engine has been sent the old name by then, and has yet to store it."""
    store = getattr(GameStore, method)

    async def rename_and_store(*arguments):
        await intervene(rig, rename={"player_id": player.player.id, "name": "Polite Person"})
        await store(*arguments)

    monkeypatch.setattr(GameStore, method, rename_and_store)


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


async def test_a_deleted_latecomers_name_leaves_a_game_in_which_they_had_no_hand(twin_rig):
    (late, name), host = await named_guest(twin_rig), await twin_rig.guest()
    game_id = await game_without_a_hand_for(twin_rig, host, late)
    assert await names_shown(host, game_id, 1) == {name}
    await late.api.send("DELETE", "/me")
    await names_updated(twin_rig)
    assert await names_shown(host, game_id, 1) == {"Deleted player"}
    assert not await is_stored(twin_rig, name)


async def test_a_ban_hides_the_name_of_a_latecomer_who_left_days_ago(rig):
    (late, name), host = await named_guest(rig), await rig.guest()
    game_id = await game_without_a_hand_for(rig, host, late, leaves=True)
    async with rig.database("lobby") as database:
        await retention.clear_old_forfeits(database, rig.clock.epoch_ms() + 2 * DAY_MS)
    await intervene(rig, ban={"player_id": late.player.id})
    await names_updated(rig)
    assert await names_shown(host, game_id, 1) == {"Banned player"}
    assert not await is_stored(rig, name)


async def test_a_guest_whom_a_game_names_is_not_cleared_away_beyond_an_operators_reach(rig):
    late, host = await rig.guests(2)
    await game_without_a_hand_for(rig, host, late)
    async with rig.database("lobby") as database:
        await retention.clear_guests_who_never_played(
            database, rig.clock.epoch_ms() + 31 * DAY_MS, ties=[], since_ms=0
        )
    assert await rig.sql("lobby", "SELECT 1 FROM players WHERE id = :id", id=late.player.id)


async def test_a_rename_reaches_a_game_that_the_engine_is_still_creating(rig, monkeypatch):
    (pest, name), other = await named_guest(rig), await rig.guest()
    rename_just_before(monkeypatch, "create", rig, pest)
    await rig.quick_game([pest, other])
    await names_updated(rig)
    assert not await is_stored(rig, name)


async def test_a_rename_reaches_a_latecomer_whom_the_engine_is_still_seating(rig, monkeypatch):
    (late, name), host = await named_guest(rig), await rig.guest()
    game_id = await in_the_first_hand(rig, host)
    rename_just_before(monkeypatch, "seat", rig, late)
    await late.take_over(game_id)
    await late.expect(GameView)
    await names_updated(rig)
    assert not await is_stored(rig, name)


@pytest.mark.parametrize("ending", ["forfeit", "void"])
@pytest.mark.parametrize("origin", ["tournament", "daily"])
async def test_a_name_leaves_a_game_of_any_origin_that_was_cut_short(rig, origin, ending):
    if origin == "tournament":
        event, organiser, players = await entered(rig)
    else:
        players = [await rig.guest()]
    pest, name = players[0], f"Ann {next(_numbers)}"
    await pest.api.send("PATCH", "/me", name=name)
    await (organiser.tournaments.start(event) if origin == "tournament" else pest.start_daily())
    game_id = (await pest.expect(GameView)).game
    if ending == "void":
        await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=game_id))
    else:
        for player in players:
            await until(lambda player=player: player.game)
            await player.forfeit(game_id)
    await result_applied(rig, game_id)
    async with rig.database("lobby") as database:
        await retention.clear_old_forfeits(database, rig.clock.epoch_ms() + 2 * DAY_MS)
    assert await is_stored(rig, name)
    await intervene(rig, ban={"player_id": pest.player.id})
    await names_updated(rig)
    assert not await is_stored(rig, name)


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
    await intervene(rig, ban={"player_id": pest.player.id})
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
