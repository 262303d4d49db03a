import asyncio
import json

import httpx
import pytest

from spades_api.client_frames import PauseGame, ResumeGame
from spades_api.server_frames import Over, TicketClosed
from spades_api.wallet import Statement
from spades_client import Client
from spades_runtime.settings import SERVICES_WITH_DATA
from tests.support.processes import spades
from tests.support.rig import chips_of, pause, play_out, refused

pytestmark = pytest.mark.slow


@pytest.fixture
def admin(rig, tmp_path):
    variables = {
        f"SPADES_{it.upper()}_ADDRESS": rig.settings.address_of(it) for it in SERVICES_WITH_DATA
    }
    variables |= {"SPADES_SECRET": rig.settings.required("secret"), "SPADES_OPERATOR": "olive"}

    async def run(*arguments, exits=0):
        code, out, errors = await spades("admin", *arguments, cwd=tmp_path, **variables)
        assert code == exits, errors
        return out + errors

    return run


async def paused_game(rig, player):
    """A command can take longer than a turn to start, and the game would play itself out."""
    view = await rig.hosted_game([player], entry=500, private=True)
    await pause(player)
    return view


async def test_a_player_a_game_and_a_table_can_be_looked_up(rig, admin):
    player = await rig.guest()
    await player.api.send("PATCH", "/me", name="[bold]Zoë")
    view = await paused_game(rig, player)
    found, game, table = await asyncio.gather(
        admin("player", "[bold]Zoë", "--json"), admin("game", view.game), admin("table", view.table)
    )
    assert json.loads(found).items() >= {"chips": 99_500, "game": view.game}.items()
    assert "live" in game
    assert f"[bold]Zoë ({player.player.id})" in table


async def test_a_report_stays_text_in_the_terminal_and_can_be_closed(rig, admin):
    player, other = await rig.guests(2)
    about = other.player.id
    await player.api.send(
        "POST", "/reports", category="player", note="\x1b[2J\nFAKE", about_player=about
    )
    [line] = (await admin("reports")).splitlines()
    assert line.endswith(rf"player  from {player.player.id}  about {about}  \x1b[2J\nFAKE")
    await admin("close-report", line.split()[0], "--reason", "Fixed")
    assert await admin("reports") == "No reports.\n"
    [report] = json.loads(await admin("reports", "--all", "--json"))["reports"]
    assert (report["note"], report["turn"], report["closed_ms"] > 0) == (
        "\x1b[2J\nFAKE",
        None,
        True,
    )


async def test_a_player_can_be_renamed_but_only_to_a_name_that_is_allowed(rig, admin):
    player = await rig.guest()
    await admin("rename", player.player.id, "Polite Person", "--reason", "Rude")
    assert "bot" in await admin("rename", "Polite Person", "Maple Bot", "--reason", "Oops", exits=1)
    assert (await player.me()).player.name == "Polite Person"


async def test_a_grant_and_a_void_move_chips_and_leave_a_trace(rig, admin):
    player = await rig.guest()
    game_id = (await paused_game(rig, player)).game
    await admin("grant", player.player.id, 250, "--reason", "Sorry for the wait")
    await admin("void", game_id, "--reason", "Stuck")
    assert "no such game" in await admin("void", "nonsense", "--reason", "Typo", exits=1)

    assert (await player.expect(Over)).void
    assert await chips_of(player) == [100_250]
    statement = await player.api.call(Statement, "GET", "/wallet/statement")
    assert statement.lines[1].description == "From the house: Sorry for the wait"
    typo, void, grant, *_ = (await admin("trace")).splitlines()
    assert typo.endswith("[no_such_game]  Typo")
    assert f"void {game_id}  [done]  Stuck" in void
    assert "olive@" in grant
    assert f"grant {player.player.id} 250" in grant


async def test_a_ban_shuts_a_player_out_until_it_is_lifted(rig, admin):
    player = await rig.guest()
    await admin("ban", player.player.id, "--reason", "Abuse")
    with refused("banned"):
        await player.next_frame()
    with refused("banned", 403):
        await player.me()
    await admin("unban", player.player.id, "--reason", "Appeal")
    assert await chips_of(player) == [100_000]


async def test_a_reset_gives_a_new_password_that_is_not_in_the_trace(rig, admin):
    player = await rig.guest()
    await player.api.send("POST", "/me/account", username="Forgetful", password="long forgotten")
    password = (await admin("reset-password", "forgetful", "--reason", "Asked")).split()[-1]
    with refused("signed_out"):
        await player.me()
    again = await rig.adopt(await Client.sign_in(rig.url, "Forgetful", password))
    assert again.player.id == player.player.id
    assert password not in str(await rig.sql("lobby", "SELECT * FROM traces"))


async def test_maintenance_stops_new_games_and_lets_running_ones_finish(rig, admin):
    playing, waiting, host = await rig.guests(3)
    await rig.hosted_game([playing], hand_limit=1, private=True)
    await playing.send(PauseGame(playing.game.id))
    await waiting.queue("solo-5k")
    table = await host.host("solo")
    await admin("stop-new-games", "--reason", "back at noon")

    await playing.send(ResumeGame(playing.game.id))
    await play_out(playing)
    rig.fill_queues()
    assert (await waiting.expect(TicketClosed)).code == "maintenance"
    with refused("maintenance", 503):
        await waiting.queue("solo-5k")
    with refused("maintenance", 503):
        await host.fill_and_start(table.id)
    [gateway], labels = rig.services["gateway"], {"route": "start_game", "status": "stopped"}
    assert gateway.registry.get_sample_value("spades_http_seconds_count", labels) == 1
    async with httpx.AsyncClient() as http:
        status = await http.get(f"{rig.url}/api/v1/status")
    assert (status.status_code, status.json()["message"][-12:]) == (503, "back at noon")

    await admin("allow-new-games")
    assert (await host.fill_and_start(table.id)).state == "playing"


async def test_a_role_is_given_listed_and_taken_away(rig, admin):
    player = await rig.guest()
    await player.api.send("POST", "/me/account", username="Trusty", password="a long password")
    await admin("set-role", "trusty", "Moderator", "--reason", "Volunteered")
    assert (await player.me()).role == "moderator"
    staff, found, overview, suspects = await asyncio.gather(
        admin("staff"), admin("search", "rust"), admin("overview"), admin("suspects")
    )
    assert f"({player.player.id})  username Trusty  moderator" in staff
    assert player.player.id in found
    assert "shards 256" in overview
    assert suspects == "No suspects.\n"
    await admin("set-role", "trusty", "none", "--reason", "Retired")
    assert (await player.me()).role is None
