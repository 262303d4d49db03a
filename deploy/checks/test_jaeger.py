from deploy.checks.jaeger import Jaeger
from tests.support.processes import Up
from tests.support.traced_games import GAME, STEPS_OF_A_START, traced_games


async def test_jaegers_search_form_finds_the_whole_trace_of_a_games_start(tmp_path):
    jaeger = Jaeger()
    async with traced_games(tmp_path, jaeger, Up) as played:
        for game in played.quick_games:
            [start, *_] = await played.trace("start", game, STEPS_OF_A_START)
            assert await jaeger.search("spades-lobby", "start", {GAME: game}) == [start.trace_id]
