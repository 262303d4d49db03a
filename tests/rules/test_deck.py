from spades_rules import Rules, deck_of, shuffled_deck

PAIRS = Rules.of("pairs")


def test_a_seed_gives_the_same_deck_for_ever():
    assert " ".join(shuffled_deck(PAIRS, b"seed", 1)[:8]) == "JS 6S 9S 4C JC 3S 4D TS"


def test_each_hand_has_a_shuffle_of_its_own():
    first, second = (shuffled_deck(PAIRS, b"seed", number) for number in (1, 2))
    assert first != second
    assert sorted(first) == sorted(second) == sorted(deck_of(PAIRS).cards)
