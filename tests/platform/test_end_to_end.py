"""The `spades` command, in processes of its own, played over real sockets."""

import asyncio
import contextlib
import json
import sqlite3

import psutil
import pytest

from spades_api.players import Session
from spades_api.server_frames import GameView, Welcome
from spades_client import Client
from spades_cluster.ports_and_urls import free_port
from spades_lab.chaos.checks.visible_cards import cards_named
from spades_rules import replay
from tests.support.economy_files import one_hand_economy
from tests.support.processes import ClusterUp, Up, spades
from tests.support.rig import chips_of, play_out, play_until, refused, start_table
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture
async def guests():
    async with contextlib.AsyncExitStack() as stack:

        async def connected(url, count):
            return [await stack.enter_async_context(await Client.guest(url)) for _ in range(count)]

        yield connected


async def quick_game(queue, players):
    await asyncio.gather(*(player.queue(queue) for player in players))
    views = [await player.expect(GameView) for player in players]
    assert len({view.game for view in views}) == 1
    return [view.view.seat for view in views]


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("way", [Up, ClusterUp])
async def test_quick_seats_pay_exactly_as_the_table_says(tmp_path, guests, way):
    async with way(tmp_path / "data", SPADES_FILL_AFTER_SECONDS="4") as platform:
        alone, *four = await guests(platform.url, 5)
        [own_seat], seats = await asyncio.gather(
            quick_game("solo-5k", [alone]), quick_game("pairs-6k", four)
        )
        solo, pairs = await asyncio.gather(play_out(alone), play_out(*four))

        game = replay(await alone.record(pairs.game))
        assert (max(game.standing.scores) >= 300, game.winners) == (True, pairs.winners)
        assert await chips_of(*four) == [104_800 if it in pairs.winners else 94_000 for it in seats]
        assert await chips_of(alone) == [113_000 if own_seat in solo.winners else 95_000]
        assert (await spades("audit", "--data", platform.data))[0] == 0

        children = psutil.Process(platform.process.pid).children(recursive=True)
        assert await platform.stop() == 0
    assert all(map(is_gone, children))

    logs = [platform.log] if way is Up else (platform.data / "logs").glob("[bwegml]*.log")
    text = "".join(log.read_text() for log in logs)
    lines = [json.loads(line) for line in text.splitlines()]
    assert [line for line in lines if line["level"] == "error"] == []
    assert {line["service"] for line in lines if line.get("game") == pairs.game} >= {
        "lobby",
        "engine",
        "wallet",
    }
    assert not cards_named(text.encode())
    assert alone.token not in text


async def test_after_kill_9_in_mid_trick_the_game_goes_on_from_the_same_card(tmp_path, guests):
    economy = str(one_hand_economy(tmp_path / "economy.toml"))
    waiting = {"SPADES_FILL_AFTER_SECONDS": "60", "SPADES_ECONOMY_FILE": economy}
    async with Up(tmp_path / "data", **waiting) as platform:
        players = await guests(platform.url, 4)
        seats = await quick_game("pairs-6k", players)
        await play_until(players, lambda it: it.game.view.tricks and len(it.game.view.trick) == 2)
        before = [player.game.view for player in players]
        await platform.kill()
        await platform.start()

        await asyncio.gather(*(player.expect(Welcome) for player in players))
        assert [(await player.expect(GameView)).view for player in players] == before
        over = await play_out(*players)
        prize = 21_600 // len(over.winners)
        paid = [94_000 + prize * (seat in over.winners) for seat in seats]
        assert await chips_of(*players) == paid

        await platform.kill()
        await platform.start()
        assert await chips_of(*players) == paid


async def test_the_audit_exits_non_zero_and_says_what_is_off(tmp_path, guests):
    async with Up(tmp_path / "data") as platform:
        [player] = await guests(platform.url, 1)
        await player.balance()
        with contextlib.closing(sqlite3.connect(platform.data / "sqlite/wallet.sqlite")) as wallet:
            wallet.execute("UPDATE accounts SET chips = chips + 7")
            wallet.execute("INSERT INTO escrows VALUES ('ghost', 'held', 0, '', '', '', NULL)")
            wallet.commit()
        code, out, _ = await spades("audit", "--data", platform.data)
        assert code == 1
        assert f"Account {player.player.id} differs from its postings by 7 chips" in out
        assert "The escrow of ghost is open" in out

        code, _, errors = await spades("up", "--port", free_port(), "--data", platform.data)
        assert (code, errors) == (1, f"{platform.data} is in use; choose another with --data.\n")


async def test_two_clusters_run_side_by_side_and_die_with_their_command(
    tmp_path, guests, new_postgres_database, nats
):
    borrowed = {f"SPADES_{key.upper()}": value for key, value in nats[1].items()}
    borrowed["SPADES_DATABASE_URL"] = await new_postgres_database()
    async with (
        ClusterUp(tmp_path / "one", "--bot-workers", "0") as own,
        ClusterUp(
            tmp_path / "two", "--bot-workers", "0", "--engines", "2", **borrowed
        ) as borrowing,
    ):
        assert "postgres" in own.platform_file["pids"]
        assert {"postgres", "nats-1", "engine-2"} & borrowing.platform_file["pids"].keys() == {
            "engine-2"
        }
        for platform in (own, borrowing):
            [player] = await guests(platform.url, 1)
            await start_table(player, (await player.host("solo", hand_limit=1)).id)
            assert (await play_out(player)).winners
        with refused("signed_out"):
            async with Client(own.url, Session(player.token, player.player)):
                pass

        children = psutil.Process(own.process.pid).children(recursive=True)
        await own.kill()
        assert await until(lambda: all(map(is_gone, children)))
