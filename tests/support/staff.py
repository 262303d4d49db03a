"""Moderators and operators, and their calls."""

import json

from spades_proto.v2.moderation_pb2 import TakeActionRequest
from tests.support.tournaments import with_account


async def set_role(rig, player, role):
    change = {"player_id": player.player.id, "role": role}
    await rig.stubs.moderation.TakeAction(
        TakeActionRequest(operator="olive", reason="Trusted", set_role=change)
    )


async def new_staff(rig, role="moderator"):
    player = await with_account(await rig.guest())
    await set_role(rig, player, role)
    return player


async def look_up(staff, path):
    return json.loads(await staff.api.send("GET", f"/staff{path}"))


async def act(staff, path, **body):
    await staff.api.send("POST", f"/staff{path}", **{"reason": "Because"} | body)
