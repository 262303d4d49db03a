"""An instance that loses the bus while its twin keeps it."""

import asyncio
import contextlib

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from spades_api.server_frames import CloseCode, GameView
from spades_runtime.listen_socket import listen
from spades_runtime.settings import ServiceName
from tests.gateway.bare_socket import bare_socket, close_code, say
from tests.support.rig import Rig, play_out
from tests.support.waiting import until


def shards_of(engine):
    return engine.registry.get_sample_value("spades_shards")


async def test_an_engine_that_cannot_hear_gives_up_its_games_and_later_takes_its_share(twin_rig):
    deaf, twin = twin_rig.services["engine"]
    await until(lambda: shards_of(deaf) == shards_of(twin) == 128)
    players = await twin_rig.guests(6)
    for player in players:
        await twin_rig.hosted_game([player], hand_limit=1)
    deaf.bus.cut()
    assert shards_of(deaf) == 0
    await until(lambda: shards_of(twin) == 256)
    await asyncio.gather(*map(play_out, players))
    deaf.bus.mend()
    assert await until(lambda: shards_of(deaf) == 128)


async def test_the_only_engine_keeps_its_games_while_the_bus_is_down(rig):
    [engine], player = rig.services["engine"], await rig.guest()
    await rig.hosted_game([player], hand_limit=1)
    takeovers = engine.registry.get_sample_value("spades_shard_takeovers_total")
    [[renewed_ms]] = await rig.sql("engine", "SELECT max(alive_until_ms) FROM instances")
    engine.bus.cut()
    later = "SELECT 1 FROM instances WHERE alive_until_ms > :ms + 1500"
    await until(lambda: rig.sql("engine", later, ms=renewed_ms))
    engine.bus.mend()
    await play_out(player)
    assert engine.registry.get_sample_value("spades_shard_takeovers_total") == takeovers


async def test_a_gateway_that_alone_has_lost_the_bus_is_unready_and_sends_players_away(twin_rig):
    gateway, _ = twin_rig.services["gateway"]
    hello = {"type": "hello", "token": (await twin_rig.guest(connected=False)).token}
    async with bare_socket(twin_rig) as socket, httpx.AsyncClient() as http:
        await say(socket, hello)
        gateway.bus.cut()
        assert await close_code(socket) == CloseCode.TRY_LATER
        probes = [(await http.get(f"{url}/readyz")).status_code for url in twin_rig.urls]
    assert probes == [503, 200]
    async with bare_socket(twin_rig) as socket:
        assert await close_code(socket) == CloseCode.TRY_LATER
    gateway.bus.mend()
    assert await until(lambda: is_welcomed(twin_rig, hello))


@pytest.mark.slow
async def test_a_gateway_that_is_cut_off_leaves_the_shared_port_to_its_twin(tmp_path):
    with listen("127.0.0.1", 0, "--port") as shared:
        url = f"http://127.0.0.1:{shared.getsockname()[1]}/readyz"
        async with Rig(f"sqlite:///{tmp_path}", listen_fd=shared.fileno()) as rig:
            [gateway] = rig.services["gateway"]

            async def is_accepted():
                with contextlib.suppress(httpx.TimeoutException):
                    async with httpx.AsyncClient(timeout=1) as http:
                        return bool(await http.get(url))
                return False

            async def is_left_waiting():
                return not await is_accepted()

            await until(is_accepted)
            gateway.bus.cut()
            await until(is_left_waiting)
            gateway.bus.mend()
            assert await until(is_accepted)


async def is_welcomed(rig, hello):
    async with bare_socket(rig) as socket:
        with contextlib.suppress(ConnectionClosed):
            return (await say(socket, hello))["type"] == "welcome"
    return False


async def test_when_everyone_has_lost_the_bus_the_sockets_stay(rig):
    player = await rig.guest()
    await rig.hosted_game([player], hand_limit=1)
    links = [rig.services[name][0].bus for name in (ServiceName.LOBBY, ServiceName.GATEWAY)]
    for link in links:
        link.cut()
    heard = []
    player.link.on_text = heard.append
    await until(lambda: b"".join(heard).count(b"heartbeat") > 1)
    for link in links:
        link.mend()
    await player.expect(GameView)
    assert b"welcome" not in b"".join(heard)


async def test_calls_pass_over_an_instance_that_says_it_is_unhealthy(twin_rig):
    deaf, twin = twin_rig.services["lobby"]
    player = await twin_rig.guest()
    labels = {"method": "GetMe", "status": "OK"}

    async def calls_taken():
        count = lambda it: it.registry.get_sample_value("spades_rpc_seconds_count", labels) or 0  # noqa: E731
        before = [count(deaf), count(twin)]
        for _ in range(6):
            await player.me()
        return [count(deaf) - before[0], count(twin) - before[1]]

    async def are_shared(*shares):
        return await calls_taken() == [*shares]

    await until(lambda: are_shared(3, 3))
    deaf.bus.cut()
    await until(lambda: are_shared(0, 6))
    twin.bus.cut()
    assert await until(lambda: are_shared(3, 3))
