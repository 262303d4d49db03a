import pytest

from spades_api.client_frames import ResumeGame
from spades_api.server_frames import Over
from spades_client import Refused
from spades_runtime.errors import Conflict
from tests.support.rig import chips_of, pause, play_out, refused
from tests.support.staff import act, look_up, new_staff, set_role
from tests.support.tournaments import entered
from tests.support.waiting import until


async def duel(rig, one, other, **settings):
    settings = {"players": 2, "entry": 2000, "hand_limit": 1, "private": True} | settings
    return (await rig.hosted_game([one, other], "cutthroat", **settings)).game


async def forfeited_duel(rig, winner, loser):
    game = await duel(rig, winner, loser)
    await loser.forfeit(game)
    await play_out(winner)
    return game


async def test_a_report_leads_to_its_game_and_player_and_keeps_what_was_done(twin_rig):
    moderator, (ann, pest) = await new_staff(twin_rig), await twin_rig.guests(2)
    game, pest_id = await forfeited_duel(twin_rig, ann, pest), pest.player.id
    await ann.api.send(
        "POST", "/reports", category="player", note="Rude", about_player=pest_id, game=game
    )
    [report, *_] = (await look_up(moderator, "/reports"))["reports"]
    assert (report["player_name"], report["about_name"]) == (ann.player.name, pest.player.name)
    assert (await moderator.replay(game)).forfeits == (1,)

    number = report["id"]
    await act(moderator, f"/players/{pest_id}/rename", name="Polite", report=number)
    await act(moderator, f"/reports/{number}/close", reason="Renamed")
    assert report not in (await look_up(moderator, "/reports"))["reports"]
    handled = await look_up(moderator, f"/reports/{number}")
    assert [it["change"] for it in handled["actions"]] == [
        f"close-report {number}",
        f"rename {pest_id}",
    ]
    history = await look_up(moderator, f"/players/{pest_id}")
    assert (history["account"]["name"], history["chips"]) == ("Polite", 98_000)
    assert [(it["id"], it["ending"]) for it in history["games"]] == [(game, "forfeited")]
    assert [it["id"] for it in history["reports"]] == [number]
    assert [it["change"] for it in history["actions"]] == [f"rename {pest_id}"]


async def test_staff_get_no_card_of_a_running_game(rig):
    operator, ann = await new_staff(rig, "operator"), await rig.guest()
    view = await rig.hosted_game([ann], private=True, hand_limit=1)
    game = view.game
    await pause(ann)
    for read in (operator.replay, operator.record):
        with refused("game_running"):
            await read(game)
    with refused("private_game"):
        await operator.watch(game)
    shown = str(
        [await look_up(operator, it) for it in (f"/games/{game}", f"/players/{ann.player.id}")]
    )
    assert "'live'" in shown
    assert len(ann.game.view.hand) == 13
    assert not [it for it in (*ann.game.view.hand, view.table) if f"'{it}'" in shown]
    await ann.send(ResumeGame(game))
    await play_out(ann)
    assert (await operator.replay(game)).id == game


async def test_a_ban_for_a_time_says_when_it_ends_and_then_ends(rig):
    moderator, brief, long = await new_staff(rig), await rig.guest(), await rig.guest()
    await act(moderator, f"/players/{brief.player.id}/ban", hours=1)
    await act(moderator, f"/players/{long.player.id}/ban", hours=72)
    with refused("banned") as caught:
        await long.me()
    assert str(caught.value).endswith("The ban ends in 3 days.")
    rig.clock.skip(3601)

    async def is_back():
        try:
            return await brief.me()
        except Refused:
            return None

    assert (await until(is_back)).player.name == brief.player.name
    with refused("banned"):
        await long.me()


async def test_only_an_operator_gives_or_lifts_a_long_ban(rig):
    moderator, operator = await new_staff(rig), await new_staff(rig, "operator")
    path = f"/players/{(await rig.guest()).player.id}"
    for hours in (None, 721):
        with refused("not_operator", 403):
            await act(moderator, f"{path}/ban", hours=hours)
    await act(operator, f"{path}/ban")
    with refused("not_operator", 403):
        await act(moderator, f"{path}/unban")
    with refused("not_operator", 403):
        await act(moderator, f"{path}/ban", hours=1)
    await act(operator, f"{path}/unban")
    outcomes = [it["outcome"] for it in (await look_up(moderator, path))["actions"]]
    assert outcomes == ["done", *["not_operator"] * 2, "done", *["not_operator"] * 2]


async def test_a_loser_is_refunded_once_and_a_winner_or_a_stranger_never(twin_rig):
    moderator, (ann, bo, cy) = await new_staff(twin_rig), await twin_rig.guests(3)
    game = await duel(twin_rig, ann, bo)

    async def refund(player):
        await act(moderator, f"/games/{game}/refunds/{player.player.id}")

    with refused("game_running", 409):
        await refund(bo)
    await bo.forfeit(game)
    await play_out(ann)
    await refund(bo)
    for player, code in ((bo, "already_refunded"), (ann, "won_the_game"), (cy, "no_entry")):
        with refused(code, 409):
            await refund(player)
    assert await chips_of(ann, bo, cy) == [101_480, 100_000, 100_000]


async def test_a_voided_game_has_nothing_more_to_refund(rig):
    moderator, (ann, bo) = await new_staff(rig), await rig.guests(2)
    game = await duel(rig, ann, bo)
    await act(moderator, f"/games/{game}/void")
    assert (await ann.expect(Over)).void
    with refused("already_refunded"):
        await act(moderator, f"/games/{game}/refunds/{ann.player.id}")
    assert await chips_of(ann, bo) == [100_000] * 2


async def test_staff_cannot_decide_their_own_case(rig):
    operator, rival = await new_staff(rig, "operator"), await rig.guest()
    own_id, game = operator.player.id, await duel(rig, rival, operator)
    await rival.api.send("POST", "/reports", category="player", about_player=own_id)
    [report, *_] = (await look_up(operator, "/reports"))["reports"]
    for path, body in [
        (f"/games/{game}/void", {}),
        (f"/players/{rival.player.id}/ban", {"hours": 1}),
        (f"/games/{game}/refunds/{own_id}", {}),
        (f"/players/{own_id}/grant", {"chips": 5}),
        (f"/reports/{report['id']}/close", {}),
    ]:
        with refused("own_case", 403):
            await act(operator, path, **body)


async def test_an_entrant_cannot_call_off_their_tournament(rig):
    operator, (tournament, *_) = await new_staff(rig, "operator"), await entered(rig, 0)
    await operator.tournaments.enter(tournament)
    with refused("own_case", 403):
        await act(operator, f"/tournaments/{tournament}/cancel")
    await act(await new_staff(rig, "operator"), f"/tournaments/{tournament}/cancel")


async def test_staff_cannot_ban_each_other(rig):
    moderator, operator = await new_staff(rig), await new_staff(rig, "operator")
    with refused("is_staff", 403):
        await act(moderator, f"/players/{operator.player.id}/ban", hours=1)


async def test_a_guest_cannot_be_staff(rig):
    with pytest.raises(Conflict, match="add a username"):
        await set_role(rig, await rig.guest(), "moderator")
