"""What a player sets for themselves: name, avatar, preferences and mutes."""

import dataclasses
import json

from spades_api.players import DEFAULT_PREFERENCES, Avatar, Me
from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.accounts.names.validation import NameValidator
from spades_lobby.accounts.player_store import editing
from spades_proto.v2.accounts_pb2 import ChangeMeRequest
from spades_runtime.db.database import Database
from spades_runtime.serialization import from_json

_MAX_MUTES = 500


def me_of(player: StoredPlayer) -> Me:
    # A later release may have stored a preference that this one doesn't know.
    known = {field.name for field in dataclasses.fields(DEFAULT_PREFERENCES)}
    chosen = {
        key: each for key, each in json.loads(player.preferences_json).items() if key in known
    }
    preferences = dataclasses.replace(DEFAULT_PREFERENCES, **chosen)
    codes_left = len(player.recovery_hashes)
    return Me(
        player.public, player.username, preferences, player.muted_ids, codes_left, player.role
    )


async def change_me(database: Database, names: NameValidator, request: ChangeMeRequest) -> Me:
    async with editing(database, request.player_id) as (_, player):
        if request.HasField("name"):
            player.name = names.read_name(request.name)
        if request.HasField("avatar"):
            player.avatar = Avatar(request.avatar)
        if changes := {field.name: value for field, value in request.preferences.ListFields()}:
            player.preferences_json = json.dumps(json.loads(player.preferences_json) | changes)
        if request.HasField("mute_player_id"):
            _set_muted(player, request.mute_player_id, muted=True)
        if request.HasField("unmute_player_id"):
            _set_muted(player, request.unmute_player_id, muted=False)
    return me_of(player)


def _set_muted(player: StoredPlayer, other_id: str, *, muted: bool) -> None:
    """The oldest mute gives way when the list is full."""
    others = [each for each in player.muted_ids if each != other_id]
    player.muted_ids_json = json.dumps([*others, other_id][-_MAX_MUTES:] if muted else others)


def appears_offline(preferences_json: str) -> bool:
    return bool(from_json(preferences_json, dict[str, object]).get("appears_offline"))
