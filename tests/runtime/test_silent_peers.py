"""Peers that stop answering and close nothing."""

import asyncio
import contextlib
import json
from signal import Signals

import pytest

from spades_cluster.data_folder import DataFolder
from spades_cluster.nats_server import nats_servers
from spades_proto.stubs import Wallet
from spades_proto.v2.wallet_pb2 import GetPricesRequest
from spades_runtime.bus import nats_bus
from spades_runtime.bus.interface import NoAnswer
from spades_runtime.bus.nats_bus import NatsBus
from spades_runtime.rpc.client import Peer
from spades_runtime.settings import ServiceName, Settings
from tests.runtime.bus.test_bus import listener
from tests.support.tcp_proxy import Tunnel
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@contextlib.asynccontextmanager
async def running_nats(folder, secret, nodes=1):
    folder.mkdir(exist_ok=True)
    servers, url = nats_servers(DataFolder(folder), secret, nodes)
    async with contextlib.AsyncExitStack() as stack:
        for server in servers:
            stack.push_async_callback(server.stop, Signals.SIGKILL)
            await server.start()
        yield servers, url


async def echoes(bus):
    with contextlib.suppress(NoAnswer):
        return await bus.request("echo", b"here", timeout=1) == b"HERE"
    return False


async def test_the_bus_leaves_a_frozen_node_although_it_has_bytes_to_send(tmp_path, monkeypatch):
    monkeypatch.setattr(nats_bus.random, "sample", lambda urls, _: urls)
    async with (
        running_nats(tmp_path, "token", nodes=2) as ([first, _], url),
        NatsBus.connect(Settings.apart(nats_url=url, secret="token"), "test") as bus,
    ):
        await listener(bus, "echo")
        bus.on_reconnect.append((moved := asyncio.Event()).set)
        first.signal(Signals.SIGSTOP)
        while bus.is_connected and not moved.is_set():
            await bus.publish("nowhere", bytes(500_000))
            await asyncio.sleep(0.02)
        await asyncio.wait_for(moved.wait(), 30)
        assert await until(lambda: echoes(bus))


@pytest.mark.parametrize("others", [1, 2])
async def test_buses_meet_on_one_side_when_a_node_has_no_routes(tmp_path, monkeypatch, others):
    monkeypatch.setattr(nats_bus.random, "sample", lambda urls, _: urls)
    async with contextlib.AsyncExitStack() as stack:
        enter = stack.enter_async_context
        _, lone = await enter(running_nats(tmp_path / "lone", "token"))
        _, rest = await enter(running_nats(tmp_path / "rest", "token", nodes=others))
        first, second = [
            await enter(NatsBus.connect(Settings.apart(nats_url=url, secret="token"), "test"))
            for url in (f"{lone},{rest}", f"{rest},{lone}")
        ]
        await listener(first, "echo")
        assert not await echoes(second)
        await until(lambda: echoes(second))
        await until(lambda: first.nodes_apart == second.nodes_apart == 1)
        assert await echoes(second)


async def test_the_bus_follows_its_server_to_the_second_secret(tmp_path):
    async with running_nats(tmp_path, "old") as ([server], url):
        settings = Settings.apart(nats_url=url, secret="old", second_secret="new")
        async with NatsBus.connect(settings, "test") as bus:
            await listener(bus, "echo")
            bus.on_reconnect.append((back := asyncio.Event()).set)
            config = server.command[-1]
            changed = json.loads(config.read_text()) | {"authorization": {"token": "new"}}
            config.write_text(json.dumps(changed, indent=2))
            server.signal(Signals.SIGHUP)
            await asyncio.wait_for(back.wait(), 60)
            assert await until(lambda: echoes(bus))


class StickyTunnel(Tunnel):
    """Once dead, it swallows new connections too, as a frozen process does."""

    async def carry(self, reader, writer):
        if self._dead:
            self._dead.add(writer)
        else:
            await super().carry(reader, writer)


async def test_calls_stop_going_to_a_frozen_instance(rig):
    port = int(rig.settings.wallet_address.rpartition(":")[2])
    tunnel = StickyTunnel(port)
    async with await asyncio.start_server(tunnel.carry, "127.0.0.1") as server:
        both = f"ipv4:127.0.0.1:{port},127.0.0.1:{server.sockets[0].getsockname()[1]}"
        peer = Peer(rig.settings.model_copy(update={"wallet_address": both}), ServiceName.WALLET)
        wallet = Wallet(peer.channel)
        try:
            await wallet.GetPrices(GetPricesRequest())
            await until(lambda: tunnel._alive)
            for _ in range(20):
                await wallet.GetPrices(GetPricesRequest())
            tunnel.go_dead()
            # Those that were sent to it are repeated elsewhere, long before their deadline.
            for _ in range(20):
                assert (await wallet.GetPrices(GetPricesRequest(), timeout=30)).quick_seats
        finally:
            await peer.close()
            tunnel.hang_up()
