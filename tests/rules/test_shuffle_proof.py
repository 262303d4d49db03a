import hashlib
import hmac
import json
import math
from collections import Counter
from dataclasses import replace
from itertools import count
from pathlib import Path

import msgspec
import pytest

from spades_rules import (
    BadProof,
    HandRecord,
    Proof,
    Record,
    Rules,
    Standing,
    deal_key,
    shuffled_deck,
    verify,
)
from spades_rules.shuffle import draw_first_dealer

CASES = json.loads(Path(__file__).with_name("proof_cases.json").read_text())
PAIRS = Rules.of("pairs")


def claimed(case):
    game = "pairs" if case["players"] == 4 else "cutthroat"
    rules = Rules.of(game, case["mode"], players=case["players"], trumps=case["trumps"])
    hands = tuple(HandRecord(deck, "") for deck in case["decks"])
    record = Record(1, rules, case["first_dealer"], Standing.level(rules), hands)
    return record, msgspec.convert(case["proof"], Proof)


@pytest.mark.parametrize("case", CASES)
def test_the_worked_examples_verify(case):
    record, proof = claimed(case)
    verify(record, proof)
    assert deal_key(bytes.fromhex(proof.seed), proof.contributions).hex() == case["key"]


@pytest.mark.parametrize("case", CASES)
def test_the_documented_method_is_enough_to_deal_the_same_cards(case):
    seed = bytes.fromhex(case["proof"]["seed"])
    message = "contributions:" + ",".join(case["proof"]["contributions"])
    key = hmac.digest(seed, message.encode(), "sha256")
    digests = (hmac.digest(key, f"deck:2:{block}".encode(), "sha256") for block in count())
    words = (int.from_bytes(each[at : at + 4]) for each in digests for at in range(0, 32, 4))
    deck = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
    if case["mode"] == "jokers":
        left_out = "2C", "2H" if case["trumps"] == "two_deuces" else "2D"
        deck = [card for card in deck if card not in left_out] + ["LJ", "BJ"]
    if case["players"] == 3:
        deck.remove("2C")
    for i in range(len(deck) - 1, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    assert " ".join(deck) == case["decks"][1]
    assert hashlib.sha256(seed).hexdigest() == case["proof"]["commitment"]


def test_a_changed_card_fails():
    record, proof = claimed(CASES[0])
    first, second, *rest = record.hands[2].deck.split()
    swapped = HandRecord(" ".join([second, first, *rest]), "")
    with pytest.raises(BadProof, match="hand 3"):
        verify(replace(record, hands=(*record.hands[:2], swapped)), proof)


def test_a_changed_dealer_fails():
    record, proof = claimed(CASES[0])
    with pytest.raises(BadProof, match="dealer"):
        verify(replace(record, first_dealer=(record.first_dealer + 1) % 4), proof)


def test_a_changed_seed_fails_even_with_a_hash_to_match():
    record, proof = claimed(CASES[0])
    with pytest.raises(BadProof, match="hash"):
        verify(record, replace(proof, seed="00" * 32))
    matching = replace(proof, seed="00" * 32, commitment=hashlib.sha256(bytes(32)).hexdigest())
    with pytest.raises(BadProof, match="another"):
        verify(record, matching)


@pytest.mark.parametrize("contribution", ["", "0" * 32, "not hex"])
def test_a_changed_contribution_fails(contribution):
    record, proof = claimed(CASES[0])
    with pytest.raises(BadProof):
        verify(record, replace(proof, contributions=(*proof.contributions[:3], contribution)))


def standard_deviations_from_uniform(counts, cells, freedom):
    """Pearson's chi-squared, by the Wilson-Hilferty approximation."""
    expected = counts.total() / cells
    unseen = (cells - len(counts)) * expected
    chi_squared = unseen + sum((seen - expected) ** 2 / expected for seen in counts.values())
    variance = 2 / (9 * freedom)
    return ((chi_squared / freedom) ** (1 / 3) - 1 + variance) / math.sqrt(variance)


def keys(how_many):
    return (deal_key(b"one seed", [f"{number:032x}", "", "", ""]) for number in range(how_many))


def test_one_players_randomness_makes_every_card_as_likely_in_every_place():
    decks = [shuffled_deck(PAIRS, key, 1) for key in keys(5200)]
    places = Counter(place for deck in decks for place in enumerate(deck))
    # Each deck fills every place once, which leaves 51 x 52 as the statistic's mean.
    assert abs(standard_deviations_from_uniform(places, 52 * 52, freedom=51 * 52)) < 3.3


def test_every_seat_is_as_likely_to_deal_first():
    dealers = Counter(draw_first_dealer(PAIRS, key) for key in keys(4000))
    assert standard_deviations_from_uniform(dealers, 4, freedom=3) < 3.3
