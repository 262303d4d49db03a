"""Compiled self-play. At each decision every action is played out, and its result is recorded."""

from math import exp

from spades_ai.expert.kernel.card_sets import lowest
from spades_ai.expert.kernel.features.bids import bid_rows, pick_rows
from spades_ai.expert.kernel.features.cards import card_rows, hand_rows, table_rows
from spades_ai.expert.kernel.hand_state import (
    NIL,
    NO_BID,
    STOCK,
    HandState,
    choices,
    place_bid,
    play,
    seat_after,
    side_of,
)
from spades_ai.expert.kernel.intrinsics import count
from spades_ai.expert.kernel.jit import Records, compiled
from spades_ai.expert.kernel.models.bidding import (
    FORCED,
    finish_bidding,
    nearest_number,
    weigh_bids,
)
from spades_ai.expert.kernel.models.card_play import NOBODY, best_card, card_logit, play_out
from spades_ai.expert.kernel.models.drafting import (
    GOOD_FOR_NIL,
    GOOD_FOR_TRICKS,
    drafter,
    finish_draft,
    keep_advantage,
    pick,
)
from spades_ai.expert.kernel.models.passing import plan_passes
from spades_ai.expert.kernel.models.win_chance import (
    plain_log_odds,
    points_a_win,
    score_inputs,
    score_lead,
    win_chance,
)
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.kernel.rng import random_below, random_card, random_cards, random_fraction
from spades_ai.expert.kernel.rollout import begin_play
from spades_ai.expert.kernel.scoring import is_game_over, score_hand
from spades_lab.arena.training.examples import (
    BIDS,
    CARDS,
    NUMBERS_TRIED,
    PICKS,
    SIDES,
    TURNS,
    Examples,
    take,
    write,
)
from spades_lab.arena.training.sparring import seat_the_field, usual_card

SCRATCH = _HAND, _TRIAL = range(2)
_BLIND_NIL_CHANCE, _NIL_DRAFT_CHANCE = 0.02, 0.12
# An action that looks this bad is played out only now and then.
_HOPELESS_NIL, _HOPELESS_LOGITS, _HOPELESS_TRIES = -70.0, 5.0, 0.25
# Winning is the aim, but points are a steadier sign of good play in a game that is all but over.
_WIN_SHARE = 0.8


@compiled
def play_hands(games: Records, networks: Networks, scratch: Records, examples: Examples) -> None:
    """Plays one hand of each game. One that ends is left with `hands_to_limit` below 0."""
    state = scratch[_HAND]
    for index in range(len(games)):
        game = games[index]
        scratch[_HAND] = game
        sparring = seat_the_field(state)
        _deal(state, sparring, networks, scratch, examples)
        _bid(state, sparring, networks, scratch, examples)
        plan_passes(state)
        begin_play(state, networks)
        _play(state, sparring, networks, scratch, examples)
        score_hand(state)
        _record_sides(game, state, networks, examples)

        for side in range(game.sides):
            game.scores[side], game.bags[side] = state.scores[side], state.bags[side]
        game.dealer = seat_after(game, game.dealer, 1)
        game.hands_to_limit = -1 if is_game_over(state) else game.hands_to_limit - 1


@compiled
def _deal(
    state: HandState, sparring: int, networks: Networks, scratch: Records, examples: Examples
) -> None:
    state.to_act = seat_after(state, state.dealer, 1)
    if state.blind_nil and random_fraction(state) < _BLIND_NIL_CHANCE * state.players:
        seat = random_below(state, state.players)
        state.blind[seat] = True
        place_bid(state, seat, NIL)
    state.piles[STOCK] = state.deck
    if state.players == 2:
        _draft(state, sparring, networks, scratch, examples)
        return
    for seat in range(state.players):
        state.piles[seat] = random_cards(state, state.piles[STOCK], state.tricks_left)
        state.piles[STOCK] ^= state.piles[seat]


@compiled
def _draft(
    state: HandState, sparring: int, networks: Networks, scratch: Records, examples: Examples
) -> None:
    """Now and then a seat is made to begin with small cards, or it would never try for nil."""
    hunter, small_picks = random_below(state, 2), 0
    if random_fraction(state) < 2 * _NIL_DRAFT_CHANCE:
        small_picks = 1 + random_below(state, state.tricks_left)
    while state.piles[STOCK]:
        seat, drawn = drafter(state), random_card(state, state.piles[STOCK])
        keeps = keep_advantage(state, seat, drawn, networks.picks) > 0
        if seat == hunter and count(state.piles[seat]) < small_picks:
            keeps = GOOD_FOR_NIL >> drawn & 1 == 1
        elif sparring >> seat & 1 and not state.blind[seat]:
            keeps = GOOD_FOR_TRICKS >> drawn & 1 == 1
        if not sparring >> seat & 1 and examples.filled[PICKS] < len(examples.picks):
            tried = examples.picks[take(examples, PICKS)]
            write(tried.rows, pick_rows(state, seat, drawn))
            tried.weight = 1
            for sign in (1, -1):
                scratch[_TRIAL] = state
                pick(scratch[_TRIAL], seat, drawn, sign > 0)
                finish_draft(scratch[_TRIAL], networks.picks)
                tried.keep_advantage += sign * _value_of_bids(scratch[_TRIAL], seat, networks)
        pick(state, seat, drawn, keeps)


@compiled
def _bid(
    state: HandState, sparring: int, networks: Networks, scratch: Records, examples: Examples
) -> None:
    for step in range(1, state.players + 1):
        seat = seat_after(state, state.dealer, step)
        if state.bids[seat] != NO_BID:
            continue
        tricks, nil_advantage = weigh_bids(state, seat, networks)
        if not sparring >> seat & 1 and nil_advantage < FORCED:
            _try_bids(state, seat, networks, scratch, examples)
        number = nearest_number(state, seat, tricks + 0.6 * random_fraction(state) - 0.3)
        place_bid(state, seat, NIL if nil_advantage + 8 * random_fraction(state) > 2 else number)


@compiled
def _try_bids(
    state: HandState, seat: int, networks: Networks, scratch: Records, examples: Examples
) -> None:
    tricks, nil_advantage = weigh_bids(state, seat, networks)
    middle, tried = NUMBERS_TRIED // 2, examples.bids[take(examples, BIDS)]
    write(tried.rows, bid_rows(state, seat))
    tried.weight = 1
    for place in range(NUMBERS_TRIED):
        number = nearest_number(state, seat, tricks) + place - middle
        if nearest_number(state, seat, 1.0 * number) == number:
            scratch[_TRIAL] = state
            place_bid(scratch[_TRIAL], seat, number)
            tried.numbers[place] = number
            tried.values[place] = _value_of_bids(scratch[_TRIAL], seat, networks)
    is_worth_a_try = nil_advantage > _HOPELESS_NIL or random_fraction(state) < _HOPELESS_TRIES
    if nil_advantage > -FORCED and is_worth_a_try:
        scratch[_TRIAL] = state
        place_bid(scratch[_TRIAL], seat, NIL)
        tried.nil_weight = 1
        tried.nil_advantage = _value_of_bids(scratch[_TRIAL], seat, networks) - tried.values[middle]


@compiled
def _play(
    state: HandState, sparring: int, networks: Networks, scratch: Records, examples: Examples
) -> None:
    while state.tricks_left:
        cards = choices(state)
        if count(cards) == 1:
            play(state, lowest(cards))
        elif sparring >> state.to_act & 1:
            play(state, usual_card(state, networks.habits))
        else:
            has_room = examples.filled[TURNS] < len(examples.turns)
            if has_room and examples.filled[CARDS] + count(cards) <= len(examples.cards):
                _try_cards(state, networks, scratch, examples)
            play(state, _draw_card(state, networks))


@compiled
def _try_cards(state: HandState, networks: Networks, scratch: Records, examples: Examples) -> None:
    turn, cards = take(examples, TURNS), choices(state)
    write(examples.turns[turn].rows, table_rows(state) + hand_rows(state))
    rate = points_a_win(state, side_of(state, state.to_act), networks.score)
    best = best_card(state, networks.cards, NOBODY)
    least = card_logit(state, best, networks.cards) - _HOPELESS_LOGITS
    tries_all = random_fraction(state) < _HOPELESS_TRIES
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        if tries_all or card_logit(state, card, networks.cards) > least:
            tried = examples.cards[take(examples, CARDS)]
            write(tried.rows, card_rows(state, card, card))
            scratch[_TRIAL] = state
            play(scratch[_TRIAL], card)
            tried.weight, tried.turn = 1, turn
            tried.value = _value_of_play(scratch[_TRIAL], state.to_act, rate, networks)


@compiled
def _draw_card(state: HandState, networks: Networks) -> int:
    """Draws by the network's odds, so that what follows a second-best card is learned too."""
    cards, drawn, all_odds = choices(state), 0, 0.0
    while cards:
        card, cards = lowest(cards), cards & (cards - 1)
        odds = exp(1.5 * card_logit(state, card, networks.cards))
        all_odds += odds
        if random_fraction(state) * all_odds <= odds:
            drawn = card
    return drawn


@compiled
def _value_of_bids(state: HandState, seat: int, networks: Networks) -> float:
    finish_bidding(state, networks)
    plan_passes(state)
    begin_play(state, networks)
    rate = points_a_win(state, side_of(state, seat), networks.score)
    return _value_of_play(state, seat, rate, networks)


@compiled
def _value_of_play(state: HandState, seat: int, rate: float, networks: Networks) -> float:
    """Plays the hand out, and gives its worth to the seat in points."""
    play_out(state, networks.cards, NOBODY)
    score_hand(state)
    side = side_of(state, seat)
    won = rate * win_chance(state, side, networks.score)
    return _WIN_SHARE * won + (1 - _WIN_SHARE) * score_lead(state, side)


@compiled
def _record_sides(
    before: HandState, after: HandState, networks: Networks, examples: Examples
) -> None:
    """The hand that `before` is about to deal is one more to go, after the last dealer's."""
    dealer = before.dealer
    before.dealer, before.hands_to_limit = seat_after(before, dealer, -1), before.hands_to_limit + 1
    for side in range(before.sides):
        record = examples.sides[take(examples, SIDES)]
        write(record.inputs, score_inputs(before, side))
        record.weight, record.plain_log_odds = 1, plain_log_odds(before, side)
        record.win_chance = win_chance(after, side, networks.score)
    before.dealer, before.hands_to_limit = dealer, before.hands_to_limit - 1
