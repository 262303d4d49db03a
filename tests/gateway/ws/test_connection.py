"""What our subclasses take for granted about their libraries' internals."""

import asyncio
import inspect

import pytest
from nats.protocol.parser import Parser

from spades_gateway import app
from spades_gateway.ws.connection import WebSocketProtocol
from spades_runtime.bus.nats_client import NatsClient
from tests.gateway.bare_socket import bare_socket, say
from tests.support.rig import Rig
from tests.support.waiting import until

OVERRIDDEN = {
    WebSocketProtocol: "handle_connect start_keepalive send_receive_event_to_app"
    " send_keepalive_ping handle_pong handle_close",
    NatsClient: "_process_msg _process_pong _send_ping _process_err _process_connect_init"
    " _attempt_reconnect",
}


@pytest.mark.parametrize(
    ("ours", "name"), [(kind, name) for kind, names in OVERRIDDEN.items() for name in names.split()]
)
def test_the_library_still_has_and_calls_each_method_that_we_override(ours, name):
    [theirs] = ours.__bases__
    signatures = [inspect.signature(vars(kind)[name]).parameters for kind in (ours, theirs)]
    assert list(signatures[0]) == list(signatures[1])
    callers = inspect.getsource(theirs) + inspect.getsource(Parser)
    assert f".{name}" in callers


@pytest.mark.slow
async def test_a_socket_is_kept_while_it_answers_pings_and_closed_when_it_stops(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(app, "_PING_SECONDS", 1)
    async with Rig(f"sqlite:///{tmp_path}") as rig, bare_socket(rig, ping_interval=None) as socket:
        await say(socket, {"type": "hello", "token": (await rig.guest(connected=False)).token})
        for _ in range(3):
            assert "heartbeat" in await socket.recv()
        socket.transport.pause_reading()
        [gateway] = rig.services["gateway"]
        await until(lambda: gateway.registry.get_sample_value("spades_sockets") == 0)
        socket.transport.resume_reading()
        await asyncio.wait_for(socket.wait_closed(), 30)
