"""The sets of rules that a player has saved for the tables that they host."""

from typing import Annotated

from fastapi import APIRouter, Query

from spades_api.request_bodies.base import Words
from spades_api.request_bodies.rules import NewPreset
from spades_api.tables import SavedPresets
from spades_gateway.http.chosen_rules import complete_rules
from spades_gateway.http.dependencies import Caller, TablesStub
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import tables_pb2 as pb
from spades_runtime.serialization import to_json

router = APIRouter(prefix="/me/presets", tags=["hosted tables"])


@router.get("", response_model=SavedPresets)
async def list_presets(tables: TablesStub, caller: Caller) -> Encoded:
    return as_json(await tables.ListPresets(pb.ListPresetsRequest(player_id=caller.id)))


@router.put("", response_model=SavedPresets)
async def save_preset(tables: TablesStub, caller: Caller, body: NewPreset) -> Encoded:
    rules_json = to_json(complete_rules(body.rules))
    await tables.SavePreset(
        pb.SavePresetRequest(player_id=caller.id, name=body.name, rules_json=rules_json)
    )
    return await list_presets(tables, caller)


@router.delete("", response_model=SavedPresets)
async def delete_preset(
    tables: TablesStub, caller: Caller, name: Annotated[Words, Query()]
) -> Encoded:
    await tables.DeletePreset(pb.DeletePresetRequest(player_id=caller.id, name=name))
    return await list_presets(tables, caller)
