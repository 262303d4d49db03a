import asyncio

from spades_gateway.courier import Courier
from spades_proto.moves import Ask, GameCommand, unpack_command
from tests.support.waiting import until


class Postbox:
    def __init__(self):
        self.turns = []

    async def publish(self, subject, data):
        self.turns.append(unpack_command(data).turn)


def act(turn):
    return GameCommand("game", Ask.ACT, turn=turn)


async def test_a_lone_command_goes_without_waiting(tasks):
    Courier(bus := Postbox(), tasks).send(act(0))
    await asyncio.sleep(0)
    assert bus.turns == [0]


async def test_under_load_every_command_goes_once_and_in_order(tasks):
    courier = Courier(bus := Postbox(), tasks)
    for turn in range(3000):
        courier.send(act(turn))
        if turn % 300 == 0:
            await asyncio.sleep(0)
    await until(lambda: len(bus.turns) >= 3000)
    assert bus.turns == list(range(3000))
