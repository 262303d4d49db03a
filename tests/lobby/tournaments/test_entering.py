import asyncio

import pytest

from spades_api.wallet import Rewards, Statement
from spades_lobby.tournaments import entries
from spades_lobby.tournaments.creation import TournamentCreator
from spades_proto.v2.moderation_pb2 import ListReportsRequest, TakeActionRequest
from tests.support.rig import chips_of, refused
from tests.support.tournaments import DUEL, entered, finished, once, playing, with_account
from tests.support.waiting import until


async def test_organising_needs_an_account_and_sound_terms(rig):
    ann = await rig.guest()
    with refused("no_account", 403):
        await ann.tournaments.create("Tuesday night")
    await with_account(ann)
    for code, settings in [
        ("bad_name", {"name": "Official staff"}),
        ("bad_entry", {"entry": 501}),
        ("bad_rules", {"rules": {"game": "solo", "board": True}}),
        ("bad_request", {"format": "league"}),
        ("bad_request", {"turn_seconds": 0}),
        ("bad_request", {"turn_seconds": 60}),
        ("bad_request", {"weekly": True}),
        ("bad_request", {"starts_at_ms": 5}),
        ("bad_request", {"time_zone": "__init__/x"}),
    ]:
        with refused(code, 422):
            await ann.tournaments.create(**{"name": "Tuesday night"} | settings)


async def test_the_split_is_shown_and_an_entry_is_taken_once_and_returned_once(twin_rig):
    event, organiser, [ann] = await entered(twin_rig, 1, entry=2000, rules=DUEL)
    tab = await twin_rig.second_tab(ann)
    await asyncio.gather(*(it.tournaments.enter(event) for it in (ann, tab, ann, tab)))
    shown = await organiser.tournaments.read(event)
    assert (shown.entrant_count, shown.share_percent, shown.prizes) == (1, 13, (4872, 2088))
    assert await chips_of(ann) == [98_000]

    await asyncio.gather(*(it.tournaments.withdraw(event) for it in (ann, tab)))
    assert await chips_of(ann) == [100_000]
    await ann.tournaments.enter(event)
    lines = (await ann.api.call(Statement, "GET", "/wallet/statement")).lines
    assert [(it.chips, it.tournament) for it in lines[:3]] == [
        (-2000, event), (2000, event), (-2000, event),
    ]  # fmt: skip


async def test_a_player_who_cannot_pay_is_not_entered(rig):
    event, organiser, _ = await entered(rig, 0, entry=2000)
    ann = await rig.guest(chips=1999)
    with refused("not_enough_chips", 409):
        await ann.tournaments.enter(event)
    assert (await organiser.tournaments.read(event)).entrant_count == 0


async def test_chips_parked_in_a_tournament_earn_no_top_up(rig):
    _, _, [ann] = await entered(rig, 1, entry=100_000)
    assert (await ann.api.call(Rewards, "GET", "/wallet/rewards")).top_up_chips == 0
    with refused("top_up_not_needed"):
        await ann.api.send("POST", "/wallet/top-up")


async def test_an_entry_and_a_refund_that_the_wallet_missed_are_made_when_it_is_back(rig):
    event, organiser, [ann] = await entered(rig, 1, entry=500)
    bo = await rig.guest()
    await rig.stop("wallet")
    await ann.tournaments.withdraw(event)
    with refused("unavailable"):
        await bo.tournaments.enter(event)
    await rig.start("wallet")
    shown = await once(organiser, event, lambda it: it.entrant_count)
    assert [it.players for it in shown.standings] == [(bo.player,)]

    async def are_settled():
        return await chips_of(ann, bo) == [100_000, 99_500]

    await until(are_settled)


async def test_a_removed_entrant_is_repaid_and_stays_out(rig):
    event, organiser, [ann, bo] = await entered(rig, 2, entry=500)
    with refused("not_organiser", 403):
        await bo.tournaments.remove(event, ann.player.id)
    await organiser.tournaments.remove(event, ann.player.id)
    assert await chips_of(ann, bo) == [100_000, 99_500]
    await ann.tournaments.withdraw(event)
    with refused("removed", 403):
        await ann.tournaments.enter(event)


async def test_cancelling_returns_every_entry(rig):
    event, organiser, players = await entered(rig, 3, entry=500)
    with refused("too_few_entrants", 409):
        await organiser.tournaments.start(event)
    assert (await organiser.tournaments.cancel(event)).state == "cancelled"
    assert await chips_of(*players) == [100_000] * 3
    with refused("not_open", 409):
        await organiser.tournaments.enter(event)


async def test_players_who_name_each_other_are_partners_and_the_rest_are_given_one(rig):
    event, organiser, [ann, bo, cy, di, ed] = await entered(rig, 5)
    for player, partner in [(ann, ed), (ed, ann), (bo, ann)]:
        await player.tournaments.enter(event, partner.player.id)
    assert set((await ann.tournaments.read(event)).entry_made.asked_by) == {
        bo.player.id,
        ed.player.id,
    }
    for other in (bo, cy):
        await di.api.send("PUT", f"/me/blocks/{other.player.id}")
    sides = {frozenset(it.players) for it in (await organiser.tournaments.start(event)).standings}
    assert sides == {frozenset(it.player for it in side) for side in [(ann, ed), (bo, cy), (di,)]}
    await organiser.tournaments.cancel(event)


async def test_the_organisers_block_keeps_a_player_out(rig):
    event, organiser, _ = await entered(rig, 0)
    ann = await rig.guest()
    await organiser.api.send("PUT", f"/me/blocks/{ann.player.id}")
    with refused("blocked", 403):
        await ann.tournaments.enter(event)


async def test_a_full_tournament_takes_no_more(rig, monkeypatch):
    monkeypatch.setattr(entries, "MOST_ENTRANTS", 2)
    event, organiser, _ = await entered(rig, 2)
    with refused("tournament_full", 409):
        await organiser.tournaments.enter(event)


async def test_only_a_public_tournament_is_listed(rig):
    public, _, [ann] = await entered(rig, 1)
    private, _, _ = await entered(rig, 0, private=True)
    await ann.tournaments.enter(private)
    listed = {it.id: it for it in (await ann.tournaments.public()).tournaments}
    assert (listed[public].entered, listed[public].entrant_count, private in listed) == (
        True,
        1,
        False,
    )
    assert {it.id for it in (await ann.tournaments.mine()).tournaments} == {public, private}


async def test_a_duplicate_for_chips_is_found_only_by_its_link(rig):
    free, _, _ = await entered(rig, 0, format="duplicate")
    staked, _, [ann] = await entered(rig, 1, format="duplicate", entry=500)
    assert {it.id for it in (await ann.tournaments.public()).tournaments} & {free, staked} == {free}
    assert [(await ann.tournaments.read(it)).private for it in (free, staked)] == [False, True]


async def test_a_clubs_tournament_is_its_members_alone_and_counts_toward_its_season(rig):
    owner, *members, stranger = await rig.guests(5)
    club = (await (await with_account(owner)).clubs.found("Kitchen table")).id
    for member in members:
        await member.clubs.join(club)
    with refused("not_admin", 403):
        await (await with_account(members[0])).tournaments.create("Mine", club=club)
    event = (await owner.tournaments.create("Club night", club=club, rounds=1, hands=1)).id
    assert [it.id for it in (await members[0].tournaments.of_club(club)).tournaments] == [event]
    for ask in (
        stranger.tournaments.read,
        stranger.tournaments.enter,
        stranger.tournaments.results_csv,
    ):
        with refused("not_member", 403):
            await ask(event)
    for player in (owner, *members):
        await player.tournaments.enter(event)
    async with playing([owner, *members]):
        await owner.tournaments.start(event)
        [table] = (await finished(owner, event)).tables
    assert len((await owner.clubs.season(club, 1)).standings) == 4
    with refused("private_game", 403):
        await stranger.replay(table.game, key=event)


@pytest.mark.parametrize("entry", [0, 500])
async def test_a_deleted_player_leaves_no_name_and_no_tournament_without_an_organiser(rig, entry):
    event, organiser, [ann, bo] = await entered(rig, 2, entry=entry)
    await ann.api.send("DELETE", "/me")
    assert [
        it.players for it in (await once(bo, event, lambda it: it.entrant_count == 1)).standings
    ] == [(bo.player,)]
    await organiser.api.send("DELETE", "/me", password="a long password")
    shown = await bo.tournaments.read(event)
    assert (shown.state, shown.organiser) == ("cancelled", None)

    async def is_repaid():
        return await chips_of(bo) == [100_000]

    await until(is_repaid)


async def test_a_tournament_made_while_its_organiser_is_deleted_is_called_off(
    twin_rig, monkeypatch
):
    organiser, reader = await with_account(await twin_rig.guest()), await twin_rig.guest()
    deletions = []

    async def is_done_or_waiting():
        waits = "SELECT 1 FROM pg_locks WHERE NOT granted"
        return deletions[0].done() or await twin_rig.sql("lobby", waits)

    async def delete_meanwhile(*_):
        deleting = organiser.api.send("DELETE", "/me", password="a long password")
        deletions.append(asyncio.create_task(deleting))
        await until(is_done_or_waiting)

    monkeypatch.setattr(TournamentCreator, "_check_limits", delete_meanwhile)
    event = await organiser.tournaments.create("Tuesday night")
    await deletions[0]
    assert (await reader.tournaments.read(event.id)).state == "cancelled"


async def test_a_tournament_can_be_reported_renamed_and_cancelled_by_an_operator(rig):
    event, _, [ann] = await entered(rig, 1, entry=500)
    await ann.api.send("POST", "/reports", category="other", about_tournament=event)
    moderation = rig.stubs.moderation
    [report] = (await moderation.ListReports(ListReportsRequest(limit=1))).reports
    assert report.about_tournament_id == event
    change = {"tournament_id": event, "name": "Spring cup"}
    await moderation.TakeAction(TakeActionRequest(reason="Rude", rename_tournament=change))
    await moderation.TakeAction(TakeActionRequest(reason="Rigged", cancel_tournament_id=event))
    shown = await ann.tournaments.read(event)
    assert (shown.name, shown.state, await chips_of(ann)) == ("Spring cup", "cancelled", [100_000])


async def test_new_accounts_cannot_hand_their_chips_over_in_a_tournament(rig):
    event, organiser, players = await entered(
        rig, 4, entry=100_000, rules={"game": "solo"}, format="knockout"
    )
    async with playing(players):
        await organiser.tournaments.start(event)
        [winner] = (await finished(organiser, event)).standings[0].players
    winner = next(it for it in players if it.player == winner)

    again, organiser, _ = await entered(rig, 0, entry=100_000)
    await winner.tournaments.enter(again)
    for other in await rig.guests(9, connected=False):
        await other.tournaments.enter(again)
    with refused("stake_limit", 409):
        await organiser.tournaments.enter(again)  # Ten new players have brought a million.
    with refused("stake_limit", 409):
        await organiser.tournaments.start(again)
    await winner.tournaments.withdraw(again)
    with refused("stake_limit", 409):
        await winner.tournaments.enter(again)


async def test_tournaments_that_run_side_by_side_do_not_get_round_the_stake_limit(rig):
    settings = {"entry": 100_000, "rules": DUEL, "turn_seconds": 20}
    farmer, events = await rig.guest(chips=200_000), []
    for _ in range(2):
        event, organiser, _ = await entered(rig, 3, **settings)
        await farmer.tournaments.enter(event)
        events.append((organiser.tournaments, event))
    await events[0][0].start(events[0][1])
    with refused("stake_limit", 409):
        await events[1][0].start(events[1][1])
    await rig.stubs.moderation.TakeAction(
        TakeActionRequest(reason="Done", cancel_tournament_id=events[0][1])
    )


async def test_a_tournament_that_was_paid_for_does_not_start_before_its_time(rig):
    event, organiser, _ = await entered(rig, entry=500, starts_at_ms=rig.clock.epoch_ms() + 10**9)
    with refused("chips_at_stake", 409):
        await organiser.tournaments.start(event)


async def test_a_block_parts_two_who_had_named_each_other(rig):
    event, organiser, [ann, bo, *_] = await entered(rig)
    await ann.tournaments.enter(event, bo.player.id)
    await bo.tournaments.enter(event, ann.player.id)
    await ann.social.block(bo.player.id)
    sides = [set(it.players) for it in (await organiser.tournaments.start(event)).standings]
    assert {ann.player, bo.player} not in sides
    await organiser.tournaments.cancel(event)
