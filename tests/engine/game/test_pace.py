"""Taking a move back, and having the last tricks played out."""

from spades_ai import standard
from spades_api.client_frames import PlayOut, TakeBack
from spades_api.server_frames import Error, GameView, Update
from spades_api.setup import NO_CLOCK
from spades_rules import verify
from spades_runtime.settings import ServiceName
from tests.support.rig import play_out, play_until, to_act

PRACTICE = {"private": True, "turn_seconds": NO_CLOCK}


def has_a_choice_of_cards(mover):
    return mover.game.view.phase == "play" and len(mover.game.legal) > 1


async def test_practice_goes_back_to_the_last_choice_and_the_game_is_marked(rig):
    ann = await rig.guest()
    assert (await rig.hosted_game([ann], hand_limit=1, **PRACTICE)).taken_back == 0
    await play_until([ann], has_a_choice_of_cards)
    game, before, turn = ann.game.id, ann.game.view, ann.game.turn
    await ann.act(ann.game.legal[0])
    await to_act(ann)
    for _ in range(2):  # The second is a repeat, and takes back nothing more.
        await ann.send(TakeBack(game, 0))
    assert (await ann.expect(GameView)).taken_back == 1
    await rig.crash(ServiceName.ENGINE)
    await rig.start(ServiceName.ENGINE)
    await ann.disconnect()
    await ann.connect()
    await ann.expect(GameView)
    assert (ann.game.view, ann.game.turn) == (before, turn)

    await ann.act(ann.game.legal[-1])
    await play_out(ann)
    record = await ann.record(game)
    verify(record, record.proof)
    assert record.taken_back
    assert (await ann.replay(game)).taken_back


async def test_nothing_is_taken_back_before_a_choice_or_among_people(rig):
    ann, bo, cy = await rig.guests(3)
    await rig.hosted_game([ann], **PRACTICE)
    assert (await rig.hosted_game([bo, cy], private=True)).taken_back is None
    for player, code in ((ann, "nothing_to_take_back"), (bo, "not_practice")):
        await player.send(TakeBack(player.game.id, 0))
        assert (await player.expect(Error)).code == code


async def test_only_sure_tricks_are_played_out(rig):
    ann = await rig.guest()
    await rig.hosted_game([ann], "cutthroat", players=2, hand_limit=50, target=1000)
    await play_until([ann], has_a_choice_of_cards)
    await ann.send(PlayOut(ann.game.id, ann.game.turn))
    assert (await ann.expect(Error)).code == "not_sure"

    while True:
        if ann.game is None:
            await rig.hosted_game([ann], "cutthroat", players=2, hand_limit=50, target=1000)
        if ann.is_to_act and not ann._unread:  # An unread frame may hold the offer.
            await ann.act(saving_the_best(ann.game.view))
        frame = await ann.next_frame()
        if isinstance(frame, Update) and frame.may_play_out:
            break
    view = ann.game.view
    await ann.send(PlayOut(frame.game, frame.turn))
    scored = None
    while not scored:
        events = (await ann.expect(Update)).events
        scored = next((it.result for it in events if hasattr(it, "result")), None)
    assert scored.tricks[view.seat] == view.tricks_won[view.seat] + len(view.hand)


def saving_the_best(view):
    if view.phase != "play":
        return standard.decide(view)
    return next((it for it in view.legal if not it.endswith("S")), view.legal[0])
