"""Whether new games can be played."""

import asyncio
from collections.abc import Mapping
from typing import Annotated

from fastapi import APIRouter, Request, Response

from spades_api.start_obstacles import Obstacle
from spades_api.status import Status
from spades_gateway.http.dependencies import TablesStub, provided
from spades_proto.v2.tables_pb2 import LocateRequest
from spades_runtime.bus.interface import Bus
from spades_runtime.rpc.client import Peer
from spades_runtime.settings import ServiceName

router = APIRouter(tags=["status"])


class OutageCheck:
    def __init__(self, peers: Mapping[ServiceName, Peer], bus: Bus) -> None:
        self._peers, self._bus = peers, bus

    async def parts_down(self) -> list[str]:
        health = await asyncio.gather(*(peer.is_healthy() for peer in self._peers.values()))
        down = [str(name) for name, is_up in zip(self._peers, health, strict=True) if not is_up]
        return down if self._bus.is_connected else [*down, "bus"]


_Outages = Annotated[OutageCheck, provided(OutageCheck)]


@router.get("/status", responses={503: {"model": Status}})
async def get_status(
    outages: _Outages, tables: TablesStub, request: Request, response: Response
) -> Status:
    """200 when a new game can be played. Bot workers are not needed for that."""
    down = await outages.parts_down()
    maintenance = "" if down else (await tables.Locate(LocateRequest())).maintenance
    if not (down or maintenance):
        return Status("ok", "New games can be played.", ())
    response.status_code = 503
    if maintenance:
        request.state.refusal_code = Obstacle.MAINTENANCE
        return Status(Obstacle.MAINTENANCE, maintenance, ())
    message = f"New games can't start, because these are down: {', '.join(down)}."
    return Status("unavailable", message, tuple(down))
