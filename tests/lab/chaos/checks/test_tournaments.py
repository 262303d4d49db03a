from dataclasses import replace

import pytest

from spades_lab.chaos.checks.tournaments import check_tournament
from spades_lab.chaos.recording import stored_data
from spades_lab.chaos.recording.history import PlayerHistory
from tests.support.tournaments import entered, finished, playing


@pytest.fixture
async def recording(rig):
    event, organiser, players = await entered(rig, rounds=2, entry=500)
    async with playing(players):
        await organiser.tournaments.start(event)
        await finished(organiser, event)
    histories = [PlayerHistory(it.player.id) for it in players]
    for history, player in zip(histories, players, strict=True):
        await stored_data.read_wallet(rig.stubs, history)
        for game in (await player.past_games()).games:
            history.record_frame(b'{"game": "%s"}' % game.id.encode(), 0)
    games = list((await stored_data.read_games(rig.stubs, histories)).values())
    return await stored_data.read_tournament(rig.stubs, event), games, histories


def test_a_round_that_is_paired_twice_or_never_and_a_prize_paid_twice_are_all_found(recording):
    stored, games, histories = recording

    def kinds(stored=stored, games=games):
        return {it.kind for it in check_tournament(stored, games, histories)}

    assert kinds() == set()
    assert kinds(games=[*games, replace(games[0], id="twin")]) == {"rounds_mispaired"}
    assert kinds(games=games[1:]) == {"rounds_mispaired"}
    assert kinds(replace(stored, tournament=replace(stored.tournament, rounds=3))) == {
        "rounds_mispaired"
    }
    winner = max(histories, key=lambda it: it.chips)
    winner.statement.append(winner.statement[0])
    assert kinds() == {"chips_drift"}
