"""The Python code's side of the examples that the web client's unit tests run too."""

import json
from pathlib import Path

import msgspec
import pytest

from spades_rules import Event, GameKind, Mode, Rules, View, follow, score_side
from spades_rules.rule_declaration import declarations_of
from spades_wallet.prices import load_economy, price_list


def cases(name):
    return json.loads(Path(__file__).with_name(f"{name}.json").read_text())


def as_json(value):
    return json.loads(msgspec.json.encode(value))


@pytest.mark.parametrize("case", cases("reducer"))
def test_the_events_lead_from_each_view_to_the_next(case):
    view = msgspec.convert(case["start"], View)
    for step in case["steps"]:
        view = follow(view, msgspec.convert(step["events"], list[Event]), step["view"]["legal"])
        assert as_json(view) == step["view"]


def test_every_game_mode_and_event_is_seen_from_a_seat_and_by_a_spectator():
    for is_spectator in (False, True):
        seen = [it for it in cases("reducer") if (it["start"]["seat"] is None) == is_spectator]
        assert {it["start"]["rules"]["game"] for it in seen} == set(GameKind)
        assert {it["start"]["rules"]["mode"] for it in seen} == set(Mode)
        events = {event["type"] for it in seen for step in it["steps"] for event in step["events"]}
        assert events == {event.__struct_config__.tag for event in Event.__args__}


@pytest.mark.parametrize("case", cases("rule_options"))
def test_a_hosts_choices_give_these_rules_and_options(case):
    rules = Rules.of(**case["chosen"])
    assert as_json(rules) == case["rules"]
    for rule in declarations_of(Rules):
        assert getattr(rules, rule.key) in [
            rule.default_in(case["rules"]),
            *case["offered"][rule.key],
        ]


def test_each_entry_has_these_terms():
    economy, [fixture] = load_economy(None), cases("payouts")
    assert as_json(price_list(economy)) == fixture["prices"]
    for table in fixture["tables"]:
        rules = Rules.of(**table["chosen"])
        if table["entry"] == "all_in":
            terms = economy.all_in_terms(rules, table["chips"])
        else:
            terms = economy.table_terms(rules, table["entry"])
        assert as_json(terms) == table["terms"]


def test_each_hand_has_this_score():
    for case in cases("scores"):
        rules = msgspec.convert(case["rules"], Rules)
        score = score_side(case["bids"], case["tricks"], case["bags"], rules)
        assert as_json(score) == case["score"]
