import asyncio

from spades_api.server_frames import Over, TableLeft
from spades_api.tables import Table
from spades_lobby.social.clubs import members
from spades_proto.v2.moderation_pb2 import ListReportsRequest, TakeActionRequest
from tests.support.rig import refused
from tests.support.waiting import until


async def club_of(rig, owner, *others, **settings):
    club = await owner.clubs.found("Tuesday Club", **settings)
    for other in others:
        rig.clock.skip(0.01)
        await other.clubs.join(club.id)
    return club.id


async def roles(reader, club):
    return {it.player.id: it.role for it in (await reader.clubs.read(club)).members}


async def duel(rig, club, winner, loser):
    view = await rig.hosted_game([winner, loser], "cutthroat", players=2, club=club)
    await loser.forfeit(view.game)
    await winner.end_game(view.game)
    await winner.expect(Over)
    return view.game


async def standings(reader, club, number):
    season = await reader.clubs.season(club, number)
    return {it.player.id: (it.rank, it.wins, it.games) for it in season.standings}


async def test_an_open_club_takes_anyone_and_shows_its_people_only_to_members(twin_rig):
    ann, bo = await twin_rig.guests(2)
    club = await ann.clubs.found("  Tuesday   Club ", rules={"game": "pairs", "board": True})
    assert (club.name, club.role, club.rules.board) == ("Tuesday Club", "owner", True)
    outside = await bo.clubs.read(club.id)
    assert (outside.role, outside.member_count, outside.members) == (None, 1, ())
    for _ in range(2):
        inside = await bo.clubs.join(club.id)
    assert {(it.player, it.role, it.status) for it in inside.members} == {
        (ann.player, "owner", "online"),
        (bo.player, "member", "online"),
    }
    assert [it.id for it in (await bo.clubs.mine()).clubs] == [club.id]
    await bo.clubs.leave(club.id)
    assert (await bo.clubs.mine()).clubs == ()
    assert (await bo.clubs.join(club.id)).role == "member"


async def test_an_applicant_sees_nothing_until_an_admin_approves(rig):
    ann, bo, cy = await rig.guests(3)
    club = await club_of(rig, ann, bo, cy, by_approval=True)
    waiting = await bo.clubs.read(club)
    assert (waiting.role, waiting.members, waiting.applicants) == ("applicant", (), ())
    with refused("not_member", 403):
        await bo.clubs.games(club)
    with refused("bad_request", 422):
        await bo.clubs.set_role(club, bo.player.id, "admin")
    assert (await bo.clubs.set_role(club, bo.player.id)).role == "applicant"
    assert (await ann.clubs.set_role(club, bo.player.id)).applicants == (cy.player,)
    assert (await bo.clubs.read(club)).applicants == ()
    with refused("not_admin", 403):
        await bo.clubs.set_role(club, cy.player.id)
    with refused("not_member", 403):
        await cy.clubs.remove(club, bo.player.id)


async def test_a_removed_member_needs_approval_even_at_an_open_club(rig):
    ann, bo = await rig.guests(2)
    club = await club_of(rig, ann, bo)
    await ann.clubs.remove(club, bo.player.id)
    for _ in range(2):
        await bo.clubs.leave(club)
        assert (await bo.clubs.join(club)).role == "applicant"


async def test_only_the_owner_makes_admins_removes_them_hands_over_or_closes(rig):
    ann, bo, cy, di = await rig.guests(4)
    club = await club_of(rig, ann, bo, cy, di)
    with refused("not_admin", 403):
        await bo.clubs.change(club, name="Mine Now")
    for admin in (bo, di):
        await ann.clubs.set_role(club, admin.player.id, "admin")
    assert (await bo.clubs.change(club, by_approval=True)).by_approval
    for attempt in (
        lambda: bo.clubs.set_role(club, cy.player.id, "admin"),
        lambda: bo.clubs.remove(club, ann.player.id),
        lambda: bo.clubs.remove(club, di.player.id),
        lambda: bo.clubs.close(club),
    ):
        with refused("not_owner", 403):
            await attempt()
    await ann.clubs.remove(club, di.player.id)
    await ann.clubs.set_role(club, cy.player.id, "owner")
    assert await roles(ann, club) == {
        ann.player.id: "admin",
        bo.player.id: "admin",
        cy.player.id: "owner",
    }
    await cy.clubs.close(club)
    with refused("no_such_club", 404):
        await ann.clubs.read(club)


async def test_a_club_always_has_an_owner_until_its_last_member_goes(twin_rig):
    ann, bo, cy, di = await twin_rig.guests(4)
    club = await club_of(twin_rig, ann, bo, cy, di)
    await ann.clubs.set_role(club, di.player.id, "admin")
    await ann.api.send("DELETE", "/me")
    assert (await di.clubs.read(club)).role == "owner"
    await di.clubs.leave(club)
    await bo.clubs.set_role(club, cy.player.id, "admin")
    assert await roles(bo, club) == {bo.player.id: "owner", cy.player.id: "admin"}
    await asyncio.gather(bo.clubs.leave(club), cy.api.send("DELETE", "/me"))
    with refused("no_such_club", 404):
        await di.clubs.join(club)


async def test_a_clubs_tables_and_games_are_its_members_alone(twin_rig):
    ann, bo, member, stranger = await twin_rig.guests(4)
    club = await club_of(twin_rig, ann, bo, member)
    with refused("not_member", 403):
        await stranger.host("pairs", club=club)
    table = await ann.host("cutthroat", players=2, club=club)
    assert (table.club, table.setup.private) == (club, True)
    assert (await member.clubs.read(club)).tables == (table,)
    assert (await stranger.clubs.read(club)).tables == ()
    with refused("not_member", 403):
        await stranger.api.call(Table, "GET", f"/tables/{table.id}")
    with refused("not_member", 403):
        await stranger.sit(table.id)

    await bo.sit(table.id)
    game = (await ann.fill_and_start(table.id)).game
    await member.watch(game, table.id)
    with refused("private_game"):
        await stranger.watch(game, table.id)
    await bo.forfeit(game)
    await ann.end_game(game)
    await ann.expect(Over)
    assert [it.id for it in (await member.clubs.games(club)).games] == [game]
    assert (await member.replay(game)).id == game
    await ann.clubs.remove(club, member.player.id)
    for outsider in (stranger, member):
        with refused("private_game", 403):
            await outsider.replay(game)


async def test_a_season_ranks_by_wins_and_stays_as_it_was_closed(twin_rig):
    ann, bo, cy = players = await twin_rig.guests(3)
    a, b, c = (it.player.id for it in players)
    club = await club_of(twin_rig, ann, bo, cy)
    await cy.forfeit((await twin_rig.hosted_game([cy], club=club)).game)

    async def is_listed():
        return (await ann.clubs.games(club)).games

    await until(is_listed)
    with refused("season_empty", 409):
        await ann.clubs.close_season(club, 1)
    await duel(twin_rig, club, ann, bo)
    await duel(twin_rig, club, cy, bo)
    first = {a: (1, 1, 1), c: (1, 1, 1), b: (3, 0, 2)}
    assert await standings(bo, club, 1) == first

    with refused("not_admin", 403):
        await bo.clubs.close_season(club, 1)
    for _ in range(2):
        assert (await ann.clubs.close_season(club, 1)).closed
    await duel(twin_rig, club, bo, ann)
    assert await standings(bo, club, 1) == first
    assert await standings(bo, club, 2) == {b: (1, 1, 1), a: (2, 0, 1)}
    with refused("no_such_season", 404):
        await bo.clubs.season(club, 3)

    await cy.api.send("DELETE", "/me")
    await ann.clubs.remove(club, b)
    assert await standings(ann, club, 1) == first
    assert cy.player not in [it.player for it in (await ann.clubs.season(club, 1)).standings]
    assert await standings(ann, club, 2) == {a: (1, 0, 1)}


async def test_a_removed_member_loses_their_seat_but_a_table_outlives_its_club(rig):
    ann, bo, cy = await rig.guests(3)
    club = await club_of(rig, ann, bo, cy)
    table = await bo.host("pairs", club=club)
    await cy.sit(table.id)
    await ann.clubs.remove(club, bo.player.id)
    assert (await bo.expect(TableLeft)).code == "removed"
    await ann.clubs.close(club)
    with refused("not_member", 403):
        await bo.host("pairs", club=club)
    assert (await ann.sit(table.id)).host == cy.player.id


async def test_a_banned_owner_gives_way_to_a_member_but_not_to_a_stranger(rig):
    ann, bo, cy, stranger = await rig.guests(4)
    shared, alone = await club_of(rig, ann, bo, cy), await club_of(rig, ann)
    act = rig.stubs.moderation.TakeAction
    await act(TakeActionRequest(reason="Rude", ban={"player_id": ann.player.id}))
    with refused("no_such_club", 404):
        await stranger.clubs.join(alone)
    await bo.clubs.set_role(shared, cy.player.id, "admin")
    await act(TakeActionRequest(reason="Sorry", unban_player_id=ann.player.id))
    after = await roles(bo, shared)
    assert [after[it.player.id] for it in (ann, bo, cy)] == ["admin", "owner", "admin"]
    assert (await ann.clubs.read(alone)).role == "owner"


async def test_a_clubs_name_is_checked_and_can_be_reported_and_replaced(rig):
    ann, bo = await rig.guests(2)
    with refused("bad_name", 422):
        await ann.clubs.found("Moderator")
    club = await club_of(rig, ann)
    await bo.api.send("POST", "/reports", category="other", about_club=club)
    listed = await rig.stubs.moderation.ListReports(ListReportsRequest(limit=1))
    assert listed.reports[0].about_club_id == club
    change = {"club_id": club, "name": "A Club"}
    await rig.stubs.moderation.TakeAction(TakeActionRequest(reason="Rude", rename_club=change))
    assert (await bo.clubs.read(club)).name == "A Club"


async def test_clubs_and_their_members_are_limited(rig, monkeypatch):
    monkeypatch.setattr(members, "MAX_MEMBERS", 2)
    ann, bo, cy = await rig.guests(3)
    clubs = [await club_of(rig, ann, bo) for _ in range(3)]
    with refused("too_many_requests", 429):
        await club_of(rig, ann)
    with refused("club_full", 409):
        await cy.clubs.join(clubs[0])
    monkeypatch.setattr(members, "MAX_CLUBS_OF_A_PLAYER", 3)
    with refused("too_many_clubs", 409):
        await club_of(rig, bo)
