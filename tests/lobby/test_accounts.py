import pytest

from spades_api.players import Me
from spades_client import Client
from spades_runtime.codes import new_id
from tests.rig import chips_of, play_out, refused

PASSWORD = "correct hörse"


@pytest.fixture
def username():
    return f"Ann {new_id()[:8]}"


@pytest.fixture
async def ann(rig, username):
    guest = await rig.guest(chips=123)
    await guest.api.send("POST", "/me/account", username=username, password=PASSWORD)
    return guest


async def test_a_guest_who_adds_an_account_keeps_everything_on_any_device(rig, ann, username):
    await ann.api.send("PATCH", "/me", name="Анна", avatar="owl")
    await ann.api.send("PATCH", "/me/preferences", sound=False)
    await ann.api.send("PATCH", "/me/preferences", four_colour_deck=True)
    await ann.api.send("PUT", f"/me/mutes/{(pest := new_id())}")

    typed = f" {username.upper()} ", PASSWORD.replace("ö", "o\u0308")
    phone = await rig.adopt(await Client.sign_in(rig.url, *typed))
    me = await phone.me()
    assert (me.player.id, me.player.name, me.player.avatar) == (ann.player.id, "Анна", "owl")
    assert (me.preferences.sound, me.preferences.four_colour_deck) == (False, True)
    assert (me.username, me.muted, await chips_of(phone)) == (username, (pest,), [123])
    assert (await phone.api.call(Me, "DELETE", f"/me/mutes/{pest}")).muted == ()


async def test_a_wrong_password_and_an_unknown_username_get_the_same_answer(rig, ann, username):
    for credentials in [(username, "not the one"), ("nobody", PASSWORD), ("nobody", "")]:
        with refused("wrong_password", 403):
            await Client.sign_in(rig.url, *credentials)


async def test_a_username_is_taken_once(rig, ann, username):
    other = await rig.guest()
    with refused("username_taken", 409):
        await other.api.send("POST", "/me/account", username=username.lower(), password=PASSWORD)
    with refused("bad_password", 422):
        await other.api.send("POST", "/me/account", username="other", password="short")


async def test_neither_a_token_nor_a_password_is_stored(rig, ann):
    stored = str(
        await rig.sql("lobby", "SELECT * FROM players JOIN sessions ON player_id=players.id")
    )
    assert "$argon2id$" in stored
    assert ann.token not in stored
    assert PASSWORD not in stored


async def test_signing_out_ends_that_sessions_sockets_and_no_others(rig, ann, username):
    phone = await rig.adopt(await Client.sign_in(rig.url, username, PASSWORD))
    await ann.api.send("DELETE", "/sessions/current")
    with refused("signed_out"):
        await ann.next_frame()
    with refused("signed_out", 401):
        await ann.me()
    await rig.hosted_game([phone])


async def test_a_new_password_needs_the_old_one_and_ends_the_other_sessions(rig, ann, username):
    phone = await rig.adopt(await Client.sign_in(rig.url, username, PASSWORD))
    with refused("wrong_password"):
        await ann.api.send("PUT", "/me/password", current_password="x", new_password="brand new")
    await ann.api.send("PUT", "/me/password", current_password=PASSWORD, new_password="brand new")
    with refused("signed_out"):
        await phone.next_frame()
    assert (
        await (await rig.adopt(await Client.sign_in(rig.url, username, "brand new"))).me()
        == await ann.me()
    )


async def test_deleting_an_account_waits_for_the_game_and_leaves_the_ledger_whole(
    rig, ann, username
):
    await rig.set_balance(ann, 500)
    await rig.hosted_game([ann], entry=500, hand_limit=1)
    with refused("seated"):
        await ann.api.send("DELETE", "/me", password=PASSWORD)
    await play_out(ann)
    with refused("wrong_password"):
        await ann.api.send("DELETE", "/me")
    await ann.api.send("DELETE", "/me", password=PASSWORD)
    with refused("signed_out"):
        await ann.me()
    with refused("wrong_password"):
        await Client.sign_in(rig.url, username, PASSWORD)
    assert await rig.sql("wallet", "SELECT 1 FROM postings WHERE account = :id", id=ann.player.id)


async def test_a_session_ends_after_a_year_without_use(rig):
    regular, stranger = await rig.guests(2, connected=False)
    for _ in range(2):
        rig.clock.skip(200 * 86_400)
        await regular.me()
    with refused("signed_out"):
        await stranger.me()


async def test_a_card_back_must_be_unlocked_before_it_is_chosen(rig):
    player = await rig.guest(gems=3)
    with refused("item_locked", 403):
        await player.api.send("PATCH", "/me/preferences", card_back="back_aurora")
    await player.api.send("POST", "/wallet/unlocks", item="back_aurora")
    await player.api.send("PATCH", "/me/preferences", card_back="back_aurora")
    assert (await player.me()).preferences.card_back == "back_aurora"


async def test_a_report_is_stored_as_written_with_its_place_in_the_game(rig):
    player, note = await rig.guest(), "'); DROP TABLE reports; -- <script>"
    game_id = (await rig.hosted_game([player], hand_limit=1)).game
    await player.api.send("POST", "/reports", category="bug", note=note, game=game_id, turn=0)
    stored = await rig.sql("lobby", "SELECT category, note, game_id, turn FROM reports")
    assert stored == [("bug", note, game_id, 0)]
    await play_out(player)


@pytest.mark.parametrize(
    ("key", "code"), [("game", "no_such_game"), ("about_player", "no_such_player")]
)
async def test_a_report_that_gives_a_name_for_an_id_is_refused(rig, key, code):
    player = await rig.guest()
    with refused(code, 404):
        await player.api.send("POST", "/reports", category="player", **{key: "Bold Fox 51"})
