import asyncio

from fastapi import APIRouter, Request, Response

from spades_api.start_obstacles import Obstacle
from spades_api.status import Status
from spades_gateway.routes.inputs import WithBackends
from spades_proto.v2.tables_pb2 import LocateRequest

router = APIRouter(tags=["status"])


@router.get("/status", responses={503: {"model": Status}})
async def get_status(backends: WithBackends, request: Request, response: Response) -> Status:
    """200 when a new game can be played. Bot workers are not needed for that."""
    health = await asyncio.gather(*(peer.is_healthy() for peer in backends.peers.values()))
    down = [str(name) for name, healthy in zip(backends.peers, health, strict=True) if not healthy]
    if not backends.bus.is_connected:
        down.append("bus")
    maintenance = "" if down else (await backends.tables.Locate(LocateRequest())).maintenance
    if not (down or maintenance):
        return Status("ok", "New games can be played.", ())
    response.status_code = 503
    if maintenance:
        request.state.refusal_code = Obstacle.MAINTENANCE
        return Status(Obstacle.MAINTENANCE, maintenance, ())
    message = f"New games can't start, because these are down: {', '.join(down)}."
    return Status("unavailable", message, tuple(down))
