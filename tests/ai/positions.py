"""Builds a real game from what one seat can see of it."""

import random

from spades_rules import (
    Bid,
    Game,
    Mode,
    Play,
    Rules,
    Standing,
    Suit,
    deck_of,
    parse_action,
    parse_cards,
    view_of,
    winning_play,
)

PAIRS = Rules.of("pairs")
# Each player's choices in a draft. They are public, so they must not depend on the hidden cards.
_DRAFT_CHOICES = ["discard", "keep"] * 6 + ["discard"]


def position(hand, bids, plays="", **setup):
    """The view of the seat to act, which still holds `hand`. Seat 0 bid first and led first."""
    game = game_at(hand, bids, plays, **setup)
    return view_of(game, game.to_act)


def game_at(hand, bids, plays="", *, rules=PAIRS, scores=None, bags=None, discards="", shuffle=0):
    """With two players, `discards` are the 13 cards that the seat to act threw away in the draft.

    `shuffle` picks one of the ways in which the other seats' cards might lie.
    """
    bids, plays = bids.split(), parse_cards(plays.replace("/", " "))
    held, voids, to_play = _follow(rules, plays)
    seat = to_play if len(bids) == rules.players else len(bids)
    held[seat] += parse_cards(hand)
    assert len(held[seat]) == rules.tricks, f"Seat {seat} was dealt {len(held[seat])} cards."
    discards = parse_cards(discards)
    hidden = list(deck_of(rules).cards.without(*discards, *(it for each in held for it in each)))
    hands, undealt = _fill(rules, held, voids, bids, hidden, random.Random(shuffle))

    if rules.has_draft:
        assert len(discards) == rules.tricks, "Name the seat's 13 discards."
        deck, picks = _draft(hands, [discards, undealt] if seat == 0 else [undealt, discards])
    else:
        deck, picks = [card for cards in zip(*hands, strict=True) for card in cards], []
    zeros = (0,) * len(rules.sides)
    start = Standing(tuple(scores or zeros), tuple(bags or zeros))
    game = Game.new(rules, first_dealer=rules.players - 1, start=start).deal(deck)
    for word in [*["look"] * len(game.hand.may_go_blind), *picks, *bids, *plays]:
        game = game.act(parse_action(word))
    return game


def _follow(rules, plays):
    deck = deck_of(rules)
    held, voids, trick, seat = [[] for _ in range(rules.players)], set(), [], 0
    for card in plays:
        held[seat].append(card)
        trick.append(Play(seat, card))
        if deck.suit[card] is not deck.suit[trick[0].card]:
            voids.add((seat, deck.suit[trick[0].card]))
        seat = rules.left_of(seat)
        if len(trick) == rules.players:
            seat, trick = winning_play(deck, trick).seat, []
    return held, voids, seat


def _fill(rules, held, voids, bids, hidden, rng):
    """Every seat's full hand, and the cards left over. Swaps hidden cards until they all fit."""
    deck, spades_bid = deck_of(rules), _spades_bid(rules, bids)
    seats = [seat for seat, cards in enumerate(held) for _ in range(rules.tricks - len(cards))]

    def dealt(seat):
        return held[seat] + [card for to, card in zip(seats, hidden, strict=False) if to == seat]

    def count_misfits():
        revokes = sum((to, deck.suit[it]) in voids for to, it in zip(seats, hidden, strict=False))
        return revokes + sum(
            abs(len(deck.of_suit(dealt(seat), Suit.SPADES)) - spades)
            for seat, spades in spades_bid.items()
        )

    rng.shuffle(hidden)
    misfits = count_misfits()
    for _ in range(10_000):
        if not misfits:
            return [dealt(seat) for seat in range(rules.players)], hidden[len(seats) :]
        one, other = rng.sample(range(len(hidden)), 2)
        hidden[one], hidden[other] = hidden[other], hidden[one]
        if (after := count_misfits()) <= misfits:
            misfits = after
        else:
            hidden[one], hidden[other] = hidden[other], hidden[one]
    raise AssertionError("No deal fits these bids and plays.")


def _spades_bid(rules, bids):
    """How many spades each seat was dealt, for the seats whose bid tells."""
    return {
        seat: bid.tricks
        for seat, bid in enumerate(map(Bid, bids))
        if rules.mode is Mode.MIRROR or (rules.mode is Mode.WHIZ and not bid.is_nil)
    }


def _draft(hands, discards):
    """The deck and the choices that leave each of two seats with its hand and its discards."""
    deck, picks = [], []
    for turn, choice in enumerate(_DRAFT_CHOICES):
        for kept, thrown in zip(hands, discards, strict=True):
            deck += [kept[turn], thrown[turn]] if choice == "keep" else [thrown[turn], kept[turn]]
            picks.append(choice)
    return deck, picks
