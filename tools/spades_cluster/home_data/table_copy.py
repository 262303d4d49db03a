"""Copies one service's tables from SQLite to PostgreSQL, a batch of rows at a time."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Connection, Integer, Table, exc, func, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from spades_cluster.home_data.move_target import tables_of
from spades_runtime.errors import CannotStart

_ROWS_AT_ONCE = 1000
_NUL, _REPLACEMENT = "\0", "\N{REPLACEMENT CHARACTER}"


@dataclass
class Copied:
    rows: int = 0
    texts_with_nul: int = 0
    """PostgreSQL can't store that character, so each was replaced."""


async def copy_tables(service: str, source: Connection, target: AsyncConnection) -> Copied:
    """Each side's tables are reflected, so each converts its own way of storing a value."""
    originals = {table.name: table for table in tables_of(source)}
    tables = await target.run_sync(tables_of)
    if odd := _columns_of(*originals.values()) ^ _columns_of(*tables):
        raise CannotStart(
            f"Only one of the two databases has {service}.{min(odd)}. Remove it, or add it."
        )
    copied = Copied()
    for table in tables:
        for batch in source.execute(originals[table.name].select()).partitions(_ROWS_AT_ONCE):
            await _insert(
                service, table, [_storable(row._asdict(), copied) for row in batch], target
            )
            copied.rows += len(batch)
        await _advance_sequence(table, target)
        # Or the checks of foreign keys, the audit and the first games would be planned blindly.
        await target.execute(text(f'ANALYZE "{table.name}"'))
    return copied


def _columns_of(*tables: Table) -> set[str]:
    return {f"{table.name}.{column.name}" for table in tables for column in table.columns}


def _storable(row: dict[str, Any], copied: Copied) -> dict[str, Any]:
    for name, value in row.items():
        if isinstance(value, str) and _NUL in value:
            row[name] = value.replace(_NUL, _REPLACEMENT)
            copied.texts_with_nul += 1
    return row


async def _insert(
    service: str, table: Table, rows: list[dict[str, Any]], target: AsyncConnection
) -> None:
    try:
        await target.execute(table.insert(), rows)
    except exc.DBAPIError as error:
        is_bad_value_or_key = getattr(error.orig, "sqlstate", "").startswith(("22", "23"))
        if not is_bad_value_or_key:
            raise
        reason = str(error.orig).splitlines()[0]  # The rest may show the row, and so a seed.
        raise CannotStart(
            f"PostgreSQL refuses a row of {service}.{table.name} ({reason}). "
            "Correct it in a copy of the folder, and move that."
        ) from None


async def _advance_sequence(table: Table, target: AsyncConnection) -> None:
    for column in table.columns:
        if isinstance(column.type, Integer):
            lookup = func.pg_get_serial_sequence(f'"{table.name}"', column.name)
            if await target.scalar(select(lookup)):
                await target.execute(select(func.setval(lookup, func.max(column))))
