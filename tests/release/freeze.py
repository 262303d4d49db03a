"""`python -m tests.release.freeze` saves this version's public interface, examples and data.

Run it once for each release. A released version's folder never changes.
"""

import asyncio
import contextlib
import json
import re
import shutil
import sqlite3
import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

import msgspec

from spades_cluster.data_folder import DataFolder
from spades_cluster.postgres_server import find_postgres, postgres_server
from spades_runtime.settings import SERVICES_WITH_DATA
from tests.release.public_interface import ROOT, names_shown_in, schemas
from tests.support.rig import Rig, chips_of, play_out, play_until
from tests.support.tournaments import entered, finished, playing
from tests.support.waiting import until

RELEASES = sorted(path for path in Path(__file__).parent.glob("[0-9]*") if path.is_dir())
USERNAME, PASSWORD = "keeper", "a password for the tests"
_HOUSE_RULES = {"trumps": "deuces", "bag_rule": "five", "nil_pass": 1}


async def _use_the_features(rig, player):
    """Returns, by path, replies that time doesn't change."""
    friend, blocked = await rig.guests(2, connected=False)
    await player.social.befriend(friend.player.id)
    await friend.social.befriend(player.player.id)
    await player.social.block(blocked.player.id)
    rules = {"game": "pairs", **_HOUSE_RULES}
    await player.api.send("PUT", "/me/presets", name="Ours", rules=rules)
    club = await player.clubs.found("Keepers", rules=rules)
    await friend.clubs.join(club.id)

    cup, organiser, entrants = await entered(rig, format="duplicate", entry=500, private=True)
    async with playing(entrants):
        await organiser.tournaments.start(cup)
        await finished(player, cup)
    next_cup = await player.tournaments.create("Next week", club=club.id, entry=500)
    await friend.tournaments.enter(next_cup.id)

    paths = "/me/friends", "/me/presets", "/me/clubs", f"/tournaments/{cup}/rounds/1"
    return {path: await player.api.call(object, "GET", path) for path in paths}


async def _play(database_url, expected_file):
    """Leaves a finished and packed game, and another in mid-trick with its entries in escrow."""
    async with Rig(database_url) as rig:
        player = await rig.guest()
        await player.api.send("POST", "/me/account", username=USERNAME, password=PASSWORD)
        await rig.hosted_game([player], entry=500, hand_limit=1)
        first = await play_out(player)
        rig.clock.skip(80)
        await until(lambda: rig.sql("engine", "SELECT 1 FROM games WHERE packed"))
        replies = await _use_the_features(rig, player)
        await rig.hosted_game([player], entry=2000, hand_limit=2, **_HOUSE_RULES)
        await play_until([player], lambda it: it.game.view.tricks and it.game.view.trick)
        expected = {
            "finished_game": first.game,
            "record": await player.record(first.game),
            "view": player.game.view,
            "chips": (await chips_of(player))[0],
            "replies": replies,
        }
    _write(expected_file, msgspec.to_builtins(expected))


async def _freeze_sqlite(folder, scratch):
    await _play(f"sqlite:///{scratch}", folder / "expected.json")
    for service in SERVICES_WITH_DATA:
        with contextlib.closing(sqlite3.connect(scratch / f"{service}.sqlite")) as connection:
            (folder / f"{service}.sql").write_text("\n".join(connection.iterdump()) + "\n")


async def _freeze_postgresql(folder, scratch):
    server, url = await postgres_server(DataFolder(scratch))
    await server.start()
    try:
        await _play(url, folder / "expected.json")
        command = [find_postgres().with_name("pg_dump"), "--inserts", "--no-owner", url]
        dump = await asyncio.to_thread(subprocess.check_output, command, text=True)
    finally:
        await server.stop()
    lines = [line for line in dump.splitlines() if line and not line.startswith(("--", "\\"))]
    (folder / "dump.sql").write_text("\n".join(lines) + "\n")


def _write(file, document):
    file.write_text(json.dumps(document, indent=1) + "\n")


def _freeze_examples(folder):
    folder.mkdir()
    for page, name in (("protocol.md", "play.py"), ("bots.md", "ask_expert.py")):
        blocks = re.findall(r"(?s)```python\n(.*?)```", (ROOT / "docs" / page).read_text())
        [example] = [block for block in blocks if "from spades_" in block]
        (folder / name).write_text(example)
    for file in ("examples/arena_bot.py", "services/spades_wallet/economy.toml"):
        shutil.copy(ROOT / file, folder)


async def _freeze(release):
    for name, freeze in (("sqlite", _freeze_sqlite), ("postgresql", _freeze_postgresql)):
        (release / name).mkdir(parents=True)
        with tempfile.TemporaryDirectory() as scratch:
            await freeze(release / name, Path(scratch))
    pages = [page.read_text() for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md"))]
    for name, document in (schemas() | {"names": names_shown_in(pages)}).items():
        _write(release / f"{name}.json", document)
    _freeze_examples(release / "examples")


if __name__ == "__main__":
    asyncio.run(_freeze(Path(__file__).with_name(version("spades-platform"))))
