from urllib.parse import quote

import pytest

from tests.support.rig import refused
from tests.support.staff import look_up, new_staff
from tests.support.tournaments import entered


@pytest.fixture(params=["rig", "twin_rig"])
def any_rig(request, rig, twin_rig):
    return request.getfixturevalue(request.param)


async def search(staff, words):
    return await look_up(staff, f"/search?query={quote(words)}")


async def test_a_player_is_found_however_the_name_is_typed(any_rig):
    moderator, player = await new_staff(any_rig), await any_rig.guest()
    await player.api.send("PATCH", "/me", name="Émile 100%")
    await player.api.send("POST", "/me/account", username="Zola_1840", password="a long password")
    link = f"https://cards.example.org/players/{player.player.id.upper()}."
    for words in ("Émile 100%", " émile ", "E\u0301MILE", "00%", "zola_18", link):
        assert [it["id"] for it in (await search(moderator, words))["players"]] == [
            player.player.id
        ], words
    for words in ("É%e", "Z_la", "\\", "' OR 1=1 --", "a\0b"):
        assert (await search(moderator, words))["players"] == [], words
    with refused("bad_request", 422):
        await search(moderator, " ")


async def test_a_game_a_club_and_a_tournament_are_found(any_rig):
    moderator, (tournament, founder, _) = await new_staff(any_rig), await entered(any_rig, 0)
    club = await founder.clubs.found("Tuesday Regulars")
    game = (await any_rig.hosted_game([founder], private=True)).game
    found = await search(moderator, "TUESDAY")
    assert [[it["id"] for it in found[kind]] for kind in ("clubs", "tournaments")] == [
        [club.id],
        [tournament],
    ]
    assert (await search(moderator, f"/replay/{game}?key=1"))["game_ids"] == [game]
