"""The sets of rules that a host may choose by name."""

from dataclasses import dataclass

from msgspec.structs import replace

from spades_rules.rules import Rules


@dataclass(frozen=True, slots=True)
class Preset:
    id: str
    name: str
    note: str
    rules: Rules


PRESETS = (
    Preset("classic", "Classic", "Pairs, as at a quick seat.", Rules.of("pairs")),
    Preset(
        "joker_joker_deuce",
        "Joker-Joker-Deuce",
        "Jokers and the 2♠ on top, no nil, and ten for 200.",
        Rules.of(
            "pairs",
            "jokers",
            trumps="deuce",
            nil=False,
            board=True,
            first_hand_bids_itself=True,
            ten_for_200=True,
            target=500,
        ),
    ),
    Preset(
        "tournament",
        "Tournament",
        "Blind nil, with a pass, for a team that is behind.",
        Rules.of(
            "pairs", target=500, losing_score=-200, blind_nil=True, blind_behind=True, blind_pass=2
        ),
    ),
    Preset(
        "kitchen_table",
        "Kitchen table",
        "Forgiving: free bags, cheap misses, and lead what you like.",
        Rules.of("pairs", bag_rule="free", missed="short", nil_helps=True, lead_spades=True),
    ),
)


def preset_of(rules: Rules) -> Preset | None:
    """The preset from which these rules differ at most in the length of the game."""
    for preset in PRESETS:
        if replace(rules, target=preset.rules.target, hand_limit=preset.rules.hand_limit) == (
            preset.rules
        ):
            return preset
    return None
