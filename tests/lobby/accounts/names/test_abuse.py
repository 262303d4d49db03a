import pytest

from spades_lobby.accounts.names.validation import NameValidator
from spades_runtime.errors import Invalid

read_name = NameValidator().read_name


@pytest.mark.parametrize(
    "name",
    [
        "Shit", "sHiT", "Sh1t", "$h!t", "sh*t", "shlt", "s h i t", "s.h-i_t", "sh it",
        "shiiiit", "ѕһіt", "Shít", "🆂🅷🅸🆃", "Ann Shit 7", "shitlord", "xxfuckxx",
        "Annfucks", "a55", "Ass69", "bigass", "Big Dick", "dickface",
        "f*ck", "Shit!", "Shit A", "d1ck",
    ],
)  # fmt: skip
def test_an_obscenity_is_refused_however_it_is_disguised(name):
    with pytest.raises(Invalid, match="could offend"):
        read_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Mierda", "хуй", "xyй", "大傻逼", "🖕",
    ],
)  # fmt: skip
def test_abuse_is_refused_in_other_languages_too(name):
    with pytest.raises(Invalid, match="could offend"):
        read_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Scunthorpe", "ScunthorpeFan", "Dickens", "Hancock", "Cassandra",
        "C A S S A N D R A", "Dick", "Dick Van Dyke", "Fanny", "Gay", "Wang", "Dong",
        "Phuc", "Phúc", "Ngọc Bích", "Cockburn", "Analiese", "Titus", "Sussex", "Assad",
        "Shital", "Yamashita", "Harshit", "Siriporn", "Nigel", "Niger", "Nazir", "Regina",
        "Péter", "Pitt", "Spade", "Spades", "Ace of Spades", "Gl4ss", "Cummings",
    ],
)  # fmt: skip
def test_an_ordinary_name_is_not_taken_for_abuse(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "Ana L.", "Ana1", "Shi Tao", "Wan K", "Ash Ito", "Ann 455",
    ],
)  # fmt: skip
def test_neighbouring_words_and_numbers_are_not_read_as_abuse(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    "name",
    ["Grue", "GRU3", "g.r.u.e", "gruuue", "biggrue", "Zork Mid", "azorkmids", "Ann 1337", "Dick"],
)
def test_the_operators_words_are_refused_in_the_same_disguises(name):
    rules = NameValidator(["# Ours", "", "  GRUE \n", "zork  mid # and why", "1337", "dick"])
    assert read_name(name) == name
    with pytest.raises(Invalid, match="could offend"):
        rules.read_name(name)


@pytest.mark.parametrize("name", ["Gruen", "Ours", "Zork", "Ann"])
def test_the_operators_file_refuses_nothing_else(name):
    assert NameValidator(["# Ours", " ", "!", "grue", "zork mid"]).read_name(name) == name


@pytest.mark.parametrize("name", ["Ann Dyke", "Dacunto"])
def test_the_operator_can_allow_a_name_that_the_lists_refuse(name):
    with pytest.raises(Invalid, match="could offend"):
        read_name(name)
    assert NameValidator([" ! DYKE", "!dacunto"]).read_name(name) == name


def test_an_allowed_word_does_not_excuse_the_rest_of_the_name():
    with pytest.raises(Invalid, match="could offend"):
        NameValidator(["!dacunto"]).read_name("Dacunto Shit")


def test_a_byte_order_mark_does_not_hide_the_first_line():
    assert NameValidator(["\ufeff!dyke"]).read_name("Dyke") == "Dyke"


@pytest.mark.parametrize(
    "name", ["Sieg Heil 88", "KKK", "Gas the Jews", "Пизда", "Orospu", "địt mẹ"]
)
def test_what_the_packaged_lists_lack_is_refused_too(name):
    with pytest.raises(Invalid, match="offend"):
        NameValidator().read_name(name)
