import asyncio

import pytest
from prometheus_client import CollectorRegistry

from spades_bots.metrics import BotMetrics
from spades_bots.worker import Worker
from spades_proto.v2.bus_pb2 import BotReply, BotRequest
from spades_rules import Game, Rules, view_of
from spades_runtime.serialization import to_json
from tests.support.rig import play_out, play_until

pytestmark = pytest.mark.slow

GAME = Game.from_seed(Rules.of("pairs"), b"seed")


@pytest.fixture
def registry():
    return CollectorRegistry()


@pytest.fixture
async def worker(registry):
    ready = Worker(BotMetrics(registry), effort=0.1)
    await ready.warm_up()
    yield ready
    ready.close()


async def ask(worker, level, deadline_in_ms=600_000):
    view_json = to_json(view_of(GAME, GAME.to_act))
    request = BotRequest(view_json=view_json, level=level, deadline_in_ms=deadline_in_ms)
    return BotReply.FromString(await worker.answer(request.SerializeToString())).action


def cut_short(registry):
    return registry.get_sample_value("spades_bot_decisions_cut_short_total")


@pytest.mark.parametrize("level", ["easy", "standard", "expert", "automatic"])
async def test_every_level_answers_with_a_legal_action(worker, registry, level):
    assert await ask(worker, level) in GAME.legal
    assert cut_short(registry) == 0


async def test_a_long_queue_costs_strength_but_every_request_is_answered(worker, registry):
    actions = await asyncio.gather(*(ask(worker, "expert") for _ in range(40)))
    assert set(actions) <= set(GAME.legal)
    assert cut_short(registry) > 0


async def test_the_backlog_counts_the_waiting_as_well_as_the_thinking(worker, registry):
    await asyncio.gather(*(ask(worker, "expert") for _ in range(10)))
    waiting = registry.get_sample_value("spades_bot_queue_delay_seconds_sum")
    thinking = registry.get_sample_value("spades_bot_decision_seconds_sum", {"level": "expert"})
    assert registry.get_sample_value("spades_bot_backlog_seconds_total") >= waiting + thinking > 0


async def test_a_request_at_its_deadline_is_answered_without_a_search(worker, registry):
    assert await ask(worker, "expert", deadline_in_ms=0) in GAME.legal
    assert cut_short(registry) == 1


async def test_workers_can_come_and_go_in_mid_game(rig):
    def fallbacks():
        return rig.services["engine"][0].registry.get_sample_value("spades_bot_fallbacks_total")

    player = await rig.guest()
    await rig.start("bots")
    await rig.hosted_game([player], hand_limit=2, target=1000, bot_level="standard")
    await play_until([player], lambda _: player.game.view.results)
    [workers] = rig.services["bots"]
    assert workers.registry.get_sample_value(
        "spades_bot_decision_seconds_count", {"level": "standard"}
    )
    await rig.stop("bots")
    before = fallbacks()
    await play_out(player)
    assert fallbacks() > before
