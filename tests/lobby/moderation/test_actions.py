import pytest

from spades_api.client_frames import ResumeGame
from spades_api.server_frames import Over
from spades_client import Refused
from spades_runtime.errors import Conflict
from spades_runtime.settings import ServiceName
from tests.support.rig import chips_of, despite, pause, play_out, refused
from tests.support.staff import act, look_up, new_staff, set_role
from tests.support.tournaments import entered
from tests.support.waiting import until


async def duel(rig, one, other, **settings):
    settings = {"players": 2, "entry": 2000, "hand_limit": 1, "private": True} | settings
    return (await rig.hosted_game([one, other], "cutthroat", **settings)).game


async def forfeited_duel(rig, winner, loser, **settings):
    game = await duel(rig, winner, loser, **settings)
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
    for hours in (None, 8760):
        await act(operator, f"{path}/ban", hours=hours)
        with refused("not_operator", 403):
            await act(moderator, f"{path}/unban")
        with refused("not_operator", 403):
            await act(moderator, f"{path}/ban", hours=1)
    await act(operator, f"{path}/unban")
    outcomes = [it["outcome"] for it in (await look_up(moderator, path))["actions"]]
    assert outcomes == ["done", "not_operator", "not_operator"] * 3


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


async def report(rig, sender, **about):
    await sender.api.send("POST", "/reports", category="player", **about)
    [[number]] = await rig.sql("lobby", "SELECT max(id) FROM reports")
    return number


async def test_staff_cannot_decide_a_case_about_their_own_game(rig):
    operator, rival = await new_staff(rig, "operator"), await rig.guest()
    own_id, game = operator.player.id, await duel(rig, rival, operator)
    for path, body in [
        (f"/games/{game}/void", {}),
        (f"/players/{rival.player.id}/ban", {"hours": 1}),
        (f"/games/{game}/refunds/{own_id}", {}),
        (f"/players/{own_id}/grant", {"chips": 5}),
        (f"/reports/{await report(rig, rival, game=game)}/close", {}),
        (f"/reports/{await report(rig, operator)}/close", {}),
    ]:
        with refused("own_case", 403):
            await act(operator, path, **body)


async def test_staff_neither_see_nor_punish_whoever_complains_of_them(rig):
    accused, colleague, ann = await new_staff(rig), await new_staff(rig), await rig.guest()
    number, path = (
        await report(rig, ann, about_player=accused.player.id),
        f"/players/{ann.player.id}",
    )
    assert number not in [it["id"] for it in (await look_up(accused, "/reports"))["reports"]]
    assert (await look_up(accused, f"/players/{accused.player.id}"))["reports"] == []
    with refused("no_such_report"):
        await look_up(accused, f"/reports/{number}")
    for action in (f"{path}/rename", f"{path}/close-reports", f"/reports/{number}/close"):
        with refused("own_case", 403):
            await act(accused, action)
    await act(colleague, f"/reports/{number}/close")
    with refused("report_closed", 409):
        await act(colleague, f"{path}/rename", report=number)
    await act(accused, f"{path}/rename")


async def test_an_entrant_cannot_call_off_their_tournament_or_ban_a_rival(rig):
    operator, (tournament, _, [rival]) = await new_staff(rig, "operator"), await entered(rig, 1)
    await operator.tournaments.enter(tournament)
    for path in (f"/tournaments/{tournament}/cancel", f"/players/{rival.player.id}/ban"):
        with refused("own_case", 403):
            await act(operator, path)
    await act(await new_staff(rig, "operator"), f"/tournaments/{tournament}/cancel")
    await act(operator, f"/players/{rival.player.id}/ban")


async def test_a_flood_hides_no_other_report_and_is_dismissed_at_once(rig):
    moderator, (ann, bo, pest) = await new_staff(rig), await rig.guests(3)
    about = {"about_player": bo.player.id}
    real = await report(rig, ann, note="Rude", **about)
    for note in [*"abcdefghijkl", "l", "l"]:
        last = await report(rig, pest, note=note, **about)
    history = await look_up(moderator, f"/players/{bo.player.id}")
    assert ([it["id"] for it in history["reports"]], history["report_count"]) == ([last, real], 13)
    await act(moderator, f"/players/{pest.player.id}/close-reports")
    assert (await look_up(moderator, "/reports"))["reports"][0]["id"] == real


async def test_a_reported_name_outlasts_a_change_but_no_name_outlasts_a_deletion(rig):
    moderator, reader, (ann, pest) = await new_staff(rig), await new_staff(rig), await rig.guests(2)
    await pest.api.send("PATCH", "/me", name="Ann Smells")
    number = await report(rig, ann, about_player=pest.player.id)
    await pest.api.send("PATCH", "/me", name="Angel")
    shown = (await look_up(reader, f"/reports/{number}"))["report"]
    assert (shown["reported_name"], shown["about_name"]) == ("Ann Smells", "Angel")

    await act(moderator, f"/reports/{number}/close")
    await pest.api.send("DELETE", "/me", password=None)
    await moderator.api.send("DELETE", "/me", password="a long password")
    after = await look_up(reader, f"/reports/{number}")
    assert after["report"]["reported_name"] is None
    assert after["actions"][0]["operator"] == f"Deleted player {moderator.player.id}"


async def test_a_moderators_refunds_are_limited_in_size_and_number(rig, monkeypatch):
    monkeypatch.setattr("spades_lobby.moderation.permissions._REFUNDS_IN_A_DAY", 1)
    moderator, paths = await new_staff(rig), []
    for entry in (100_000, 500, 500):
        winner, loser = await rig.guests(2)
        game = await forfeited_duel(rig, winner, loser, entry=entry)
        paths.append(f"/games/{game}/refunds/{loser.player.id}")
    large, first, second = paths
    with refused("not_operator", 403):
        await act(moderator, large)
    await act(moderator, first)
    with refused("not_operator", 403):
        await act(moderator, second)
    await act(await new_staff(rig, "operator"), large)


async def test_a_grant_that_met_an_outage_is_not_called_refused_and_pays_once(rig):
    operator, ann = await new_staff(rig, "operator"), await rig.guest()
    path = f"/players/{ann.player.id}"
    await rig.stop(ServiceName.WALLET)
    with refused("unavailable", 503):
        await act(operator, f"{path}/grant", chips=5, key="once")
    await rig.start(ServiceName.WALLET)

    async def grant():
        await act(operator, f"{path}/grant", chips=5, key="once")
        return True

    for _ in range(2):
        await despite("unavailable", grant)
    history = await look_up(operator, path)
    assert (history["chips"], history["actions"][-1]["outcome"]) == (100_005, "begun")


async def test_staff_cannot_ban_each_other(rig):
    moderator, operator = await new_staff(rig), await new_staff(rig, "operator")
    with refused("is_staff", 403):
        await act(moderator, f"/players/{operator.player.id}/ban", hours=1)


async def test_a_guest_cannot_be_staff(rig):
    with pytest.raises(Conflict, match="add a username"):
        await set_role(rig, await rig.guest(), "moderator")
