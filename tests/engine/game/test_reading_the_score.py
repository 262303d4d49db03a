"""The pause after a hand ends when everyone has moved on."""

import pytest

from spades_ai import standard
from spades_api.client_frames import Ready, Talk
from spades_api.games import Saying
from spades_api.server_frames import Said
from spades_engine.game import turn_clock
from tests.support.rig import Rig
from tests.support.waiting import until

pytestmark = pytest.mark.slow


async def test_the_bots_wait_until_every_player_has_read_the_score(tmp_path, monkeypatch):
    monkeypatch.setattr(turn_clock, "_SCORE_SECONDS", 1_000_000)
    async with Rig(f"sqlite:///{tmp_path}", pace=0.001) as rig:
        players = ann, bo = await rig.guests(2)
        await rig.hosted_game(players, target=1000, private=True)

        def has_a_bot_to_bid():
            return ann.game.view.results and ann.game.view.to_act > 1

        while not has_a_bot_to_bid():
            await until(lambda: has_a_bot_to_bid() or ann.is_to_act or bo.is_to_act, every=0.001)
            for player in players:
                if player.is_to_act:
                    await player.act(standard.decide(player.game.view))
        game, seq = ann.game.id, ann.game.seq

        for frame in (Ready(game, 1), Ready(game, 1), Talk(game, next(iter(Saying)))):
            await ann.send(frame)
        await bo.send(Ready(game, 2))
        await bo.send(Talk(game, next(iter(Saying))))
        for _ in players:
            await ann.expect(Said)
        assert ann.game.seq == seq
        await bo.send(Ready(game, 1))
        await until(lambda: ann.game.seq > seq)
