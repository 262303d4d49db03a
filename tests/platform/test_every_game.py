"""Whole games through hosted tables, with every frame checked against the record."""

import asyncio
import random

import pytest

from spades_economy import Award
from spades_lab.chaos.checks.consistency import check_frames, positions_of
from spades_lab.chaos.checks.visible_cards import cards_named
from spades_proto import subjects
from spades_proto.v2.bus_pb2 import BotRequest
from spades_rules import Rules, view_of
from spades_runtime.serialization import to_json
from tests.support.rig import chips_of, play_out

pytestmark = pytest.mark.slow

TABLES = [
    {"game": "pairs", "blind_nil": True},
    {"game": "pairs", "mode": "jokers", "nil": False},
    {"game": "pairs", "mode": "whiz"},
    {"game": "pairs", "mode": "mirror"},
    {"game": "pairs", "mode": "suicide"},
    {"game": "solo"},
    {"game": "solo", "mode": "jokers"},
    {"game": "cutthroat"},
    {"game": "cutthroat", "players": 2},
    {"game": "cutthroat", "players": 2, "open_draft": True},
]


@pytest.mark.parametrize("table", TABLES, ids=lambda table: "-".join(map(str, table.values())))
async def test_a_hosted_game_pays_its_winners_and_shows_nobody_a_hidden_card(rig, table):
    rules = Rules.of(**table, hand_limit=2, target=1000)
    players, heard = await rig.guests(rules.players), [[] for _ in range(rules.players)]
    for player, texts in zip(players, heard, strict=True):
        player.link.on_text = texts.append
    settings = {key: value for key, value in table.items() if key != "game"}
    await rig.hosted_game(players, table["game"], **settings, hand_limit=2, target=1000, entry=2000)
    # At random, so that blind nils are bid and scores drift far enough apart to open them.
    over, *_ = await asyncio.gather(
        *(it.play(lambda view: random.choice(view.legal)) for it in players)
    )

    record = await players[0].record(over.game)
    positions, won = positions_of(record), Award(over.winners, over.payouts)
    assert (record.rules, over.winners) == (rules, positions[-1].winners)
    prize = 2000 * rules.players * 87 // 100 // len(over.winners)
    assert await chips_of(*players) == [
        98_000 + prize * (seat in over.winners) for seat in range(rules.players)
    ]
    for seat, texts in enumerate(heard):
        assert cards_named(b" ".join(texts))
        assert list(check_frames(over.game, positions, seat, texts, won)) == []


async def test_a_bot_is_sent_its_own_seats_view_and_nothing_else(rig):
    requests = []

    async def overhear(message):
        requests.append(BotRequest.FromString(message.data))
        await rig.bus.answer(message, b"")

    subscription = await rig.bus.subscribe(subjects.BOT_DECISIONS, overhear)
    player = await rig.guest()
    await rig.hosted_game([player], "cutthroat", players=2, hand_limit=1)
    positions = positions_of(await player.record((await play_out(player)).game))
    await subscription.unsubscribe()
    assert requests
    assert {request.view_json for request in requests} <= {
        to_json(view_of(game, 1)) for game in positions if game.to_act == 1
    }
