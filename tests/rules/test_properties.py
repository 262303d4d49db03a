from itertools import pairwise

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from spades_rules import (
    Bid,
    BlindChoice,
    Card,
    Cards,
    DraftChoice,
    IllegalAction,
    Phase,
    Play,
    events_between,
    follow,
    legal_for,
    read_record,
    record_of,
    replay,
    view_of,
)
from spades_rules.hand import Pick
from tests.rules.positions import EVERY_RULE_SET, HOUSE_RULES, games, name_of, positions

# Each set of rules in turn, and then six draws of house rules in any legal combination.
pytestmark = pytest.mark.parametrize(
    "tables",
    [
        *(pytest.param(st.just(rules), id=name_of(rules)) for rules in EVERY_RULE_SET),
        *(pytest.param(HOUSE_RULES, id=f"house-rules-{number}") for number in range(6)),
    ],
)
whole_games = settings(max_examples=4, deadline=None)
single_positions = settings(max_examples=12, deadline=None)

EVERY_ACTION = (*Card, *(bid for bid in Bid if bid is not Bid.BLIND), *BlindChoice, *DraftChoice)


@whole_games
@given(st.data())
def test_there_is_always_a_legal_action_until_the_game_is_over(tables, data):
    rules = data.draw(tables)
    *running, last = data.draw(games(rules))
    assert all(game.legal and game.to_act is not None for game in running)
    assert last.winners
    assert (last.legal, last.to_act) == ((), None)


@single_positions
@given(st.data())
def test_an_illegal_action_is_refused_and_changes_nothing(tables, data):
    rules = data.draw(tables)
    game = data.draw(positions(rules))
    before = record_of(game), view_of(game, game.to_act)
    for action in EVERY_ACTION:
        if action in game.legal:
            assert game.act(action).turn == game.turn + 1
        else:
            with pytest.raises(IllegalAction):
                game.act(action)
    assert (record_of(game), view_of(game, game.to_act)) == before


@single_positions
@given(st.data())
def test_a_record_replays_to_the_same_state(tables, data):
    rules = data.draw(tables)
    game = data.draw(positions(rules))
    saved = msgspec.json.decode(msgspec.json.encode(record_of(game)))
    assert replay(read_record(saved)) == game


@whole_games
@given(st.data())
def test_following_the_events_gives_the_same_view_as_asking_for_it(tables, data):
    rules = data.draw(tables)
    game = data.draw(games(rules))
    seat = data.draw(st.sampled_from([None, *range(rules.players)]))
    view = view_of(game[0], seat)
    for before, after in pairwise(game):
        view = follow(view, events_between(before, after, seat), legal_for(after.hand, seat))
        assert view == view_of(after, seat)


@single_positions
@given(st.data(), st.randoms(use_true_random=True))
def test_a_view_stays_the_same_when_hidden_cards_are_rearranged(tables, data, chooser):
    rules = data.draw(tables)
    game = data.draw(positions(rules))
    for seat in (None, *range(rules.players)):
        hidden = hidden_from(game.hand, seat)
        swap = dict(zip(hidden, chooser.sample(hidden, len(hidden)), strict=True))
        other = replace(game, hands=(*game.hands[:-1], with_swapped(game.hand, swap)))
        assert view_of(other, seat) == view_of(game, seat)


def hidden_from(hand, seat):
    seen = {play.card for trick in hand.tricks for play in trick.plays}
    seen |= {play.card for play in hand.trick}
    if seat is not None:
        seen |= set(hand.held[seat])
    if seat == hand.to_act:
        seen.add(hand.drawn)
    for pick in hand.picks:
        if pick.seat == seat or hand.rules.open_draft:
            seen |= {pick.kept, pick.discarded}
    for passed in hand.passes:
        is_still_naming = hand.phase is Phase.PASS and hand.to_act == passed.seat
        if passed.seat == seat or (seat == (passed.seat + 2) % 4 and not is_still_naming):
            seen.add(passed.card)
    return [card for card in hand.deck if card not in seen]


def with_swapped(hand, swap):
    def moved(cards):
        return [swap.get(card, card) for card in cards]

    return replace(
        hand,
        deck=Cards(moved(hand.deck)),
        held=tuple(Cards.sorted(moved(held)) for held in hand.held),
        picks=tuple(Pick(p.seat, p.choice, *moved([p.kept, p.discarded])) for p in hand.picks),
        passes=tuple(Play(p.seat, *moved([p.card])) for p in hand.passes),
    )
