import pytest

from spades_ai import Level
from spades_proto.subjects import BOT_DECISIONS
from spades_proto.v2.bus_pb2 import BotRequest
from tests.support.rig import play_out, refused


@pytest.mark.parametrize("level", Level)
async def test_the_workers_are_asked_to_play_at_the_tables_level(rig, level):
    asked = set()

    async def overhear(message):
        asked.add(BotRequest.FromString(message.data).level)
        await rig.bus.answer(message, b"")

    worker = await rig.bus.subscribe(BOT_DECISIONS, overhear)
    player = await rig.guest()
    view = await rig.hosted_game([player], bot_level=level, hand_limit=1, turn_seconds=0)
    await play_out(player)
    await worker.unsubscribe()
    assert (view.setup.bot_level, asked) == (level, {level})


async def test_a_table_with_an_entry_cannot_have_advanced_bots(rig):
    host = await rig.guest()
    with refused("bad_bot_level"):
        await host.host("pairs", entry=500, bot_level="advanced")
