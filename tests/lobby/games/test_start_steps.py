from spades_lobby.games.models import Start, StartState
from spades_lobby.games.start_steps import StartSteps
from tests.support.waiting import StoppedClock


async def test_a_pile_of_refunds_does_not_hold_up_a_half_done_start(open_store):
    database, resumed = await open_store("lobby"), []
    async with database.transaction() as session:
        for number, state in enumerate([StartState.ABORTED] * 50 + [StartState.HELD]):
            blank = dict.fromkeys(["setup_json", "players_json", "origin_kind", "origin_id"], "")
            session.add(Start(game_id=str(number), state=state, resume_ms=1 + number, **blank))

    async def note(start):
        resumed.append(start.state)

    steps = StartSteps(database, None, StoppedClock(), *[None] * 5)
    steps.run = note
    await steps.resume_abandoned()
    assert sorted(resumed) == [StartState.ABORTED] * 19 + [StartState.HELD]
