"""What our subclass takes for granted about its library's internals."""

import inspect

import pytest
from nats.aio.client import Client
from nats.protocol.parser import Parser

from spades_runtime.bus.nats_client import NatsClient

OVERRIDDEN = (
    "_process_msg _process_pong _send_ping _process_err _process_connect_init _attempt_reconnect"
)


@pytest.mark.parametrize("name", OVERRIDDEN.split())
def test_the_library_still_has_and_calls_each_method_that_we_override(name):
    ours, theirs = (inspect.signature(vars(kind)[name]) for kind in (NatsClient, Client))
    assert list(ours.parameters) == list(theirs.parameters)
    assert f".{name}" in inspect.getsource(Client) + inspect.getsource(Parser)
