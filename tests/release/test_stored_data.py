"""What a released version stored can still be read and played on."""

import contextlib
import json
import sqlite3
from dataclasses import replace

import asyncpg
import msgspec
import pytest

from spades_api.server_frames import GameView
from spades_api.setup import Setup
from spades_client import Client
from spades_cluster.start_and_migrate import migrate_all
from spades_rules import verify
from spades_runtime.serialization import from_json, to_json
from tests.release.freeze import PASSWORD, RELEASES, USERNAME
from tests.support.rig import Rig, chips_of, play_out


async def restore(release, database_url):
    """Returns what the release showed its player."""
    if database_url.startswith("sqlite"):
        folder = release / "sqlite"
        for dump in folder.glob("*.sql"):
            file = f"{database_url.removeprefix('sqlite:///')}/{dump.stem}.sqlite"
            with contextlib.closing(sqlite3.connect(file)) as connection:
                connection.executescript(dump.read_text())
    else:
        folder, connection = release / "postgresql", await asyncpg.connect(database_url)
        await connection.execute((folder / "dump.sql").read_text())
        await connection.close()
    return json.loads((folder / "expected.json").read_text())


def has_all_of(old, new):
    if isinstance(old, dict):
        return all(has_all_of(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(has_all_of, old, new))
    return old == new


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
@pytest.mark.slow
async def test_a_game_in_mid_trick_is_finished_and_paid_and_the_books_balance(
    release, database_url
):
    expected = await restore(release, database_url)
    async with Rig(database_url) as rig, rig.for_one_test():  # This ends with the audit.
        player = await rig.adopt(await Client.sign_in(rig.url, USERNAME, PASSWORD))
        assert has_all_of(
            expected["view"], msgspec.to_builtins((await player.expect(GameView)).view)
        )
        assert await chips_of(player) == [expected["chips"]]
        for path, reply in expected.get("replies", {}).items():
            assert has_all_of(reply, await player.api.call(object, "GET", path)), path

        over = await play_out(player)
        assert await chips_of(player) == [expected["chips"] + over.payouts[0]]
        ids = [game.id for game in (await player.past_games()).games]
        assert ids == [over.game, expected["finished_game"]]
        new, old = [await player.record(each) for each in ids]
        assert has_all_of(expected["record"], msgspec.to_builtins(old))
        verify(new, new.proof)


AS_QUICK_SEATS = [
    ("engine", "UPDATE games SET queue = 'pairs-6k', table_id = NULL"),
    ("lobby", "UPDATE starts SET queue = 'pairs-6k', table_id = NULL"),
    ("lobby", "UPDATE seats SET table_id = NULL"),
    ("lobby", "DELETE FROM hosted_tables"),
]


@pytest.mark.slow
async def test_the_first_releases_quick_seats_are_rated_and_its_tickets_match_new_ones(
    database_url,
):
    await restore(RELEASES[0], database_url)
    rig = Rig(database_url)
    for service, statement in AS_QUICK_SEATS:
        await rig.sql(service, statement)
    [(setup, _), *_] = await rig.sql("lobby", "SELECT setup_json, state FROM starts")
    ticket = """
        INSERT INTO tickets
            (player_id, id, player_json, queue, setup_json, queued_ms, not_before_ms)
        VALUES ('p', 't', '{}', 'pairs-6k', :setup, 0, 0)
    """
    await rig.sql("matchmaker", ticket, setup=setup)
    await migrate_all(database_url)
    [[migrated]] = await rig.sql("matchmaker", "DELETE FROM tickets RETURNING setup_json")
    assert migrated == to_json(replace(from_json(setup, Setup), rated=True))

    async with rig, rig.for_one_test():
        player = await rig.adopt(await Client.sign_in(rig.url, USERNAME, PASSWORD))
        assert (await player.expect(GameView)).setup.rated
        await play_out(player)
        new, old = (await player.past_games()).games
        assert (old.queue, old.setup.rated, new.queue) == ("pairs-6k", True, "pairs-6k")
        assert new.rating_change is not None
