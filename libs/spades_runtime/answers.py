"""A document or a refusal as a message, for the items of a batch and for replies on the bus."""

import asyncio
from collections.abc import Awaitable, Iterable

from grpc import StatusCode

from spades_proto.v1.answer_pb2 import Answer
from spades_runtime.documents import to_json
from spades_runtime.errors import Refusal, Unavailable
from spades_runtime.logs import log
from spades_runtime.rpc_status import REFUSAL_OF, status_of


def refusing(refusal: Refusal) -> Answer:
    return Answer(code=refusal.code, message=refusal.message, status=status_of(refusal).name)


async def answer_each(calls: Iterable[Awaitable[object]]) -> list[Answer]:
    async def answer(call: Awaitable[object]) -> Answer:
        try:
            return Answer(json=to_json(await call))
        except Refusal as refusal:
            return refusing(refusal)
        except Exception:  # noqa: BLE001 (the other items are other players')
            log.exception("rpc_crashed")
            return refusing(Unavailable.of("server"))

    answers = await asyncio.gather(*map(answer, calls))
    if answers and all(each.status == StatusCode.UNAVAILABLE.name for each in answers):
        json_in(answers[0])  # An outage fails the whole call, where the metrics see it.
    return answers


def json_in(answer: Answer) -> str:
    """Raises the refusal, if it is one."""
    if answer.code:
        raise REFUSAL_OF[StatusCode[answer.status]](answer.code, answer.message)
    return answer.json
