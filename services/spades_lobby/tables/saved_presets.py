"""The sets of rules that a host has saved. Only their owner ever sees their names."""

import unicodedata
from collections.abc import Sequence

from sqlmodel import col, delete, func, select

from spades_lobby.accounts.player_store import editing
from spades_lobby.tables.models import StoredPreset
from spades_runtime.db.database import Database
from spades_runtime.errors import Conflict, Invalid

MAX_PRESETS = 20


async def list_presets(database: Database, player_id: str) -> Sequence[StoredPreset]:
    theirs = select(StoredPreset).where(StoredPreset.player_id == player_id)
    async with database.statements() as session:
        return (await session.exec(theirs.order_by(StoredPreset.name_key))).all()


async def save_preset(database: Database, player_id: str, typed: str, rules_json: str) -> None:
    name = _read_name(typed)
    if not name:
        raise Invalid("bad_name", "Give the preset a name.")
    key = name.casefold()
    others = select(func.count()).where(
        StoredPreset.player_id == player_id, StoredPreset.name_key != key
    )
    async with editing(database, player_id) as (session, _):
        if (await session.exec(others)).one() >= MAX_PRESETS:
            raise Conflict("too_many_presets", f"You can keep {MAX_PRESETS}. Delete one first.")
        await session.merge(
            StoredPreset(player_id=player_id, name_key=key, name=name, rules_json=rules_json)
        )


async def delete_preset(database: Database, player_id: str, typed: str) -> None:
    key = _read_name(typed).casefold()
    this = col(StoredPreset.player_id) == player_id, col(StoredPreset.name_key) == key
    async with database.statements() as session:
        await session.exec(delete(StoredPreset).where(*this))


def _read_name(typed: str) -> str:
    return " ".join(unicodedata.normalize("NFC", typed).split())
