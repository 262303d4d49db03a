"""What an autoscaler relies on: adding or removing a worker costs no decision."""

import asyncio
import contextlib

import pytest

from spades_bots import app
from spades_bots.worker import Worker
from spades_cluster.ports_and_urls import free_port
from spades_proto import subjects
from spades_runtime.bus.interface import NoListener
from spades_runtime.bus.nats_bus import NatsBus
from spades_runtime.lifecycle.service import running
from spades_runtime.settings import ServiceName, Settings
from tests.support.waiting import PATIENCE_SECONDS, until


class HeldWorker(Worker):
    """Warms up, and answers, when the test lets it."""

    def __init__(self):
        self.warming, self.may_be_ready, self.may_answer = (asyncio.Event() for _ in range(3))
        self.idle, self.taken = asyncio.Event(), 0

    async def warm_up(self):
        self.warming.set()
        await self.may_be_ready.wait()

    async def answer(self, data):
        self.taken += 1
        await self.may_answer.wait()
        return data

    def close(self):
        pass


@pytest.fixture
def worker(monkeypatch):
    held = HeldWorker()
    monkeypatch.setattr(app, "Worker", lambda *_: held)
    monkeypatch.setattr(app, "_DRAIN_SECONDS", PATIENCE_SECONDS)
    return held


@pytest.fixture
async def bus(nats):
    async with NatsBus.connect(Settings(**nats[1]), "test") as connected:
        yield connected


@pytest.fixture
def service(nats, bus):
    """On the caller's connection, so that the server has their messages in a known order."""
    settings = Settings(**nats[1], ops_port=free_port(), rpc_port=free_port())
    return running(ServiceName.BOTS, app.start, settings, bus=bus)


async def ask(bus, data=b"?"):
    return await bus.request(subjects.BOT_DECISIONS, data, timeout=PATIENCE_SECONDS)


async def test_a_worker_is_sent_nothing_until_it_has_compiled_its_search(worker, service, bus):
    worker.may_answer.set()
    async with contextlib.AsyncExitStack() as stack:
        starting = asyncio.create_task(stack.enter_async_context(service))
        await worker.warming.wait()
        with pytest.raises(NoListener):
            await ask(bus)
        worker.may_be_ready.set()
        await starting
        assert await ask(bus) == b"?"


async def test_a_worker_that_is_stopped_answers_what_it_has_taken_and_takes_no_more(
    worker, service, bus
):
    worker.may_be_ready.set()
    stack = contextlib.AsyncExitStack()
    await stack.enter_async_context(service)
    requests = []

    async def is_turned_away():
        request, before = asyncio.create_task(ask(bus)), worker.taken
        await until(lambda: request.done() or worker.taken > before)
        if not request.done():
            requests.append(request)
        return request.done() and isinstance(request.exception(), NoListener)

    assert not await is_turned_away()
    stopping = asyncio.create_task(stack.aclose())
    await until(is_turned_away)
    assert not stopping.done()
    worker.may_answer.set()
    assert await asyncio.gather(*requests) == [b"?"] * len(requests)
    await stopping
