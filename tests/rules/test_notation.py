import doctest

import pytest

import spades_rules
from spades_rules import BadNotation, parse_action, parse_cards


@pytest.mark.parametrize("typed", ["TH", "th", "10h", "10♥", "T♥\ufe0f", " ｔｈ "])
def test_a_card_is_read_as_people_type_it(typed):
    assert parse_action(typed) == "TH"


def test_commas_and_spaces_both_separate_cards():
    assert parse_cards("as,2♣ ,\tbj") == ("AS", "2C", "BJ")


@pytest.mark.parametrize("word", ["18", "0", "1S", "", "ASS"])
def test_a_word_that_is_no_action_is_refused(word):
    with pytest.raises(BadNotation, match="is no action"):
        parse_action(word)


def test_the_example_in_the_packages_docstring_holds():
    assert doctest.testmod(spades_rules, extraglobs=vars(spades_rules)) == (0, 4)
