"""No frame of a rival's or a spectator's costs a player their turn, or shows their cards."""

import asyncio
import json
import random
from typing import get_args

from spades_ai import standard
from spades_api.client_frames import ClientFrame
from tests.gateway.bare_socket import bare_socket, close_code, say
from tests.gateway.test_fuzzing import failures
from tests.support.rig import play_out, to_act
from tests.support.waiting import until

SOUND = {
    "turn": 0, "action": "keep", "say": "hello", "hand": 0, "taken_back": 0, "speed": "fast",
    "on": True, "invite": None, "randomness": "0" * 32, "token": "",
}  # fmt: skip
UNSOUND = [
    *map(json.dumps, ["", "a\0b", "\ud800", "²", "9" * 5000, -1, 2**31, 2**64, 0.5, None, [], {}]),
    *("9" * 5000, "1e999", "[" * 2000 + "]" * 2000),
]
FRAMES_ON_A_SOCKET = 50


def spoiling_frames(game_id):
    """Each kind of frame as it should be, and then with each field wrong in each way."""
    frames = []
    for kind in get_args(ClientFrame):
        sound = {name: (SOUND | {"game": game_id})[name] for name in kind.__struct_fields__}
        sound["type"] = kind.__struct_config__.tag
        frames += [json.dumps(sound)] * 5
        for name in kind.__struct_fields__:
            frames += [json.dumps(sound | {name: "?"}).replace('"?"', it) for it in UNSOUND]
    random.Random(1).shuffle(frames)
    return [
        frames[first : first + FRAMES_ON_A_SOCKET]
        for first in range(0, len(frames), FRAMES_ON_A_SOCKET)
    ]


async def answers_to(rig, sender, game_id, frames):
    """Sends them on a new socket that follows the game, and ends with one that is too large."""
    async with bare_socket(rig) as socket:
        welcome = await say(socket, {"type": "hello", "token": sender.token})
        if not welcome["game"]:
            await socket.send(json.dumps({"type": "watch", "game": game_id}))
        heard = []
        while not heard or heard[-1]["type"] != "view":
            heard.append(json.loads(await socket.recv()))
        for frame in [*frames, '{"type": "the last one"}']:
            await socket.send(frame)
        while "the last one" not in heard[-1].get("message", ""):
            heard.append(json.loads(await socket.recv()))
        await socket.send(" " * 20_000)
        assert await close_code(socket) == 1009
    return heard


async def test_a_game_goes_on_through_a_rivals_and_a_spectators_bad_frames(rig):
    player, rival, spectator = await rig.guests(3)
    view = await rig.hosted_game([player, rival], "solo", hand_limit=1, turn_seconds=20)
    for frames in spoiling_frames(view.game):
        mover = await to_act(player, rival)
        turn, held = mover.game.turn, {*player.game.view.hand}
        *heard, _ = await asyncio.gather(
            answers_to(rig, rival, view.game, frames),
            answers_to(rig, spectator, view.game, frames),
            mover.act(standard.decide(mover.game.view)),
        )
        await until(lambda turn=turn: min(player.game.turn, rival.game.turn) > turn)
        await to_act(player, rival)
        hidden = held & {*player.game.view.hand}
        assert hidden
        assert [card for card in hidden if f'"{card}"' in json.dumps(heard)] == []
    await play_out(player, rival)
    missed = "SELECT seat FROM steps WHERE game_id = :id AND kind = 'away'"
    assert await rig.sql("engine", missed, id=view.game) == []
    assert failures(rig) == 0


async def test_a_game_against_bots_goes_on_through_its_own_players_bad_frames(rig):
    """Here the frames for speed, pauses and taking back reach the game."""
    player = await rig.guest()
    view = await rig.hosted_game([player], turn_seconds=0)
    await to_act(player)
    for frames in spoiling_frames(view.game):
        await answers_to(rig, player, view.game, frames)
    await player.forfeit(view.game)
    assert failures(rig) == 0
