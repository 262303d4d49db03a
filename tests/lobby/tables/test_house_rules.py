"""House rules from the host's request to the record, the chips and the lists."""

import re

import msgspec
import pytest

from spades_api.client_frames import Act
from spades_api.game_lists import RunningGames
from spades_api.server_frames import Error
from spades_api.tables import SavedPresets, TablePage
from spades_rules import PRESETS, Phase, SideScore, replay, verify
from tests.support.rig import chips_of, play_out, refused, to_act

THREE = {"game": "cutthroat", "players": 3}
TABLES = [THREE, *(msgspec.to_builtins(preset.rules) for preset in PRESETS[1:])]


@pytest.mark.parametrize("rules", TABLES, ids=["three", *(it.id for it in PRESETS[1:])])
async def test_a_staked_game_is_paid_unrated_and_recorded_as_format_2(rig, rules):
    players = await rig.guests(rules["players"])
    settings = rules | {"hand_limit": 2, "entry": 500}
    game_id = (await rig.hosted_game(players, settings.pop("game"), **settings)).game
    over = await play_out(*players)

    prize = {3: 1275, 4: 1700}[len(players)]
    assert over.payouts[over.winners[0]] == prize // len(over.winners)
    assert await chips_of(*players) == [99_500 + payout for payout in over.payouts]
    record = await players[0].record(game_id)
    verify(record, record.proof)
    assert (record.format, replay(record).winners) == (2, over.winners)
    [past] = (await players[0].past_games()).games
    assert past.rating_change is None


async def test_a_passed_card_cannot_be_guessed_by_resending_it(rig):
    players = await rig.guests(4)
    game_id = (await rig.hosted_game(players, "pairs", nil_pass=1, hand_limit=1)).game
    for bid in ("nil", "3", "3", "3"):
        await (await to_act(*players)).act(bid)
    nil = await to_act(*players)
    assert nil.game.view.phase is Phase.PASS
    turn, card = nil.game.turn, nil.game.legal[0]
    await nil.act(card)
    await to_act(*players)

    opponent = players[(players.index(nil) + 1) % 4]
    await opponent.send(Act(game_id, turn, card))
    assert (await opponent.expect(Error)).code == "stale_turn"
    await play_out(*players)
    [hand] = (await nil.replay(game_id)).hands
    assert hand.passes[0].card == card
    assert card in hand.cards[players.index(nil)]


@pytest.mark.parametrize(
    "keys",
    [{"trumps": "deuce"}, {"trumps": "aces"}, {"nil_pass": 3}, {"board": "x"}, {"renege": 1}],
)
async def test_a_refused_rule_is_bad_rules(rig, keys):
    with refused("bad_rules", 422):
        await (await rig.guest()).host("pairs", **keys)


async def test_open_tables_are_filtered_by_preset_and_three_players_are_asked_for(rig):
    reader, *hosts = await rig.guests(4)
    kitchen = await hosts[0].host(**msgspec.to_builtins(PRESETS[3].rules) | {"target": 500})
    await hosts[1].host("pairs", lead_spades=True)
    three = await hosts[2].host(**THREE)

    async def listed(query):
        return (await reader.api.call(TablePage, "GET", f"/tables?{query}")).tables

    assert await listed("preset=kitchen_table") == (kitchen,)
    assert three not in await listed("")
    assert three in await listed("players=3")
    assert three in (await reader.open_tables()).tables

    game = (await hosts[2].fill_and_start(three.id)).game
    for query, is_listed in (("", False), ("all_kinds=true", True)):
        running = await reader.api.call(RunningGames, "GET", f"/games?{query}")
        assert (game in [it.id for it in running.games]) == is_listed


async def test_a_hosts_presets_are_saved_by_name_and_go_with_the_player(rig):
    ann, bo = await rig.guests(2)

    async def save(name, **rules):
        rules = {"game": "pairs"} | rules
        return (
            await ann.api.call(SavedPresets, "PUT", "/me/presets", name=name, rules=rules)
        ).presets

    await save("Sunday  / Nana's", board=True)
    [saved] = await save(" sunday / nana's ", bag_rule="five")
    assert (saved.name, saved.rules.house_rules) == ("sunday / nana's", {"bag_rule": "five"})
    assert (await bo.api.call(SavedPresets, "GET", "/me/presets")).presets == ()
    with refused("bad_rules"):
        await save("Wrong", trumps="deuce")
    with refused("bad_name"):
        await save("  ")
    for number in range(19):
        await save(str(number))
    with refused("too_many_presets"):
        await save("One more")
    left = await ann.api.call(SavedPresets, "DELETE", "/me/presets?name=SUNDAY / Nana's")
    assert all(re.fullmatch(r"\d+", it.name) for it in left.presets)

    await ann.api.send("DELETE", "/me", password=None)
    assert not await rig.sql("lobby", "SELECT 1 FROM presets")


async def test_the_calculator_scores_by_the_rules_that_it_is_given(rig):
    ann = await rig.guest()

    async def points(bids, tricks, **rules):
        body = {"bids": bids, "tricks": tricks, "rules": {"game": "pairs"} | rules}
        return (await ann.api.call(SideScore, "POST", "/score", **body)).points

    assert await points(["6", "4"], [7, 4], ten_for_200=True, bag_rule="costly") == 190
    assert await points([None, None], [5, 3], first_hand_bids_itself=True) == 80
    assert await points(["15"], [17], **THREE) == 152
    for bids in (["15"], [None]):
        with refused("bad_request"):
            await points(bids, [3])
