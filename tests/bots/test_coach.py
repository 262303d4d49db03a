import asyncio
from types import SimpleNamespace

import pytest
from prometheus_client import CollectorRegistry

from spades_ai import expert
from spades_bots.coach import Coach
from spades_bots.find_mistake import find_mistake
from spades_bots.metrics import BotMetrics
from spades_proto.v2.bus_pb2 import CoachReply, CoachRequest
from spades_rules import Game, Rules, view_of
from spades_runtime.serialization import to_json
from tests.ai.positions import position

pytestmark = pytest.mark.slow

STRONG_HAND = "AS KS QS JS AH KH 3H AD 8D 3D 9C 8C 3C"


def test_a_nil_with_the_top_trumps_is_a_mistake():
    remark = find_mistake(position(STRONG_HAND, ""), "nil")
    assert int(remark.better) >= 4  # The trumps alone take as many.
    assert remark.margin > 0.1


def test_a_nil_that_pays_is_no_mistake_though_the_bot_is_too_cautious_to_bid_it(monkeypatch):
    view = position("KS 3S 2H 3H 7H JH 3D 6D TD 4C 5C 9C QC", "3 4 3")
    evaluations = [
        SimpleNamespace(action=bid, win_chance=chance, error=0.001)
        for bid, chance in (("nil", 0.6), ("1", 0.5), ("2", 0.4))
    ]
    monkeypatch.setattr(expert, "decide", lambda *_, **__: evaluations[1])
    monkeypatch.setattr(expert, "evaluate", lambda *_, **__: evaluations)
    assert find_mistake(view, "2").better == "1"
    assert [find_mistake(view, bid) for bid in ("nil", "1")] == [None] * 2


def test_a_card_that_is_as_good_as_the_best_is_no_mistake():
    view = position("2H 3H 4H 4S 9S KS 3D 8D JD 2C 7C 9C QC", "3 3 3 3", "AH")
    assert [find_mistake(view, card) for card in ("2H", "3H", "4H")] == [None] * 3


def test_the_experts_own_play_on_other_luck_is_hardly_ever_called_a_mistake():
    remarks = []
    for deal in range(2):
        game = Game.from_seed(Rules.of("pairs"), bytes([deal]))
        while not game.results:
            view = view_of(game, game.to_act)
            action = expert.decide(view, seed=99).action
            remarks.append(find_mistake(view, action))
            game = game.act(action)
    assert len([*filter(None, remarks)]) <= len(remarks) // 50


async def test_the_coach_does_nothing_while_a_live_table_is_waiting():
    worker_idle = asyncio.Event()
    coach = Coach(BotMetrics(CollectorRegistry()), worker_idle)

    async def review(deadline_in_ms):
        request = CoachRequest(deadline_in_ms=deadline_in_ms)
        request.decisions.add(view_json=to_json(position(STRONG_HAND, "")), action="nil")
        return CoachReply.FromString(await coach.answer(request.SerializeToString())).remarks_json

    expert.warm_up()
    assert await review(1000) == ""
    worker_idle.set()
    assert '"chose":"nil"' in await review(60_000)
    coach.close()


async def test_a_coach_with_a_queue_refuses_more_hands_at_once():
    coach = Coach(BotMetrics(CollectorRegistry()), worker_idle=asyncio.Event())
    request = CoachRequest(deadline_in_ms=600_000, decisions=[{}]).SerializeToString()
    answers = [asyncio.create_task(coach.answer(request)) for _ in range(6)]
    assert await asyncio.gather(*answers[4:]) == [b"", b""]
    assert all(answer.cancel() for answer in answers[:4])
