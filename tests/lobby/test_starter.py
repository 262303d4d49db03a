from unittest.mock import Mock

from spades_lobby.tables.floor import Floor
from spades_lobby.tables.models import Start, StartState
from spades_lobby.tables.starter import Starter
from tests.support.waiting import StoppedClock


async def test_a_pile_of_refunds_does_not_hold_up_a_half_done_start(open_store, tasks):
    database, resumed = await open_store("lobby"), []
    async with database.transaction() as session:
        for number, state in enumerate([StartState.ABORTED] * 50 + [StartState.HELD]):
            blank = {"setup_json": "", "players_json": ""}
            session.add(Start(game_id=str(number), state=state, resume_ms=1 + number, **blank))

    async def note(start):
        resumed.append(start.state)

    starter = Starter(Floor(database, None, StoppedClock()), None, Mock(), None, tasks, None)
    starter.carry_on = note
    await starter.resume_abandoned()
    assert resumed[:2] == [StartState.HELD, StartState.ABORTED]
