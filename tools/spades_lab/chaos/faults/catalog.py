"""The faults by name: what each one does and needs, and the order in which they come."""

import asyncio
import itertools
import random
from collections.abc import Awaitable, Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import partial
from signal import Signals

from spades_lab.chaos.faults.injector import FaultInjector
from spades_lab.chaos.faults.links import NATS, POSTGRES, TARGETS
from spades_runtime.errors import CannotStart
from spades_runtime.settings import ServiceName

ENGINE_KILL, FAILOVER, TWO_AT_ONCE = "kill engine", "fail over postgres", "two at once"
SHARD_SERVER_FAULTS = _CRASH_SHARDS, _FREEZE_SHARDS = "crash shard server", "freeze shard server"
_TWIN_GROUP = "twin"


@dataclass(frozen=True)
class _FaultKind:
    """`parts` are the services or servers whose processes it acts on."""

    inject: Callable[[FaultInjector], Awaitable[None]]
    parts: Set[str]
    leaves_a_twin: bool = True
    uses_links: bool = False


def _kinds_for(name: ServiceName) -> Iterator[tuple[str, _FaultKind]]:
    yield f"kill {name}", _FaultKind(partial(FaultInjector.kill_one, name=name), {name})
    yield f"roll {name}", _FaultKind(partial(FaultInjector.roll, name=name), {name})
    yield f"freeze {name}", _FaultKind(partial(FaultInjector.freeze_one, name=name), {name})
    yield (
        f"slow {name}",
        _FaultKind(partial(FaultInjector.slow, name=name), {name}, uses_links=True),
    )
    for target in TARGETS[name]:
        cut = partial(FaultInjector.cut, name=name, target=target)
        yield f"cut {name} from {target}", _FaultKind(cut, {name}, uses_links=True)


_outage = partial(_FaultKind, leaves_a_twin=False)
_KINDS = {
    **dict(each for name in ServiceName for each in _kinds_for(name)),
    "drop sockets": _FaultKind(FaultInjector.drop_sockets, {"players"}),
    "kill nats node": _FaultKind(FaultInjector.kill_a_nats_node, {NATS}),
    "freeze nats node": _FaultKind(FaultInjector.freeze_a_nats_node, {NATS}),
    FAILOVER: _FaultKind(FaultInjector.fail_over_postgres, {POSTGRES}),
    "restart nats": _outage(FaultInjector.restart_nats, {NATS}),
    "restart postgres": _outage(
        partial(FaultInjector.stop_postgres, how=Signals.SIGINT), {POSTGRES}
    ),
    "crash postgres": _outage(
        partial(FaultInjector.stop_postgres, how=Signals.SIGQUIT), {POSTGRES}
    ),
    "freeze postgres": _outage(FaultInjector.freeze_postgres, {POSTGRES}),
    _CRASH_SHARDS: _outage(FaultInjector.crash_shard_server, {"shard server"}),
    _FREEZE_SHARDS: _outage(FaultInjector.freeze_shard_server, {"shard server"}),
    "kill all of one service": _outage(FaultInjector.kill_all_of_one_service, set(ServiceName)),
}
_PAIRS = [
    (first, second)
    for first, second in itertools.combinations(_KINDS, 2)
    if _KINDS[first].parts.isdisjoint(_KINDS[second].parts)
]

FAULTS: dict[str, Callable[[FaultInjector], Awaitable[None]]] = {
    name: kind.inject for name, kind in _KINDS.items()
}
"""The single faults."""


def choose(only: Sequence[str]) -> list[str]:
    """Each of `only` is a fault's name, its first words, or `twin`. None at all means every one."""
    names, chosen = [*FAULTS, TWO_AT_ONCE], set()
    for words in only:
        if words == _TWIN_GROUP:
            chosen |= {name for name, kind in _KINDS.items() if kind.leaves_a_twin}
        elif matches := {name for name in names if f"{name} ".startswith(f"{words} ")}:
            chosen |= matches
        else:
            raise CannotStart(
                f"{words!r} is no fault. Give {_TWIN_GROUP!r}, or one of these or its first words: "
                f"{', '.join(names)}."
            )
    return [name for name in names if name in chosen or not only]


def need_links(names: Sequence[str]) -> bool:
    return TWO_AT_ONCE in names or any(_KINDS[it].uses_links for it in names if it in _KINDS)


def need_a_standby(names: Sequence[str]) -> bool:
    return TWO_AT_ONCE in names or FAILOVER in names


def need_a_shard_server(names: Sequence[str]) -> bool:
    return TWO_AT_ONCE in names or not {*names}.isdisjoint(SHARD_SERVER_FAULTS)


def schedule(names: Sequence[str], seed: int) -> Iterator[tuple[str, Sequence[str]]]:
    """Each name once, in an order drawn from the seed, and then again, with its single faults."""
    rng = random.Random(seed)
    while True:
        for name in rng.sample(names, len(names)):
            yield name, rng.choice(_PAIRS) if name == TWO_AT_ONCE else (name,)


async def inject(injector: FaultInjector, singles: Sequence[str]) -> None:
    """Returns when all are undone. If one fails, the others are cancelled."""
    tasks = [asyncio.ensure_future(FAULTS[name](injector)) for name in singles]
    try:
        await asyncio.gather(*tasks)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
