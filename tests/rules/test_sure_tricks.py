import random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from spades_rules import Phase, Rules
from spades_rules.sure_tricks import takes_the_rest
from tests.rules.positions import EVERY_RULE_SET, HOUSE_RULES, games, random_game

ANY_GAME = (st.sampled_from(EVERY_RULE_SET) | HOUSE_RULES).flatmap(games)


def check_that_the_rest_is_won(game, chooser):
    seat, hands = game.to_act, len(game.results)
    due = sum(it.winner == seat for it in game.hand.tricks) + len(game.hand.held[seat])
    while len(game.results) == hands:
        game = game.act(chooser.choice(game.legal))
    assert game.results[-1].tricks[seat] == due


def test_a_seat_that_takes_the_rest_does_so_however_anyone_plays():
    every = (
        game for seed in range(60) for game in random_game(Rules.of("pairs", hand_limit=3), seed)
    )
    sure = [game for game in every if takes_the_rest(game.hand)]
    assert len(sure) > 10
    for game in sure:
        for seed in range(5):
            check_that_the_rest_is_won(game, random.Random(seed))


@settings(max_examples=40, deadline=None)
@given(ANY_GAME, st.randoms(use_true_random=True))
def test_it_holds_under_any_rules_and_never_depends_on_who_holds_an_unseen_card(whole, chooser):
    for game in (it for it in whole if it.hand.phase is Phase.PLAY and it.legal):
        hand, seat = game.hand, game.to_act
        others = [card for at, held in enumerate(hand.held) if at != seat for card in held]
        dealt = iter(chooser.sample(others, len(others)))
        held = [
            it if at == seat else tuple(next(dealt) for _ in it) for at, it in enumerate(hand.held)
        ]
        assert takes_the_rest(replace(hand, held=tuple(held))) == takes_the_rest(hand)
        if takes_the_rest(hand):
            check_that_the_rest_is_won(game, chooser)
