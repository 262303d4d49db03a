"""Refusals as messages, for the items of a batch and for replies on the bus."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from grpc import StatusCode

from spades_proto.v2 import refusal_pb2 as pb
from spades_runtime.errors import Refusal, Unavailable
from spades_runtime.logs import log
from spades_runtime.rpc.status import REFUSAL_OF, status_of
from spades_runtime.tracing.spans import each_in_its_trace

_Result = TypeVar("_Result")


def refusal_message(refusal: Refusal) -> pb.Refusal:
    return pb.Refusal(code=refusal.code, message=refusal.message, status=status_of(refusal).name)


def raise_if_refused(refusal: pb.Refusal) -> None:
    if refusal.code:
        raise REFUSAL_OF[StatusCode[refusal.status]](refusal.code, refusal.message)


async def gather_results(
    calls: Iterable[Awaitable[_Result]], kind: Callable[..., _Result]
) -> list[_Result]:
    """Each call's result, or else a `kind` of result that has only a `refusal`.

    If all fail, by an outage or a bug, so does the whole batch, where the metrics see it.
    """
    outcomes = await asyncio.gather(*each_in_its_trace(calls), return_exceptions=True)
    failures = [it for it in outcomes if isinstance(it, BaseException) and _is_failure(it)]
    if failures and len(failures) == len(outcomes):
        raise failures[0]
    return [kind(refusal=_message(it)) if isinstance(it, BaseException) else it for it in outcomes]


def _is_failure(error: BaseException) -> bool:
    return isinstance(error, Unavailable) or not isinstance(error, Refusal)


def _message(error: BaseException) -> pb.Refusal:
    if isinstance(error, Refusal):
        return refusal_message(error)
    log.error("rpc_crashed", exc_info=error)
    return refusal_message(Unavailable.of("server"))
