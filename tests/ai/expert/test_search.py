import itertools
import time
from concurrent.futures import ThreadPoolExecutor

import msgspec
import numpy as np
import pytest

from spades_ai import expert, standard
from spades_ai.expert import search
from spades_ai.expert.kernel.rollout import BID
from spades_ai.legal_actions import NotToAct
from spades_rules import Bid, Game, Rules, Standing, View, deck_of, parse_action, view_of
from tests.ai.positions import game_at, position
from tests.rules.positions import EVERY_RULE_SET, name_of, random_game

HAND = "AS KS 7S 4S AH 8H 3H KD 9D 5D QC 6C 2C"
TWO = Rules.of("cutthroat", players=2)


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=name_of)
def test_every_answer_is_legal_even_after_random_play(rules):
    for game in random_game(rules, seed=3)[:-1]:
        view = view_of(game, game.to_act)
        decoded = msgspec.json.decode(msgspec.json.encode(view), type=View)
        action = expert.decide(decoded, seed=1, effort=0).action
        assert any(action is legal for legal in view.legal)


@pytest.mark.parametrize(
    ("hand", "bids", "plays"),
    [(HAND, "3 2", ""), ("AS KS 7S 4S 8H 3H KD 9D 5D QC 6C 2C", "4 3 2 3", "AH 2H 4H 5H")],
)
def test_rearranging_the_hidden_cards_changes_nothing(hand, bids, plays):
    games = [game_at(hand, bids, plays, shuffle=shuffle) for shuffle in range(3)]
    views = [view_of(game, game.to_act) for game in games]
    assert len({game.hand.held for game in games}) == 3
    assert len({expert.decide(view, seed=7) for view in views}) == 1
    assert len({tuple(expert.evaluate(view, seed=7, effort=0.1)) for view in views}) == 1


def test_rearranging_the_stock_and_the_opponents_draft_changes_nothing():
    deck = list(deck_of(TWO).cards)
    seen = {0, 1, 4}
    hidden = [card for place, card in enumerate(deck) if place not in seen]
    rearranged = [card if place in seen else hidden.pop() for place, card in enumerate(deck)]
    evaluations = [
        expert.evaluate(view_of(_after_two_picks(cards), 0), seed=7, effort=0.1)
        for cards in (deck, rearranged)
    ]
    assert evaluations[0] == evaluations[1]


def _after_two_picks(deck):
    game = Game.new(TWO, first_dealer=1).deal(deck)
    return game.act(parse_action("discard")).act(parse_action("keep"))


def test_threads_do_not_disturb_each_other():
    view = position(HAND, "3 2")
    alone = [expert.evaluate(view, seed, effort=0.05) for seed in range(6)]
    with ThreadPoolExecutor(3) as threads:
        together = threads.map(lambda seed: expert.evaluate(view, seed, effort=0.05), range(6))
    assert list(together) == alone
    assert alone[0] != alone[1]


def test_past_its_deadline_it_answers_as_standard_does():
    view = position(HAND, "3 2")
    decision = expert.decide(view, seed=1, deadline=time.monotonic())
    assert decision == expert.Decision(standard.decide(view), cut_short=True)


def test_it_stops_at_the_first_round_that_would_start_after_its_deadline(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(search, "monotonic", lambda: next(clock))
    view = position(HAND, "4 3 2 3")
    assert expert.decide(view, seed=1, deadline=2).cut_short
    assert next(clock) == 3
    assert not expert.decide(view, seed=1, deadline=1000).cut_short


def test_it_stops_after_one_round_when_next_to_nothing_is_at_stake(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(search, "monotonic", lambda: next(clock))
    view = position(HAND, "4 1 2 1", scores=(290, -900))
    assert not expert.decide(view, seed=1, deadline=1).cut_short


def test_it_evaluates_every_legal_action_best_first():
    view = position(HAND, "3 2")
    evaluations = expert.evaluate(view, seed=1, effort=0.25)
    chances = [chance for _, chance, _ in evaluations]
    assert sorted(action for action, _, _ in evaluations) == sorted(view.legal)
    assert chances == sorted(chances, reverse=True)
    assert 0.4 < chances[0] < 0.7
    assert chances[-1] < 0.2
    assert evaluations[0].error == 0 < evaluations[1].error


def test_more_effort_makes_for_smaller_errors():
    view = position(HAND, "3 2")
    hasty, careful = (expert.evaluate(view, seed=1, effort=effort) for effort in (0.03, 0.5))
    assert sum(each.error for each in careful) < sum(each.error for each in hasty) / 2


@pytest.mark.parametrize(("scores", "answer"), [((0, 0), "look"), ((120, 290), "blind")])
def test_it_goes_blind_only_when_the_game_calls_for_it(scores, answer):
    rules = Rules.of("pairs", blind_nil=True)
    game = Game.new(rules, 3, Standing(scores, (0, 0))).deal(deck_of(rules).cards)
    assert expert.decide(view_of(game, 0), seed=1).action == answer


@pytest.mark.parametrize(("drawn", "answer"), [("AS", "keep"), ("4S", "keep"), ("5D", "discard")])
def test_it_drafts_trumps_and_lets_small_cards_go(drawn, answer):
    deck = sorted(deck_of(TWO).cards, key=lambda card: card != drawn)
    game = Game.new(TWO, first_dealer=1).deal(deck)
    assert expert.decide(view_of(game, 0), seed=1).action == answer


@pytest.mark.parametrize("ask", [expert.decide, expert.evaluate])
def test_a_view_with_nothing_to_decide_is_refused(ask):
    with pytest.raises(NotToAct):
        ask(view_of(game_at(HAND, ""), seat=1), seed=1)


def test_equal_cards_are_evaluated_alike():
    plays = "AH 8H 4H 6H KH 3H 9H 7H QH 2S 2H JH 4C 3C KC 6C 9D JD QD 4D 2C 7C AC 8C JC 7S 5C QC"
    view = position("2D 3D 9S JS QS KS", "6 3 nil 2", plays, scores=(91, 130), bags=(1, 0))
    chances = {it.action: it.win_chance for it in expert.evaluate(view, seed=1, effort=0.1)}
    assert chances["JS"] == chances["QS"] == chances["KS"] != chances["9S"]


@pytest.mark.parametrize(("chance", "winner"), [(0.53, "4"), (0.47, "3")])
def test_a_poor_first_impression_does_not_end_the_trial_of_a_winning_action(
    monkeypatch, chance, winner
):
    def roll_out(*arguments):
        outcomes = arguments[-1]
        outcomes[:] = 0
        for row, code in zip(outcomes[search.WIN_CHANCE], arguments[3], strict=True):
            row[:] = 0.5 if code == BID + 3 else np.resize([chance - 0.1, chance + 0.1], len(row))

    monkeypatch.setattr(search, "roll_out_actions", roll_out)
    monkeypatch.setattr(search.Sampler, "instincts", lambda *_: np.array([0, -0.04]))
    monkeypatch.setattr(expert, "candidates", lambda *_: {Bid.THREE: 0, Bid.FOUR: 0})
    assert expert.decide(position(HAND, "3 2"), seed=1).action == winner
