"""Builds a real game from what one seat can see of it."""

import random

from spades_rules import (
    Game,
    Play,
    Rules,
    Standing,
    deck_of,
    parse_action,
    parse_cards,
    view_of,
    winning_play,
)

PAIRS = Rules.of("pairs")


def position(hand, bids, plays="", *, rules=PAIRS, scores=None, bags=None, shuffle=0):
    """The view of the seat to act, which still holds `hand`. Seat 0 bid first and led first."""
    game = game_at(hand, bids, plays, rules=rules, scores=scores, bags=bags, shuffle=shuffle)
    return view_of(game, game.to_act)


def game_at(hand, bids, plays="", *, rules=PAIRS, scores=None, bags=None, shuffle=0):
    """`shuffle` picks one of the ways in which the other seats' cards might lie."""
    bids, plays = bids.split(), parse_cards(plays.replace("/", " "))
    held, voids, to_act = _follow(deck_of(rules), plays)
    held[to_act if len(bids) == 4 else len(bids)] += parse_cards(hand)
    hidden = [card for card in deck_of(rules).cards if all(card not in each for each in held)]
    hands = _fill(held, voids, hidden, random.Random(shuffle))

    zeros = (0,) * len(rules.sides)
    game = Game.new(rules, first_dealer=3, start=Standing(scores or zeros, bags or zeros))
    game = game.deal([card for cards in zip(*hands, strict=True) for card in cards])
    for word in [*["look"] * len(game.hand.may_go_blind), *bids, *plays]:
        game = game.act(parse_action(word))
    return game


def _follow(deck, plays):
    held, voids, trick, seat = [[], [], [], []], set(), [], 0
    for card in plays:
        held[seat].append(card)
        trick.append(Play(seat, card))
        if deck.suit[card] is not deck.suit[trick[0].card]:
            voids.add((seat, deck.suit[trick[0].card]))
        seat = (seat + 1) % 4
        if len(trick) == 4:
            seat, trick = winning_play(deck, trick).seat, []
    return held, voids, seat


def _fill(held, voids, hidden, rng):
    seats = [seat for seat in range(4) for _ in range(13 - len(held[seat]))]
    for _ in range(10_000):
        dealt = list(zip(seats, rng.sample(hidden, len(hidden)), strict=True))
        if not any((seat, card.suit) in voids for seat, card in dealt):
            return [held[seat] + [card for to, card in dealt if to == seat] for seat in range(4)]
    raise AssertionError("No deal fits these plays.")
