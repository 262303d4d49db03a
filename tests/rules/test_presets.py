import msgspec
import pytest
from msgspec.structs import replace

from spades_rules import PRESETS, BadRules, Game, Rules, preset_of, read_rules, record_of


def test_a_table_is_its_preset_whatever_the_length_of_its_game():
    for preset in PRESETS:
        assert preset_of(replace(preset.rules, target=150, hand_limit=2)) is preset
    assert preset_of(Rules.of("pairs", board=True)) is None


def test_only_a_house_rule_or_three_players_make_a_record_format_2():
    def format_of(*arguments, **rules):
        return record_of(Game.new(Rules.of(*arguments, **rules), first_dealer=0)).format

    assert format_of("pairs", "jokers", blind_nil=True, trumps="usual", nil_pass=0) == 1
    assert format_of("pairs", nil_points=50) == format_of("cutthroat", players=3) == 2


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.id)
def test_a_preset_is_read_back_from_its_json(preset):
    assert read_rules(msgspec.to_builtins(preset.rules)) == preset.rules


@pytest.mark.parametrize("keys", [{"board": "maybe"}, {"trumps": 2}, {"nil_pass": 1.5}])
def test_a_house_rule_of_the_wrong_type_is_bad_rules(keys):
    with pytest.raises(BadRules):
        read_rules({"game": "pairs"} | keys)
