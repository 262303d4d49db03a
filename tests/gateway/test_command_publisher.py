import asyncio

from spades_gateway.command_publisher import CommandPublisher
from spades_proto.game_messages import CommandKind, GameCommand, unpack_command
from tests.support.waiting import until


class RecordingBus:
    def __init__(self):
        self.turns = []

    async def publish(self, subject, data):
        self.turns.append(unpack_command(data).turn)


def act(turn):
    return GameCommand("game", CommandKind.ACT, turn=turn)


async def test_a_lone_command_goes_without_waiting(tasks):
    CommandPublisher(bus := RecordingBus(), tasks).send(act(0))
    await asyncio.sleep(0)
    assert bus.turns == [0]


async def test_under_load_every_command_goes_once_and_in_order(tasks):
    publisher = CommandPublisher(bus := RecordingBus(), tasks)
    for turn in range(3000):
        publisher.send(act(turn))
        if turn % 300 == 0:
            await asyncio.sleep(0)
    await until(lambda: len(bus.turns) >= 3000)
    assert bus.turns == list(range(3000))
