"""Nothing that a player does makes a turn last longer than its clock."""

import asyncio

import pytest

from spades_api.client_frames import Back, PauseGame, ResumeGame
from spades_api.server_frames import Error, GameView, Opening, Over, Update
from spades_engine.game import seed_countdown, turn_clock
from spades_proto import subjects
from spades_proto.game_messages import CommandKind, unpack_command
from tests.engine.game.test_missed_turns import TURN, duel
from tests.support.rig import pause, refused, to_act
from tests.support.tcp_proxy import tunnelled_guest
from tests.support.waiting import until

HOUR = 3600
A_FEW = 5
BEFORE_AUTOMATIC_PLAY = 30


@pytest.fixture
def slow_automatic_play(rig, monkeypatch):
    """Gives a test time to act between a missed turn and its automatic move, as the pace does."""
    starts_at = lambda clock: clock.starts_at + BEFORE_AUTOMATIC_PLAY  # noqa: E731
    monkeypatch.setattr(turn_clock.TurnClock, "bot_acts_at", property(starts_at))


async def private_duel(rig):
    players = await rig.guests(2)
    await rig.hosted_game(players, "cutthroat", players=2, private=True, entry=500)
    mover = await to_act(*players)
    return mover, next(player for player in players if player is not mover)


async def resume(player):
    await player.send(ResumeGame(player.game.id))
    while not isinstance(frame := await player.next_frame(), Update) or not frame.clock:
        pass
    return frame.clock


async def pause_and_resume(player):
    await pause(player)
    player._unread.clear()
    return await resume(player)


@pytest.mark.usefixtures("slow_automatic_play")
async def test_coming_back_takes_effect_from_the_next_turn(rig):
    mover, other, is_away = await duel(rig)
    await rig.clock.skip_until(is_away)
    await mover.send(Back(mover.game.id))
    await until(lambda: not is_away())
    assert await rig.clock.skip_until(lambda: other.is_to_act) < BEFORE_AUTOMATIC_PLAY + A_FEW
    await other.act("keep")
    assert await until(lambda: mover.is_to_act)


@pytest.mark.usefixtures("slow_automatic_play")
async def test_an_action_after_the_clock_has_run_out_is_refused_but_is_a_return(rig):
    mover, _, is_away = await duel(rig)
    await rig.clock.skip_until(lambda: is_away() and not mover.game.legal)
    await mover.act("keep")
    assert (await mover.expect(Error)).code == "stale_turn"
    assert await until(lambda: not is_away())


@pytest.mark.usefixtures("slow_automatic_play")
async def test_coming_back_during_a_later_turn_gets_what_is_left_of_its_clock(rig):
    mover, other, _ = await duel(rig)
    await rig.clock.skip_until(lambda: other.is_to_act)
    await other.act("keep")
    await until(lambda: mover.game.turn == 2)
    rig.clock.skip(1)
    mover._unread.clear()
    await mover.send(Back(mover.game.id))
    update = await mover.expect(Update)
    assert update.legal
    assert 0 < update.clock.left_ms <= (TURN - 1) * 1000


async def reload(player):
    await player.disconnect()
    await player.connect()
    await player.expect(GameView)


async def cut_the_link(player):
    player._unread.clear()
    player.link.drop()
    await player.expect(GameView)


async def cut_the_link_for_good(player):
    player.link.drop()
    await player.disconnect()


@pytest.mark.parametrize("trick", [reload, cut_the_link, cut_the_link_for_good])
async def test_what_a_player_does_to_their_own_link_gains_no_time(rig, trick):
    mover, _, is_away = await duel(rig)
    rig.clock.skip(TURN - A_FEW)
    await trick(mover)
    assert await rig.clock.skip_until(is_away) < A_FEW + 3


async def test_moving_to_a_new_tab_gains_no_time(rig):
    mover, _, is_away = await duel(rig)
    rig.clock.skip(TURN - A_FEW)
    await (await rig.second_tab(mover)).expect(GameView)
    await mover.disconnect()
    assert await rig.clock.skip_until(is_away) < A_FEW + 3


async def test_a_disconnect_cannot_be_hidden_in_a_flood_before_the_deal(rig, monkeypatch):
    monkeypatch.setattr(seed_countdown, "_MIN_COUNTDOWN_SECONDS", 30)
    spoiler, other = await rig.guests(2)
    monkeypatch.setattr(spoiler, "_contribute", lambda frame: asyncio.sleep(0))
    table = await spoiler.host("cutthroat", players=2, turn_seconds=TURN)
    await other.sit(table.id)
    game_id = (await spoiler.fill_and_start(table.id)).game
    await spoiler.expect(Opening)
    heard = []
    rig.bus.copies = lambda subject, data: heard.append(data) or 1
    for _ in range(40):
        await spoiler.send(Back(game_id))
    await spoiler.disconnect()
    await until(lambda: any(b"hang_up" in data for data in heard))
    await rig.clock.skip_until(lambda: other.game, step=1)
    if other.is_to_act:
        await other.act("keep")
    assert await rig.clock.skip_until(lambda: other.game.seats[0].away) < TURN + 2 * A_FEW


async def test_not_answering_pings_gains_no_time(rig):
    async with tunnelled_guest(rig) as (silent, tunnel):
        other = await rig.guest()
        await rig.hosted_game([silent, other], "cutthroat", players=2, turn_seconds=TURN)
        if await to_act(silent, other) is other:
            await other.act("keep")
            await until(lambda: silent.is_to_act)
        tunnel.go_dead()
        silent._reader.cancel()  # It would reconnect.
        rig.clock.skip(TURN - 1)
        assert await until(lambda: other.game.seats[0].away, seconds=TURN)


async def test_a_player_who_seems_cut_off_on_every_turn_is_given_more_time_only_a_few_times(rig):
    mover, other, is_away = await duel(rig)

    def copies(subject, data):
        is_command = subject == subjects.game_commands(other.game.id)
        return 0 if is_command and unpack_command(data).kind is CommandKind.DISCONNECT else 1

    rig.bus.copies, were_extended = copies, []
    for _ in range(4):
        rig.clock.skip(TURN - A_FEW)
        await reload(mover)
        mover._unread.clear()
        await rig.clock.skip_until(lambda: mover._unread and is_view_or_update(mover._unread.pop()))
        were_extended.append(not await is_marked_away(rig, other.game.id))
        if were_extended[-1]:
            await mover.act("keep")
            await until(lambda: other.is_to_act)
            await other.act("keep")
            await until(lambda: mover.is_to_act)
    assert were_extended == [True, True, True, False]
    assert await until(is_away)


def is_view_or_update(frame):
    return isinstance(frame, GameView | Update)


async def is_marked_away(rig, game_id):
    away = "SELECT 1 FROM steps WHERE game_id = :id AND kind = 'away'"
    return bool(await rig.sql("engine", away, id=game_id))


async def test_after_a_pause_the_clock_goes_on_from_where_it_stood(rig):
    mover, _ = await private_duel(rig)
    rig.clock.skip(6)
    await pause(mover)
    rig.clock.skip(100)
    mover._unread.clear()
    assert 3000 < (await resume(mover)).left_ms <= 9000


async def test_each_player_may_pause_three_times_whichever_engine_has_the_game(rig):
    mover, other = await private_duel(rig)
    for _ in range(3):
        await pause_and_resume(mover)
    await rig.crash("engine")
    await rig.start("engine")
    assert (await mover.expect(GameView)).pauses_left == 0
    await mover.send(PauseGame(mover.game.id))
    assert (await mover.expect(Error)).code == "no_pauses_left"
    await pause_and_resume(other)


async def test_a_player_alone_with_bots_at_a_free_table_pauses_without_limit(rig):
    player = await rig.guest()
    assert (await rig.hosted_game([player])).pauses_left is None
    await to_act(player)
    for _ in range(5):
        await pause_and_resume(player)
    await pause(player)
    rig.clock.skip(HOUR / 2)
    view = await (await rig.second_tab(player)).expect(GameView)
    assert 0 < view.pause.left_ms <= 1000 * HOUR / 2


async def test_a_player_alone_with_bots_for_chips_has_three_pauses(rig):
    views = [
        await rig.hosted_game([await rig.guest()], entry=500, private=private)
        for private in (True, False)
    ]
    assert [view.pauses_left for view in views] == [3, 0]


@pytest.mark.parametrize("clock", [{"turn_seconds": 0}, {}], ids=["no clock", "paused"])
async def test_practice_is_called_off_after_an_hour_without_a_move(rig, clock):
    player = await rig.guest()
    view = await rig.hosted_game([player], **clock)
    assert (view.clock is None) == bool(clock)
    for _ in range(2):
        await to_act(player)
        if not clock:
            await pause(player)
        rig.clock.skip(HOUR - 60)
        await player.send(ResumeGame(view.game))
        await until(lambda: not player.game.pause)
        turn = player.game.turn
        await player.act(player.game.legal[-1])
        await until(lambda turn=turn: player.game.turn > turn)
    await to_act(player)
    if not clock:
        await pause(player)
    rig.clock.skip(HOUR)
    assert (await player.expect(Over)).void
    await player.host("solo")


async def test_a_long_clock_is_for_a_free_private_table_and_no_clock_for_a_lone_player(rig):
    host, friend = await rig.guests(2)
    for settings in (
        {"turn_seconds": 60},
        {"turn_seconds": 60, "private": True, "entry": 500},
        {"turn_seconds": 0, "entry": 500},
        {"turn_seconds": 45, "private": True},
    ):
        with refused("bad_request", 422):
            await host.host("pairs", **settings)
    table = await host.host("pairs", turn_seconds=0)
    with refused("no_clock", 409):
        await friend.sit(table.id)
    assert table.id.encode() not in await friend.api.send("GET", "/tables")
    view = await rig.hosted_game([friend], turn_seconds=300, private=True)
    assert view.setup.turn_seconds == 300
