"""One contract, which the in-process bus and a real NATS server must both keep."""

import asyncio

import pytest

from spades_runtime.bus.interface import NoAnswer, NoListener
from spades_runtime.bus.local_bus import LocalBus
from spades_runtime.bus.nats_bus import NatsBus
from spades_runtime.ids import new_id
from spades_runtime.settings import Settings
from tests.support.waiting import until


@pytest.fixture(params=["local", "nats"])
async def bus(request, nats):
    if request.param == "local":
        yield LocalBus()
    else:
        async with NatsBus.connect(Settings(**nats[1]), "test") as connected:
            yield connected


@pytest.fixture
def subject():
    return f"test.{new_id()}"


async def listener(bus, subject, **options):
    heard = []

    async def hear(message):
        await asyncio.sleep(0)
        heard.append(message.data)
        if message.data == b"poison":
            raise ValueError("a bug in a handler")
        await bus.answer(message, message.data.upper())

    return heard, await bus.subscribe(subject, lambda message: hear(message), **options)


MESSAGES = [b"%d" % number for number in range(100)]


async def test_every_subscriber_gets_every_message_in_order(bus, subject):
    (first, _), (second, _) = await listener(bus, subject), await listener(bus, subject)
    for message in MESSAGES:
        await bus.publish(subject, message)
    await until(lambda: len(first) + len(second) == 200)
    assert first == second == MESSAGES


async def test_the_members_of_a_queue_share_its_messages(bus, subject):
    (first, _), (second, _) = [await listener(bus, subject, queue="workers") for _ in range(2)]
    for message in MESSAGES:
        await bus.request(subject, message, timeout=30)
    assert sorted(first + second) == sorted(MESSAGES)
    assert 0 < len(first) < 100


async def test_a_request_gets_its_answer_even_after_a_handler_has_failed(bus, subject):
    await listener(bus, subject)
    await bus.publish(subject, b"poison")
    assert await bus.request(subject, b"hello", timeout=30) == b"HELLO"


async def test_a_request_to_nobody_says_so(bus, subject):
    _, subscription = await listener(bus, subject)
    await subscription.unsubscribe()
    with pytest.raises(NoListener):
        await bus.request(subject, b"", timeout=30)


async def test_a_listener_that_does_not_answer_is_not_taken_for_nobody(bus, subject):
    await listener(bus, subject)
    with pytest.raises(NoAnswer) as silence:
        await bus.request(subject, b"poison", timeout=0.05)
    assert not isinstance(silence.value, NoListener)


async def test_the_nats_bus_comes_back_with_its_subscriptions_and_says_so(nats, subject):
    server, settings = nats
    async with NatsBus.connect(Settings(**settings), "test") as bus:
        await listener(bus, subject)
        bus.on_reconnect.append((back := asyncio.Event()).set)
        await server.stop()
        await until(lambda: not bus.is_connected)
        await bus.publish(subject, b"lost")
        await server.start()
        await back.wait()
        assert await bus.request(subject, b"again", timeout=30) == b"AGAIN"


async def test_a_tap_gets_messages_in_order_outlives_a_bug_and_can_be_closed(bus, subject):
    heard = []

    def hear(message):
        heard.append(message.data)
        if message.data == b"50":
            raise ValueError("a bug in a handler")

    tap = await bus.tap(subject, hear)
    for message in MESSAGES:
        await bus.publish(subject, message)
    await until(lambda: len(heard) == len(MESSAGES))
    await tap.unsubscribe()
    with pytest.raises(NoListener):
        await bus.request(subject, b"", timeout=30)
    assert heard == MESSAGES


async def test_a_member_that_drains_in_mid_stream_loses_none_of_a_queues_messages(bus, subject):
    staying, _ = await listener(bus, subject, queue="workers")
    leaving, subscription = await listener(bus, subject, queue="workers")
    for message in MESSAGES:
        await bus.publish(subject, message)
    draining = asyncio.create_task(subscription.drain())
    for message in MESSAGES:
        await bus.publish(subject, message)
        await asyncio.sleep(0)
    await draining
    heard_while_draining = len(leaving)
    for message in MESSAGES:
        await bus.publish(subject, message)
    await until(lambda: len(staying) + len(leaving) == 300)
    assert len(leaving) == heard_while_draining > 0
