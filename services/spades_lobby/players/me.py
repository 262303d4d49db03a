"""What a player sets for themselves: name, avatar, preferences and mutes."""

import contextlib
import dataclasses
import json
from collections.abc import AsyncIterator

from spades_api.players import DEFAULT_PREFERENCES, Avatar, Me
from spades_lobby.names.rules import NameRules
from spades_lobby.players.models import NameUpdate, StoredPlayer
from spades_proto.v2.players_pb2 import ChangeMeRequest
from spades_runtime.db.database import Database, Session
from spades_runtime.errors import NotFound
from spades_runtime.ids import new_id

_MAX_MUTES = 500


@contextlib.asynccontextmanager
async def editing(
    database: Database, player_id: str
) -> AsyncIterator[tuple[Session, StoredPlayer]]:
    async with database.transaction() as session:
        yield session, _found(await session.get(StoredPlayer, player_id, with_for_update=True))


async def read_player(database: Database, player_id: str) -> StoredPlayer:
    async with database.statements() as session:
        return _found(await session.get(StoredPlayer, player_id))


def me_of(player: StoredPlayer) -> Me:
    # A later release may have stored a preference that this one doesn't know.
    known = {field.name for field in dataclasses.fields(DEFAULT_PREFERENCES)}
    chosen = {
        key: each for key, each in json.loads(player.preferences_json).items() if key in known
    }
    preferences = dataclasses.replace(DEFAULT_PREFERENCES, **chosen)
    return Me(
        player.public, player.username, preferences, player.muted_ids, len(player.recovery_hashes)
    )


async def change_me(database: Database, names: NameRules, request: ChangeMeRequest) -> StoredPlayer:
    async with editing(database, request.player_id) as (_, player):
        if request.HasField("name"):
            player.name = names.read_name(request.name)
        if request.HasField("avatar"):
            player.avatar = Avatar(request.avatar)
        if request.HasField("preferences_json"):
            _change_preferences(player, request.preferences_json)
        if request.HasField("mute_player_id"):
            _set_muted(player, request.mute_player_id, muted=True)
        if request.HasField("unmute_player_id"):
            _set_muted(player, request.unmute_player_id, muted=False)
    return player


async def request_name_update(session: Session, player_id: str) -> None:
    """Has the player's games and chairs show the name that they have after this transaction."""
    fresh = {"id": new_id(), "after_game_id": ""}
    request = session.insert(NameUpdate).values(player_id=player_id, due_ms=0, **fresh)
    await session.exec(request.on_conflict_do_update(index_elements=["player_id"], set_=fresh))


def _change_preferences(player: StoredPlayer, changes_json: str) -> None:
    changed = json.loads(player.preferences_json) | json.loads(changes_json)
    player.preferences_json = json.dumps(changed)


def _set_muted(player: StoredPlayer, other_id: str, *, muted: bool) -> None:
    """The oldest mute gives way when the list is full."""
    others = [each for each in player.muted_ids if each != other_id]
    player.muted_ids_json = json.dumps([*others, other_id][-_MAX_MUTES:] if muted else others)


def _found(player: StoredPlayer | None) -> StoredPlayer:
    if player is None:
        raise NotFound.of("player")
    return player
