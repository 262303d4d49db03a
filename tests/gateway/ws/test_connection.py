"""One socket, frame by frame."""

import asyncio

import pytest

from spades_gateway.ws.jobs import heartbeats_and_resends
from tests.gateway.bare_socket import bare_socket, close_code, say
from tests.support.rig import Rig
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture
async def rig(tmp_path):
    async with Rig(f"sqlite:///{tmp_path}") as rig:
        yield rig


UPGRADE = "Connection: keep-alive, Upgrade\nUpgrade: websocket\nSec-WebSocket-Version: 13\n"
KEY = "Host: a\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\n"


async def shake_hands(rig, path, headers):
    """As Firefox words it."""
    reader, writer = await asyncio.open_connection("127.0.0.1", int(rig.url.rpartition(":")[2]))
    writer.write(f"GET {path} HTTP/1.1\n{UPGRADE}{headers}\n".replace("\n", "\r\n").encode())
    return int((await reader.readline()).split()[1]), writer


async def status_of(rig, path, headers):
    status, writer = await shake_hands(rig, path, headers)
    writer.close()
    return status


def open_sockets(rig):
    return rig.services["gateway"][0].registry.get_sample_value("spades_sockets")


async def test_a_message_may_come_in_fragments_but_is_limited_as_a_whole(rig):
    token = (await rig.guest(connected=False)).token
    async with bare_socket(rig) as socket:
        await socket.send(['{"type": "hel', f'lo", "token": "{token}"', "}"])
        assert '"welcome"' in await socket.recv()
        await socket.send([" " * 10_000] * 2)
        assert await close_code(socket) == 1009


async def test_a_ping_is_answered_and_a_close_is_echoed(rig):
    async with bare_socket(rig) as socket:
        await (await socket.ping(b"there?"))
        await socket.close(1001)
    assert socket.protocol.close_rcvd.code == 1001


async def test_a_faulty_handshake_is_refused_and_takes_no_place(rig):
    assert await status_of(rig, "/api/v1/ws", "") == 400
    assert await status_of(rig, "/elsewhere", KEY) == 404
    assert open_sockets(rig) == 0
    assert await status_of(rig, "/api/v1/ws?a=b", f"{KEY}Cookie: other={'x' * 20_000}\n") == 101


async def test_a_client_that_pings_and_never_reads_is_cut_off(rig):
    _, writer = await shake_hands(rig, "/api/v1/ws", KEY)
    await until(lambda: open_sockets(rig) == 1)
    writer.transport.pause_reading()
    writer.write((b"\x89\xfd" + bytes(4 + 125)) * 100_000)
    writer.write_eof()
    await until(lambda: open_sockets(rig) == 0)
    writer.transport.abort()


async def test_a_socket_is_kept_while_it_answers_pings_and_closed_when_it_stops(rig, monkeypatch):
    monkeypatch.setattr(heartbeats_and_resends, "_SILENT_TICKS_BEFORE_A_PING", 3)
    async with bare_socket(rig, ping_interval=None) as socket:
        await say(socket, {"type": "hello", "token": (await rig.guest(connected=False)).token})
        for _ in range(4):
            assert "heartbeat" in await socket.recv()
        socket.transport.pause_reading()
        await until(lambda: open_sockets(rig) == 0)
        socket.transport.resume_reading()
        await asyncio.wait_for(socket.wait_closed(), 30)
