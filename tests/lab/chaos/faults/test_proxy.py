"""A broken link delays what real TCP would delay, and loses nothing."""

import asyncio
import contextlib
import random
import time

import pytest

from spades_cluster.ports_and_urls import free_port
from spades_lab.chaos.faults.links import Links
from spades_lab.chaos.faults.proxy import HOST, Link
from spades_runtime.settings import ServiceName
from tests.support.waiting import until


class TargetServer:
    """A server that hands each connection to the test."""

    def __init__(self, stack):
        self._stack, self.arrivals, self.port = stack, asyncio.Queue(), free_port()

    async def start(self):
        server = await asyncio.start_server(self._arrive, HOST, self.port)
        self._stack.callback(server.close)

    def _arrive(self, reader, writer):
        self._stack.callback(writer.close)
        self.arrivals.put_nowait((reader, writer))

    async def link(self):
        link, port = Link(), free_port()
        self._stack.callback((await link.listen(port, self.port)).close)
        self._stack.callback(link.change)
        return link, port

    async def dial(self, port):
        reader, writer = await asyncio.open_connection(HOST, port)
        self._stack.callback(writer.close)
        return reader, writer

    async def connect(self, port):
        return await self.dial(port), await self.arrivals.get()

    async def is_silent(self, *readers):
        """Whether they get nothing while a sound link makes many round trips."""
        reads = [asyncio.ensure_future(reader.read(1)) for reader in readers]
        _, port = await self.link()
        (_, near), (far, _) = await self.connect(port)
        for _ in range(50):
            near.write(b".")
            assert await far.read(1) == b"."
        were_waiting = [read.cancel() for read in reads]
        await asyncio.gather(*reads, return_exceptions=True)
        return all(were_waiting) and self.arrivals.empty()


@pytest.fixture
async def target():
    with contextlib.ExitStack() as stack:
        await (target := TargetServer(stack)).start()
        yield target


async def test_a_cut_link_holds_bytes_both_ways_until_it_is_restored(target):
    link, port = await target.link()
    (near_reader, near), (far_reader, far) = await target.connect(port)
    link.change(is_cut=True)
    near.write(b"ping")
    far.write(b"pong")
    assert await target.is_silent(near_reader, far_reader)
    link.change()
    near.write(b" again")
    assert await far_reader.readexactly(10) == b"ping again"
    assert await near_reader.readexactly(4) == b"pong"


@pytest.mark.parametrize("closer", [0, 1])
async def test_a_close_is_held_too_and_comes_after_the_last_bytes(target, closer):
    link, port = await target.link()
    ends = await target.connect(port)
    (_, writer), (reader, other_writer) = ends[closer], ends[1 - closer]
    link.change(is_cut=True)
    writer.write(b"bye")
    writer.close()
    assert await target.is_silent(reader)
    link.change()
    assert await reader.read() == b"bye"
    other_writer.close()
    await until(lambda: not link.ends)


async def test_a_new_connection_reaches_its_target_only_when_the_link_is_restored(target):
    link, port = await target.link()
    link.change(is_cut=True)
    near_reader, near = await target.dial(port)
    near.write(b"hello")
    assert await target.is_silent(near_reader)
    link.change()
    far_reader, _ = await target.arrivals.get()
    assert await far_reader.readexactly(5) == b"hello"


async def test_a_connection_that_gave_up_during_the_cut_never_arrives(target):
    link, port = await target.link()
    link.change(is_cut=True)
    _, near = await target.dial(port)
    await until(lambda: link.ends)
    near.write(b"hello")
    near.close()
    await until(lambda: not link.ends)
    link.change()
    assert await target.is_silent()


async def test_a_sender_is_held_back_by_a_cut_and_loses_nothing(target):
    link, port = await target.link()
    (_, near), (far_reader, _) = await target.connect(port)
    link.change(is_cut=True)
    near.write(sent := random.randbytes(50_000_000))
    near.write_eof()
    assert await target.is_silent(far_reader)
    assert near.transport.get_write_buffer_size() > 0
    link.change()
    assert await far_reader.read() == sent


async def test_a_slow_link_delays_each_way_and_keeps_the_order_as_it_is_restored(target):
    link, port = await target.link()
    (near_reader, near), (far_reader, far) = await target.connect(port)
    link.change(delay_seconds=0.05)
    for writer, reader in (near, far_reader), (far, near_reader):
        sent_at = time.monotonic()
        writer.write(b".")
        await reader.read(1)
        assert time.monotonic() - sent_at >= 0.05
    link.change(delay_seconds=3600)
    near.write(b"first")
    assert await target.is_silent(far_reader)
    link.change()
    near.write(b"second")
    assert await far_reader.readexactly(11) == b"firstsecond"


async def test_a_target_that_is_down_closes_the_connection(target):
    port = free_port()
    with contextlib.closing(await Link().listen(port, free_port())):
        reader, _ = await target.dial(port)
        assert await reader.read() == b""


async def test_the_proxys_process_cuts_every_host_of_one_link_and_no_other(target):
    async with Links.running() as links:
        await (twin := TargetServer(target._stack)).start()
        address = f"ipv4:{HOST}:{target.port},{HOST}:{twin.port}"
        cut = await links.proxy_address(ServiceName.LOBBY, "wallet", address)
        healthy = await links.proxy_address(ServiceName.GATEWAY, "wallet", address)
        async with links.broken(ServiceName.LOBBY, "wallet", is_cut=True):
            for port in ports_of(cut):
                await target.dial(port)
            await target.connect(ports_of(healthy)[0])
            assert await target.is_silent()
            assert twin.arrivals.empty()
        await target.arrivals.get()
        await twin.arrivals.get()


def ports_of(address):
    return [int(host.rpartition(":")[2]) for host in address.split(",")]
