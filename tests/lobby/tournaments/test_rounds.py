import asyncio
import csv
import io

import pytest

from spades_api.client_frames import PauseGame
from spades_api.server_frames import Error, GameView, Over, TableLeft
from spades_proto.game_messages import BroadcastKind, unpack_broadcast
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_proto.v2.moderation_pb2 import TakeActionRequest
from spades_rules import verify
from tests.support.rig import chips_of, play_out, refused
from tests.support.tournaments import DUEL, entered, finished, once, playing, tables_of


@pytest.mark.parametrize(
    ("kind", "rules", "count", "rounds"),
    [
        ("swiss", {"game": "pairs", "nil_helps": True, "losing_score": -100}, 7, 2),
        ("knockout", {"game": "solo"}, 5, 2),
        ("duplicate", {"game": "cutthroat", "players": 3}, 4, 2),
    ],
)
async def test_a_tournament_plays_itself_out_and_pays_its_prizes(
    twin_rig, kind, rules, count, rounds
):
    event, organiser, players = await entered(
        twin_rig, count, format=kind, rules=rules, rounds=2, entry=500
    )
    async with playing(players):
        await organiser.tournaments.start(event)
        result = await finished(organiser, event)
    assert (result.round, result.rounds) == (rounds, rounds)
    prizes = {
        it.id: line.prize // len(line.players) for line in result.standings for it in line.players
    }
    assert 425 * count - count <= sum(prizes.values()) <= 425 * count
    assert await chips_of(*players) == [99_500 + prizes[it.player.id] for it in players]
    assert result.standings[0].prize > 0
    for player in players:
        await player.api.send("DELETE", f"/tables/{(await player.host('pairs')).id}/seats/mine")


async def test_a_round_is_its_hands_with_no_hint_and_no_pause(rig):
    rules = {"game": "pairs", "target": 100}
    event, organiser, players = await entered(rig, hands=3, rules=rules, private=True)
    await organiser.tournaments.start(event)
    view = await players[0].expect(GameView)
    assert (view.hints, view.pauses_left, view.setup.tournament.id) == (False, 0, event)
    await players[0].send(PauseGame(view.game))
    assert (await players[0].expect(Error)).code == "not_private"
    with refused("no_hints", 403):
        await players[0].api.send("POST", f"/games/{view.game}/hint")
    with refused("private_game"):
        await organiser.watch(view.game)
    await organiser.watch(view.game, invite=event)
    await play_out(*players)
    assert len((await organiser.record(view.game, key=event)).hands) == 3


async def test_a_duplicates_cards_are_the_same_everywhere_and_secret_until_the_round_is_over(rig):
    event, organiser, players = await entered(rig, 8, format="duplicate", hands=2)
    await organiser.tournaments.start(event)
    quick, slow = await tables_of(players)
    slow_game = slow[0].game.id
    over = await play_out(*quick)
    assert over.proof is None
    for ask in (quick[0].record, quick[0].replay, quick[0].review, organiser.watch):
        with refused("round_running"):
            await ask(over.game)
    with refused("round_running"):
        await quick[0].watch(slow_game)
    assert slow_game not in (await organiser.api.send("GET", "/games")).decode()
    assert (
        over.game
        not in (await slow[0].api.send("GET", f"/players/{quick[0].player.id}/games")).decode()
    )
    await once(organiser, event, lambda it: it.tables_playing == 1)
    tables = (await organiser.tournaments.round(event, 1)).tables
    assert {(it.deals, it.replay_path, it.sides[0].score) for it in tables} == {((), None, None)}

    await play_out(*slow)
    result = await finished(organiser, event)
    records = [await organiser.record(it.game) for it in result.tables]
    assert len({(it.first_dealer, *(hand.deck for hand in it.hands)) for it in records}) == 1
    verify(records[0], records[0].proof)
    one, other = (await organiser.tournaments.round(event, 1)).tables
    for ours, theirs in zip(one.deals, other.deals, strict=True):
        lead = (ours.points[0] - ours.points[1]) - (theirs.points[0] - theirs.points[1])
        assert ours.matchpoints == ((2, 0) if lead > 0 else (0, 2) if lead < 0 else (1, 1))
    assert sum(line.points for line in result.standings) == 8


async def test_an_absent_entrant_is_played_for_without_a_wait_and_may_come_in(rig):
    event, organiser, players = await entered(rig, 3, turn_seconds=20, hands=2)
    late = await rig.guest(connected=False)
    await late.tournaments.enter(event)
    await organiser.tournaments.start(event)
    await tables_of(players)
    async with playing(players):
        seconds = await rig.clock.skip_until(lambda: any(it.away for it in players[0].game.seats))
    assert seconds < 15
    await late.connect()
    assert (await late.expect(GameView)).game == players[0].game.id
    await organiser.tournaments.cancel(event)
    assert (await late.expect(Over)).void


async def test_an_entrant_gets_up_from_a_hosted_table_but_not_from_a_game(rig):
    event, organiser, [waiting, busy, *others] = await entered(rig, rules={"game": "solo"})
    await waiting.host("pairs")
    own_game = (await rig.hosted_game([busy], turn_seconds=0)).game
    await organiser.tournaments.start(event)
    await waiting.expect(TableLeft)
    await tables_of([waiting, *others])
    assert sum(it.player.bot for it in waiting.game.seats) == 1
    await play_out(waiting, *others)
    assert len((await finished(organiser, event)).standings) == 4
    assert busy.game.id == own_game


async def test_seats_are_kept_through_a_break_that_the_organiser_can_lengthen(rig):
    event, organiser, players = await entered(rig, rounds=2)
    await organiser.tournaments.start(event)
    await organiser.tournaments.delay(event, 10)
    with refused("too_long", 409):
        await organiser.tournaments.delay(event, 111)
    await play_out(*players)
    with refused("no_table", 409):
        await players[0].api.send("POST", "/me/invitations", player=players[1].player.id)
    in_a_break = await once(organiser, event, lambda it: it.next_round_in_ms)
    assert 590_000 < in_a_break.next_round_in_ms <= 600_000
    with refused("seated"):
        await players[0].host("pairs")
    assert (await players[0].tournaments.mine()).tournaments[0].playing

    await players[0].tournaments.withdraw(event)
    await players[0].host("pairs")
    rig.clock.skip(600)
    await play_out(*players[1:])
    assert [it.left for it in (await finished(organiser, event)).standings if it.left] == [
        (players[0].player.id,)
    ]


async def test_leaving_gives_up_the_tournament_and_its_prize(rig):
    event, organiser, players = await entered(rig, rules=DUEL, rounds=2, entry=500)
    await organiser.tournaments.start(event)
    [[quitter, ann], [leaver, bo]] = await tables_of(players)
    with refused("chips_at_stake", 409):
        await organiser.tournaments.cancel(event)
    with refused("chips_at_stake", 409):
        await organiser.tournaments.remove(event, ann.player.id)
    await quitter.forfeit(quitter.game.id)
    await leaver.tournaments.withdraw(event)
    async with playing([ann, bo]):
        result = await finished(organiser, event)
    assert {it.players[0] for it in result.standings[2:]} == {quitter.player, leaver.player}
    assert sorted(await chips_of(quitter, leaver)) == [99_500] * 2
    assert [len(it.sides[1].players) for it in result.tables] == [1]


async def test_a_voided_game_and_a_spell_of_maintenance_hold_nothing_up(rig):
    event, organiser, players = await entered(rig, rounds=2)
    await organiser.tournaments.start(event)
    await tables_of(players)
    await rig.stubs.moderation.TakeAction(TakeActionRequest(reason="Upgrade", maintenance=True))
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=players[0].game.id))
    [table] = (await once(organiser, event, lambda it: it.round == 2)).tables
    assert table.game is None
    await rig.stubs.moderation.TakeAction(TakeActionRequest(reason="Done", maintenance=False))
    async with playing(players):
        assert sum(it.wins for it in (await finished(organiser, event)).standings) >= 1


async def test_a_result_that_was_lost_is_told_before_the_next_round_begins(rig):
    event, organiser, players = await entered(rig, rules=DUEL, format="duplicate", rounds=2)
    lost = set()

    def copies(subject, data):
        is_result = (
            subject.startswith("game.") and unpack_broadcast(data).kind == BroadcastKind.OVER
        )
        if is_result and subject not in lost:
            lost.add(subject)
            return 0
        return 1

    rig.bus.copies = copies
    await organiser.tournaments.start(event)
    told = [await asyncio.gather(*(play_out(it) for it in players)) for _ in range(2)]
    assert len({over.game for overs in told for over in overs}) == len(lost) == 4


async def test_a_knockout_game_that_is_voided_is_played_again(rig):
    event, organiser, players = await entered(rig, format="knockout")
    await organiser.tournaments.start(event)
    await tables_of(players)
    voided = players[0].game.id
    await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=voided))
    async with playing(players):
        await finished(organiser, event)
    [table] = (await organiser.tournaments.round(event, 1)).tables
    assert table.game not in (None, voided)
    assert [it.ending == "void" for it in (await players[0].past_games()).games] == [False, True]


@pytest.mark.parametrize("service", ["lobby", "wallet", "engine"])
async def test_a_crash_pairs_no_round_twice_and_pays_no_prize_twice(twin_rig, service):
    event, organiser, players = await entered(
        twin_rig, rules=DUEL, format="duplicate", rounds=2, entry=500
    )
    await organiser.tournaments.start(event)
    for _ in range(2):
        await twin_rig.crash(service)
        await twin_rig.start(service)
        await asyncio.gather(*(play_out(player) for player in players))
    await twin_rig.crash(service)
    await twin_rig.start(service)
    await finished(organiser, event)
    assert [len((await it.past_games()).games) for it in players] == [2] * 4
    assert 1696 <= sum(await chips_of(*players)) - 4 * 99_500 <= 1700


async def test_the_results_are_a_spreadsheet_in_which_names_stay_text(rig):
    event, organiser, players = await entered(rig, rules={"game": "solo"})
    for player, name in zip(players, ["=1+1", 'Zoë, "Z"', "@home", "李雷"], strict=True):
        await player.api.send("PATCH", "/me", name=name)
    await organiser.tournaments.start(event)
    await play_out(*players)
    result = await finished(organiser, event)
    rows = list(
        csv.DictReader(
            io.StringIO((await organiser.tournaments.results_csv(event)).decode("utf-8-sig"))
        )
    )
    assert {row["player"] for row in rows} == {"'=1+1", 'Zoë, "Z"', "'@home", "李雷"}
    assert [int(row["points"]) for row in rows] == [it.points for it in result.standings]
