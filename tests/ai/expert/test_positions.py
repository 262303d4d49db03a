"""Positions in which any good player would agree, for every game and mode.

The positions are model-labelled. Each is kept only because a long search confirmed its label:
`expert.evaluate` at effort 4 put a good action first, and every other action behind by at least
one percentage point of win chance and three standard errors.

A file in `positions/` holds its `rules` and a list of positions. Each has a `name`, a `theme`,
every acceptable action in `good`, and the arguments of `position`: seat 0 bids first and leads
first, `hand` is what the seat to act still holds, and `scores` and `bags` go by side.
"""

import tomllib
from pathlib import Path

import pytest

from spades_ai import expert
from spades_rules import Rules
from tests.ai.positions import position

THEMES = {"nil", "cover", "trumps", "set", "bags", "last_hand"}
FILES = {
    path.stem: tomllib.loads(path.read_text())
    for path in sorted(Path(__file__).with_name("positions").glob("*.toml"))
}
POSITIONS = [
    pytest.param(Rules.of(**file["rules"]), case, id=f"{stem}: {case['name']}")
    for stem, file in FILES.items()
    for case in file["position"]
]


@pytest.mark.parametrize(("rules", "case"), POSITIONS)
def test_it_picks_a_good_action(rules, case):
    setup = {key: value for key, value in case.items() if key not in {"name", "theme", "good"}}
    view, good = position(**setup, rules=rules), set(case["good"].split())
    assert good < set(view.legal)
    assert {expert.decide(view, seed).action for seed in range(2)} <= good


@pytest.mark.parametrize("file", FILES.values(), ids=FILES)
def test_every_file_covers_its_themes(file):
    has_partners = file["rules"]["game"] == "pairs"
    themes = {case["theme"] for case in file["position"]}
    assert themes == (THEMES if has_partners else THEMES - {"cover"})
