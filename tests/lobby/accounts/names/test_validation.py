import random

import pytest

from spades_api.players import Avatar
from spades_lobby.accounts.names.validation import (
    BANNED_NAME,
    DELETED_NAME,
    NameValidator,
    distinct_name,
    guest_name,
    username_key,
)
from spades_runtime.errors import Invalid

read_name, read_username = NameValidator().read_name, NameValidator().read_username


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
        "❤\ufe0f",
        "👩\u200d🚀",
        "🏳\ufe0f\u200d🌈",
        "7\ufe0f\u20e3",
        "葛\U000e0100城",
        "അവന്\u200d",
        "ᠠ\u180bᠨ",
    ],
)
def test_joiners_and_selectors_stay_where_a_script_or_an_emoji_needs_them(name):
    assert read_name(name) == name


@pytest.mark.parametrize("hidden", "\u200d\u034f\ufe0f\u17b4\U000e0100\U0001d159\ud800", ids=ascii)
def test_invisible_characters_that_shape_nothing_are_dropped(hidden):
    assert read_name(f"{hidden}A{hidden}da {hidden}") == "Ada"


@pytest.mark.parametrize(
    "blank",
    " \u200b\u200d\u3164\uffa0\u2800\ufe0f\u034f\u17b4\u180b\u2065\ufffc\U0001d159\U000e0100\u0301",
    ids=ascii,
)
def test_names_and_usernames_must_be_visible(blank):
    with pytest.raises(Invalid, match="at least one letter"):
        read_name(blank * 3)
    with pytest.raises(Invalid, match="3 to 24 characters"):
        read_username(blank * 3)


@pytest.mark.parametrize("name", ["", "x" * 25, "Z" + "\u0316" * 9])
def test_an_empty_or_overgrown_name_is_refused(name):
    with pytest.raises(Invalid):
        read_name(name)


@pytest.mark.parametrize("name", [DELETED_NAME, BANNED_NAME, "deleted_PLAYER 2", "Ваnned pIayer"])
def test_nobody_can_take_or_imitate_a_closed_accounts_name(name):
    with pytest.raises(Invalid, match="closed accounts"):
        read_name(name)


@pytest.mark.parametrize("avatar", Avatar)
def test_a_guests_name_is_one_that_a_player_could_choose(avatar, monkeypatch):
    monkeypatch.setattr(
        "spades_lobby.accounts.names.validation.random", random.Random(avatar.value)
    )
    for name in (guest_name(avatar) for _ in range(100)):
        assert read_name(name) == name


@pytest.mark.parametrize(
    "name", ["Mia Li", "MIA LI", "mia  li", "MiaLi", "Міа Lі", "МIA LI", "Mia\u200d Li"]
)
def test_a_name_that_looks_like_one_at_the_table_gets_a_number(name):
    assert distinct_name(name, ["Ben", "Mia Li"]) == f"2·{name}"


@pytest.mark.parametrize(("name", "taken"), [("BiII", "Bill"), ("Arnos", "Amos"), ("カ", "力")])
def test_letters_of_one_shape_do_not_tell_names_apart(name, taken):
    assert distinct_name(name, [taken]) == f"2·{name}"


@pytest.mark.parametrize("name", ["Zoë", "Zoey", "Зоя", "Zoe 2"])
def test_a_name_that_looks_different_is_left_alone(name):
    assert distinct_name(name, ["Zoe"]) == name


def test_the_number_is_the_first_that_nobody_seems_to_have():
    assert distinct_name("Ada", iter(["Ada", "2 · аdа", "4·Ada"])) == "3·Ada"


@pytest.mark.parametrize("username", ["admin", "Maple Bot", "李小龍", "a\u200dd\ufe0fa"])
def test_a_username_need_only_be_visible_and_keeps_the_key_that_it_was_typed_with(username):
    assert username_key(read_username(username)) == username_key(username)


@pytest.mark.parametrize("username", ["ab", "ab\ufe0f", "x" * 25])
def test_a_username_has_3_to_24_visible_characters(username):
    with pytest.raises(Invalid, match="3 to 24 characters"):
        read_username(username)


def test_letter_case_and_stray_spaces_do_not_make_another_username():
    assert username_key(" STRASSE  7\u200b") == username_key("straße7")


@pytest.mark.parametrize(
    ("typed", "key"),
    [("A\u200d d\u2800a\u3164", "ada"), ("Ada\ufe0f\u034f", "ada\ufe0f\u034f"), ("Аdа", "аdа")],
)
def test_username_keys_are_the_ones_that_released_databases_hold(typed, key):
    assert username_key(typed) == key


@pytest.mark.parametrize("name", ["You", "Y0U", "yоu", "Host", "empty  seat"])
def test_a_name_cannot_be_one_of_the_tables_own_labels(name):
    with pytest.raises(Invalid, match="uses that word"):
        NameValidator().read_name(name)


def test_a_real_name_may_hold_one_of_the_tables_labels():
    assert NameValidator().read_name("You Jin") == "You Jin"
