"""Drafts a migration from a service's changed models: `new_migration.py wallet "Add loans"`."""

import asyncio
import importlib
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Literal

from alembic import command
from alembic.script import Script, ScriptDirectory
from sqlalchemy import Connection
from sqlmodel import AutoString

from spades_runtime.db.database import Database
from spades_runtime.db.migrations import alembic_config


def render_item(kind: str, item: Any, _: object) -> str | Literal[False]:
    return "sa.String()" if kind == "type" and isinstance(item, AutoString) else False


def draft(connection: Connection, service: str, message: str) -> Path:
    config = alembic_config(service, connection)
    metadata = importlib.import_module(f"spades_{service}.models").Row.metadata
    config.attributes.update(metadata=metadata, render_item=render_item)
    command.upgrade(config, "head")
    number = len(list(ScriptDirectory.from_config(config).walk_revisions())) + 1
    script = command.revision(config, message, autogenerate=True, rev_id=f"{number:04}")
    assert isinstance(script, Script)
    return Path(script.path)


async def draft_against_empty_database(service: str, message: str) -> Path:
    with tempfile.TemporaryDirectory() as folder:
        database = Database(f"sqlite:///{folder}", service)
        try:
            async with database.transaction() as session:
                return await (await session.connection()).run_sync(draft, service, message)
        finally:
            await database.close()


if __name__ == "__main__":
    path = asyncio.run(draft_against_empty_database(*sys.argv[1:]))
    path.write_text(re.sub(r" *# ###.*\n", "", path.read_text()))
    subprocess.run([sys.executable, "-m", "ruff", "format", "--quiet", path], check=True)
