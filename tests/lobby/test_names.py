import pytest

from spades_lobby.players.names import NameRules, username_key
from spades_runtime.errors import Invalid

read_name = NameRules().read_name


@pytest.mark.parametrize(
    "name",
    [
        "Zoë",
        "李小龍",
        "محمد",
        "नमस्ते",
        "می\u200cخواهم",
        "ကျော်",
        "မျိုး",
        "Talbot",
        "Abbot 7",
        "<b>x</b>",
        "🃏",
    ],
)
def test_a_name_may_be_in_any_script(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    "typed", ["  Zoe\u0308   Li ", "Ｚoë\u00a0Li", "Zoë\tLi\u202e", "Z\x1boë Li"]
)
def test_a_name_is_kept_in_one_form_without_control_characters(typed):
    assert read_name(typed) == "Zoë Li"


@pytest.mark.parametrize(
    "name",
    [
        "Maple Bot",
        "maplebot",
        "Aldеrbot",
        "CoolBot",
        "Ann (bot)",
        "B0T",
        "b.o.t",
        "Вот",
        "Bót 2",
        "🤖",
        "Bo\u200dt",
    ],
)
def test_a_name_cannot_pass_for_a_bots(name):
    with pytest.raises(Invalid, match="like a bot's"):
        read_name(name)


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u3164", "x" * 25, "Z" + "\u0316" * 9])
def test_an_invisible_or_overgrown_name_is_refused(name):
    with pytest.raises(Invalid):
        read_name(name)


def test_letter_case_and_stray_spaces_do_not_make_another_username():
    assert username_key(" STRASSE  7\u200b") == username_key("straße7")
