"""A document or a refusal as a message, for the items of a batch and for replies on the bus."""

import asyncio
from collections.abc import Awaitable, Iterable

from grpc import StatusCode

from spades_proto.v2.answer_pb2 import Answer
from spades_runtime.errors import Refusal, Unavailable
from spades_runtime.logs import log
from spades_runtime.rpc.status import REFUSAL_OF, status_of
from spades_runtime.serialization import to_json


def refusing(refusal: Refusal) -> Answer:
    return Answer(code=refusal.code, message=refusal.message, status=status_of(refusal).name)


async def answer_each(calls: Iterable[Awaitable[object]]) -> list[Answer]:
    """If all fail, by an outage or a bug, so does the whole call, where the metrics see it."""
    outcomes = await asyncio.gather(*calls, return_exceptions=True)
    failures = [it for it in outcomes if isinstance(it, BaseException) and not _is_a_no(it)]
    if failures and len(failures) == len(outcomes):
        raise failures[0]
    return [_answer(outcome) for outcome in outcomes]


def _is_a_no(error: BaseException) -> bool:
    return isinstance(error, Refusal) and not isinstance(error, Unavailable)


def _answer(outcome: object) -> Answer:
    match outcome:
        case Refusal():
            return refusing(outcome)
        case BaseException():
            log.error("rpc_crashed", exc_info=outcome)
            return refusing(Unavailable.of("server"))
    return Answer(json=to_json(outcome))


def json_in(answer: Answer) -> str:
    """Raises the refusal, if it is one."""
    if answer.code:
        raise REFUSAL_OF[StatusCode[answer.status]](answer.code, answer.message)
    return answer.json
