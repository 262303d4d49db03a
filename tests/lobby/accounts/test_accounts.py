import pytest

from spades_api.players import Me, NewAccount, RecoveryCodes, Session
from spades_client import Client
from spades_client.decoding import read_reply
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_runtime.ids import new_id
from tests.support.rig import chips_of, play_out, refused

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


async def test_a_new_password_needs_the_old_one_and_ends_every_session(rig, ann, username):
    phone = await rig.adopt(await Client.sign_in(rig.url, username, PASSWORD))
    with refused("wrong_password"):
        await ann.api.send("PUT", "/me/password", current_password="x", new_password="brand new")
    change = {"current_password": PASSWORD, "new_password": "brand new"}
    reply = await ann.api.send("PUT", "/me/password", **change)
    with refused("signed_out"):
        await phone.next_frame()
    with refused("signed_out"):
        await ann.me()
    renewed = await rig.adopt(Client(rig.url, read_reply(reply, Session)))
    elsewhere = await rig.adopt(await Client.sign_in(rig.url, username, "brand new"))
    assert await renewed.me() == await elsewhere.me()


async def test_the_client_plays_on_after_changing_its_password(rig, ann):
    await rig.hosted_game([ann], hand_limit=1)
    await ann.change_password(PASSWORD, "brand new")
    assert await ann.record((await play_out(ann)).game)


async def recover(rig, username, code, password="brand new"):
    api = (await rig.guest(connected=False)).api
    body = {"username": username, "code": code, "new_password": password}
    return await rig.adopt(Client(rig.url, await api.call(Session, "POST", "/recoveries", **body)))


async def test_a_recovery_code_sets_a_new_password_once_and_ends_the_sessions(rig, username):
    owner, credentials = await rig.guest(), {"username": username, "password": PASSWORD}
    account = await owner.api.call(NewAccount, "POST", "/me/account", **credentials)
    code, *_ = account.recovery_codes
    assert (len(set(account.recovery_codes)), account.recovery_codes_left) == (8, 8)
    stored = str(await rig.sql("lobby", "SELECT * FROM players"))
    assert not any(form in stored for form in (code, code.replace("-", "")))
    with refused("bad_password"):
        await recover(rig, username, code, "short")

    back = await recover(rig, f" {username.upper()}", f" {code.lower().replace('-', ' ')}\n")
    assert (back.player.id, (await back.me()).recovery_codes_left) == (owner.player.id, 7)
    with refused("signed_out"):
        await owner.me()
    await rig.adopt(await Client.sign_in(rig.url, username, "brand new"))
    for guess in [(username, code), (username, ""), ("nobody", account.recovery_codes[1])]:
        with refused("wrong_code", 403):
            await recover(rig, *guess)


async def new_codes(player, password=PASSWORD):
    codes = await player.api.call(RecoveryCodes, "POST", "/me/recovery-codes", password=password)
    return codes.recovery_codes


async def test_new_recovery_codes_need_the_password_and_replace_the_old(rig, ann, username):
    with refused("wrong_password"):
        await new_codes(ann, "not the one")
    with refused("no_account"):
        await new_codes(await rig.guest())
    old, new = await new_codes(ann), await new_codes(ann)
    with refused("wrong_code"):
        await recover(rig, username, old[0])
    assert (await recover(rig, username, new[0])).player.id == ann.player.id


async def test_a_new_password_voids_the_codes_that_a_thief_took_with_the_old(rig, ann, username):
    stolen = await new_codes(ann)
    fresh = await ann.change_password(PASSWORD, "brand new")
    with refused("wrong_code"):
        await recover(rig, username, stolen[0])
    assert (await recover(rig, username, fresh[0])).player.id == ann.player.id


@pytest.mark.parametrize(
    ("change", "code"), [("reset_password_of_player_id", "wrong_code"), ("ban", "banned")]
)
async def test_a_recovery_code_does_not_undo_an_operators_work(rig, ann, username, change, code):
    codes = await new_codes(ann)
    await rig.stubs.moderation.TakeAction(
        TakeActionRequest(
            reason="Stolen",
            **{change: {"player_id": ann.player.id} if change == "ban" else ann.player.id},
        )
    )
    with refused(code):
        await recover(rig, username, codes[0])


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
async def test_a_report_must_name_a_game_or_a_player_that_exists(rig, key, code):
    player = await rig.guest()
    for nothing in ("Bold Fox 51", new_id()):
        with refused(code, 404):
            await player.api.send("POST", "/reports", category="player", **{key: nothing})


async def test_a_player_cannot_report_themself(rig):
    player = await rig.guest()
    with refused("bad_request", 422):
        await player.api.send("POST", "/reports", category="player", about_player=player.player.id)
