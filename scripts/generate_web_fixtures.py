"""Writes examples of the server's logic that the web client repeats, for both test suites to run.

They go in tests/web_fixtures/, one case to a line. The seeds are fixed, so the files change only
when the logic does.
"""

import contextlib
import itertools
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from spades_economy import Outcome, Terms, award
from spades_rules import (
    TRICKS_IN_A_HAND,
    BadRules,
    Bid,
    Event,
    Game,
    GameKind,
    Mode,
    Rules,
    Suit,
    deck_of,
    events_between,
    score_side,
    view_of,
)
from spades_rules.rule_declaration import Range, Rule, Value, declarations_of
from spades_wallet.prices import load_economy, price_list

FOLDER = Path(__file__).resolve().parent.parent / "tests/web_fixtures"
RULES = declarations_of(Rules)
SCORE_CASES = 240

Case = dict[str, Any]


def valid_choices(*keys: str) -> Iterator[dict[str, Any]]:
    """Every combination of these keys' values that makes a game."""
    declared = [rule for rule in RULES if rule.key in keys]
    for values in itertools.product(*(rule.values for rule in declared)):
        chosen: dict[str, Any] = {rule.key: it for rule, it in zip(declared, values, strict=True)}
        with contextlib.suppress(BadRules):
            Rules.of(**chosen)
            yield chosen


def reducer_cases() -> Iterator[Case]:
    """A hand of every game and mode, from a seat and from a spectator's place."""
    rule_sets = [
        *(Rules.of(**chosen, hand_limit=1) for chosen in valid_choices("game", "mode", "players")),
        Rules.of(GameKind.CUTTHROAT, players=2, open_draft=True, hand_limit=1),
        Rules.of(GameKind.PAIRS, Mode.STANDARD, blind_nil=True, hand_limit=2, target=1000),
    ]
    rule_sets += [
        Rules.of("pairs", "jokers", trumps="two_deuces", first_hand_bids_itself=True, hand_limit=2),
        *[Rules.of("pairs", blind_nil=True, blind_pass=2, nil_pass=1, hand_limit=2)] * 4,
    ]
    for seed, rules in enumerate(rule_sets):
        chooser, secret = random.Random(seed), bytes([seed])
        games = [Game.from_seed(rules, secret)]
        while not games[-1].is_over:
            games.append(games[-1].act(chooser.choice(games[-1].legal)).deal_if_due(secret))
        for seat in (seed % rules.players, None):
            yield {"start": view_of(games[0], seat), "steps": list(reducer_steps(games, seat))}


def reducer_steps(games: list[Game], seat: int | None) -> Iterator[Case]:
    """To keep the file small, a view is given only after each new combination of event types."""
    events: list[Event] = []
    checked: set[frozenset[type]] = set()
    for before, after in itertools.pairwise(games):
        latest = events_between(before, after, seat)
        events += latest
        if (types := frozenset(map(type, latest))) not in checked or after.is_over:
            checked.add(types)
            yield {"events": events, "view": view_of(after, seat)}
            events = []


def rule_option_cases() -> Iterator[Case]:
    """For each kind of table: its complete rules, and the values that each key may have there."""
    deciding = {key for rule in RULES for only in rule.only for key in only.where}
    for chosen in valid_choices(*deciding):
        offered = {rule.key: accepted_values(rule, chosen) for rule in RULES}
        yield {"chosen": chosen, "rules": Rules.of(**chosen), "offered": offered}


def accepted_values(rule: Rule, chosen: dict[str, Any]) -> list[Value]:
    """Of a range, only the ends are tried. What was chosen for later keys has no say."""
    keys = [other.key for other in RULES[: RULES.index(rule)]]
    earlier = {key: value for key, value in chosen.items() if key in keys}
    accepted = []
    for value in (rule.lowest, rule.highest) if isinstance(rule, Range) else rule.values:
        with contextlib.suppress(BadRules):
            earlier[rule.key] = value
            Rules.of(**earlier)
            accepted.append(value)
    return accepted


def payout_cases() -> Iterator[Case]:
    """The built-in price list, with the terms of each entry and of going all-in."""
    economy = load_economy(None)
    balances = (economy.all_in.above_chips + 1, 123_456_789, economy.all_in.most_chips + 1)
    tables = []
    for chosen in valid_choices("game", "players"):
        rules = Rules.of(**chosen)
        for entry in (0, *(tier.entry for tier in economy.tiers)):
            terms = economy.table_terms(rules, entry)
            tables.append({"chosen": chosen, "entry": entry, "chips": entry, "terms": terms})
        for chips in balances:
            terms = economy.all_in_terms(rules, chips)
            tables.append({"chosen": chosen, "entry": "all_in", "chips": chips, "terms": terms})
    yield {"prices": price_list(economy), "tables": tables}


def score_cases() -> Iterator[Case]:
    """One side's hand, of one seat or two, with nils and bag penalties made common."""
    chooser = random.Random(0)
    usual_bids = [Bid.NIL, Bid.BLIND, *map(Bid.of, range(1, 7)), Bid.TEN]
    scoring = [rule for rule in RULES if rule.section == "Scoring" and not isinstance(rule, Range)]
    for number in range(SCORE_CASES):
        house: dict[str, Any] = {it.key: chooser.choice(it.values) for it in scoring if number % 2}
        rules = Rules.of("pairs", **house)
        bids = chooser.choices(usual_bids, k=chooser.choice([1, 2]))
        tricks = [chooser.choice([0, *range(TRICKS_IN_A_HAND // len(bids) + 1)]) for _ in bids]
        bags = chooser.randrange(10)
        score = score_side(bids, tricks, bags, rules)
        yield {"rules": rules, "bids": bids, "tricks": tricks, "bags": bags, "score": score}


def deck_cases() -> Iterator[Case]:
    """Each kind of table's cards, as they are shuffled and as they rank in each suit."""
    for chosen in valid_choices("game", "mode", "players", "trumps"):
        deck = deck_of(rules := Rules.of(**chosen))
        by_suit = {suit: " ".join(deck.of_suit(deck.ranked, suit)) for suit in Suit}
        yield {"rules": rules, "cards": " ".join(deck.cards), "by_suit": by_suit}


def forfeit_cases() -> Iterator[Case]:
    """Every way for some seats to have forfeited, with the sides level, and with each ahead."""
    for chosen in valid_choices("game", "players"):
        rules = Rules.of(**chosen)
        seats, sides = tuple(range(rules.players)), rules.sides
        terms = Terms.of(rules, entry=0, share_percent=0, gems=0)
        for count, ahead in itertools.product(seats, range(-1, len(sides))):
            scores = tuple(50 * (side == ahead) for side in range(len(sides)))
            for gone in itertools.combinations(seats, count):
                winners = award(terms, Outcome(sides, scores, seats, gone)).winners
                yield {"rules": rules, "scores": scores, "gone": gone, "winners": winners}


if __name__ == "__main__":
    for name, cases in {
        "reducer": reducer_cases(),
        "rule_options": rule_option_cases(),
        "payouts": payout_cases(),
        "scores": score_cases(),
        "decks": deck_cases(),
        "forfeits": forfeit_cases(),
    }.items():
        lines = b",\n".join(map(msgspec.json.encode, cases))
        (FOLDER / f"{name}.json").write_bytes(b"[\n" + lines + b"\n]\n")
