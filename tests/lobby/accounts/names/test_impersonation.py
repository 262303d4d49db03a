import pytest

from spades_lobby.accounts.names.validation import NameValidator
from spades_runtime.errors import Invalid

read_name = NameValidator().read_name


@pytest.mark.parametrize(
    "name",
    [
        "Maple Bot", "maplebot", "Aldеrbot", "Maple Bót", "CoolBot", "BOTAda",
        "Ann (bot)", "B0T", "Bot2", "b.o.t", "B o t Ada", "🤖", "Bo\u200dt",
    ],
)  # fmt: skip
def test_a_name_cannot_pass_for_a_bots(name):
    with pytest.raises(Invalid, match="like a bot's"):
        read_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Βot Ada", "Bσt Ada", "Вot Ada", "Ᏼot Ada", "BoᎢ Ada", "Bօt Ada", "Bⲟt Ada",
        "Ⲃot Ada", "ꓐot Ada", "B𝐨t Ada", "B๐t Ada", "Вót Ada",
    ],
)  # fmt: skip
def test_a_look_alike_from_any_script_does_not_disguise_a_bot(name):
    with pytest.raises(Invalid, match="like a bot's"):
        read_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Вот Ada", "Вот Аԁа", "ВОТ", "ΒΟΤ", "ᏴᎾᎢ", "ⲂⲞⲦ", "ꓐꓳꓔ", "ʙᴏᴛ", "𝐁𝐨𝐭", "🅱🅾🆃",
    ],
)  # fmt: skip
def test_a_whole_word_of_look_alikes_does_not_disguise_a_bot(name):
    with pytest.raises(Invalid, match="like a bot's"):
        read_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Bột", "Bốt", "Bót", "Nguyễn Văn Bột", "Вот", "Вот так", "ВОТ ЭТО ДА", "Talbot",
        "T a l b o t", "Abbot", "Botha", "Bothwell", "Bo T.", "Maple",
    ],
)  # fmt: skip
def test_a_real_name_that_resembles_bot_is_accepted(name):
    assert read_name(name) == name


@pytest.mark.parametrize(
    "name",
    [
        "Admin", "ADMlN", "Аdmіn", "Ádmin", "4dm1n", "a.d.m.i.n", "Moderator Ann",
        "AnnStaff", "operator7", "Supp0rt", "spadessupport", "[Official] Ann", "System",
        "ꓢꓔꓮꓝꓝ",
    ],
)  # fmt: skip
def test_a_name_cannot_pass_for_the_staffs(name):
    with pytest.raises(Invalid, match="like the staff's"):
        read_name(name)


@pytest.mark.parametrize(
    "name",
    [
        "Padmini", "Badminton", "Stafford", "Falstaff", "Modesto", "Mo D.",
    ],
)  # fmt: skip
def test_a_staff_word_inside_another_word_is_harmless(name):
    assert read_name(name) == name
