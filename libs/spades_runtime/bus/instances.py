"""Asks every running service how it is, and answers for one."""

import asyncio
import socket
from collections.abc import Callable
from importlib.metadata import version

from prometheus_client import CollectorRegistry

from spades_proto import subjects
from spades_proto.v2.bus_pb2 import InstanceStatus
from spades_runtime.bus.interface import Bus, Handler, Message
from spades_runtime.ids import new_id

# Nobody knows how many will answer, so the caller always waits this long.
_ANSWER_SECONDS = 0.7


async def list_instances(bus: Bus) -> list[InstanceStatus]:
    inbox, answers = f"{subjects.INSTANCE_STATUS}.{new_id()}", set[bytes]()
    subscription = await bus.tap(inbox, lambda answer: answers.add(answer.data))
    try:
        await bus.publish(subjects.INSTANCE_STATUS, inbox.encode())
        await asyncio.sleep(_ANSWER_SECONDS)
    finally:
        await subscription.unsubscribe()
    instances = map(InstanceStatus.FromString, answers)
    return sorted({it.id: it for it in instances}.values(), key=lambda it: it.started_ms)


def status_handler(
    bus: Bus,
    service: str,
    started_ms: int,
    registry: CollectorRegistry,
    is_healthy: Callable[[], bool],
) -> Handler:
    instance_id, release = new_id(), version("spades-platform")

    async def answer(request: Message) -> None:
        status = InstanceStatus(
            id=instance_id,
            service=service,
            host=socket.gethostname(),
            version=release,
            started_ms=started_ms,
            healthy=is_healthy(),
            gauges={
                metric.name: sum(sample.value for sample in metric.samples)
                for metric in registry.collect()
                if metric.type == "gauge"
            },
        )
        await bus.publish(request.data.decode(), status.SerializeToString())

    return answer
