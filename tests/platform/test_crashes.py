"""A crash between each two steps of starting and of ending a game."""

import asyncio

import pytest

from spades_api.server_frames import GameView, TicketClosed
from spades_engine.game.publisher import Publisher
from spades_engine.store.games import GameStore
from spades_engine.store.outbox import Outbox
from spades_lobby.games.result_handler import Results
from spades_lobby.games.start_game import RESUME_AFTER_MS
from spades_lobby.games.start_steps import StartSteps
from spades_matchmaker.matching import Matcher
from spades_wallet.escrow import Escrows
from tests.platform.staked_game import balances_become, duel, is_free
from tests.support.rig import chips_of, play_out, refused, to_act
from tests.support.waiting import until

pytestmark = pytest.mark.slow

QUEUE, ENTRY = "cutthroat2-5k", 5000


def freeze(monkeypatch, owner, name, moment):
    """The first call stops for ever, just before or just after its work. Returns a signal."""
    real, frozen = getattr(owner, name), asyncio.Event()

    async def frozen_once(*arguments, **options):
        monkeypatch.setattr(owner, name, real)
        if moment == "after":
            await real(*arguments, **options)
        frozen.set()
        await asyncio.Event().wait()

    monkeypatch.setattr(owner, name, frozen_once)
    return frozen


async def crash_when(rig, frozen, service):
    await frozen.wait()
    await rig.crash(service)
    await rig.start(service)
    rig.clock.skip(RESUME_AFTER_MS / 1000)


@pytest.mark.parametrize(
    ("service", "owner", "step", "moment"),
    [
        ("matchmaker", Matcher, "start", "before"),
        ("lobby", StartSteps, "run", "before"),
        ("wallet", Escrows, "hold", "before"),
        ("wallet", Escrows, "hold", "after"),
        ("lobby", StartSteps, "_take_entries", "after"),
        ("lobby", StartSteps, "_create_game", "before"),
        ("engine", GameStore, "create", "before"),
        ("engine", Publisher, "send_command", "before"),
        ("lobby", StartSteps, "_seat_players", "before"),
        ("lobby", StartSteps, "_create_game", "after"),
        ("matchmaker", Matcher, "_finish", "before"),
    ],
)
async def test_a_crash_during_the_start_gives_one_game_and_one_entry(
    twin_rig, monkeypatch, service, owner, step, moment
):
    players, frozen = await twin_rig.guests(2), freeze(monkeypatch, owner, step, moment)
    for player in players:
        await player.queue(QUEUE)
    await crash_when(twin_rig, frozen, service)

    first, second = [await player.expect(GameView) for player in players]
    assert first.game == second.game
    await balances_become(players, [100_000 - ENTRY] * 2)

    async def tickets_are_used_up():
        return not await twin_rig.sql("matchmaker", "SELECT 1 FROM tickets")

    await until(tickets_are_used_up)


@pytest.mark.parametrize(("step", "moment"), [("_abort", "before"), ("_refund", "before")])
async def test_a_crash_while_calling_off_a_start_frees_everyone(
    twin_rig, monkeypatch, step, moment
):
    short, other = await twin_rig.guests(2)
    frozen = freeze(monkeypatch, StartSteps, step, moment)
    await short.queue(QUEUE)
    await twin_rig.set_balance(short, 1)
    await other.queue(QUEUE)
    await crash_when(twin_rig, frozen, "lobby")
    assert (await short.expect(TicketClosed)).code == "not_enough_chips"
    assert (await chips_of(short, other), await is_free(twin_rig, other)) == ([1, 100_000], True)


@pytest.mark.parametrize(
    ("service", "owner", "step", "moment"),
    [
        ("engine", GameStore, "finish", "before"),
        ("engine", GameStore, "finish", "after"),
        ("wallet", Escrows, "pay", "before"),
        ("wallet", Escrows, "pay", "after"),
        ("lobby", Results, "apply", "before"),
        ("lobby", Results, "apply", "after"),
        ("engine", Outbox, "_is_confirmed", "after"),
        ("engine", Outbox, "deliver", "after"),
    ],
)
async def test_a_crash_during_the_ending_pays_once_and_frees_the_seats(
    twin_rig, monkeypatch, service, owner, step, moment
):
    players = await twin_rig.guests(2)
    await twin_rig.hosted_game(players, entry=500, hand_limit=1)

    async def earlier_games_are_settled():
        held = await twin_rig.sql("wallet", "SELECT 1 FROM escrows WHERE state = 'held'")
        return len(held) == 1 and not await twin_rig.sql("engine", "SELECT 1 FROM outbox")

    await until(earlier_games_are_settled)
    frozen = freeze(monkeypatch, owner, step, moment)
    over, _ = await asyncio.gather(play_out(*players), crash_when(twin_rig, frozen, service))
    await balances_become(players, [99_500 + chips for chips in over.payouts[:2]])
    assert await until(lambda: is_free(twin_rig, players[0]))


async def test_a_crash_between_the_commit_and_the_broadcast_loses_no_move(twin_rig, monkeypatch):
    mover = await to_act(*(players := await duel(twin_rig)))
    frozen = freeze(monkeypatch, Publisher, "broadcast", "before")
    await mover.act("keep")
    await crash_when(twin_rig, frozen, "engine")
    record = await mover.record((await play_out(*players)).game)
    assert record.hands[0].actions.startswith("keep ")


async def test_a_cancel_that_came_too_late_holds_if_that_start_then_fails(twin_rig, monkeypatch):
    quitter, short = await twin_rig.guests(2)
    frozen = freeze(monkeypatch, Matcher, "start", "before")
    for player in (quitter, short):
        await player.queue(QUEUE)
    await frozen.wait()
    await twin_rig.set_balance(short, 0)
    with refused("too_late"):
        await quitter.api.send("DELETE", "/tickets/current")
    await crash_when(twin_rig, frozen, "matchmaker")
    assert (await quitter.expect(TicketClosed)).code == "cancelled"
