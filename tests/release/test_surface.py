"""A program written against a released version keeps working."""

import copy
import json
from importlib.metadata import version

import pytest

from tests.release.breaks import breaks
from tests.release.hold import RELEASES
from tests.release.surface import surface

TODAY = json.loads(json.dumps(surface()))
# By release, the breaks that were made on purpose. CHANGELOG.md gives the upgrade step for each.
MEANT = {"0.1.0": ["PUT /api/v1/me/password: no longer answers 204"]}


def test_this_version_has_been_held():
    assert version("spades-platform") in [release.name for release in RELEASES]


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_no_route_frame_flag_setting_or_name_of_a_release_is_broken(release):
    released = {part: json.loads((release / f"{part}.json").read_text()) for part in TODAY}
    assert list(breaks(released, TODAY)) == MEANT.get(release.name, [])


def schema(document, part, name):
    return document[part]["components"]["schemas"][name]


def field(document, part, name, key):
    return schema(document, part, name)["properties"][key]


def breaks_after(change):
    change(changed := copy.deepcopy(TODAY))
    return list(breaks(TODAY, changed))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (lambda it: it["openapi"]["paths"].pop("/api/v1/guests"), "gone"),
        (lambda it: it["names"].remove("spades up --port"), "gone"),
        (lambda it: it["names"].remove("SPADES_PACE"), "gone"),
        (lambda it: schema(it, "openapi", "Balance")["properties"].pop("gems"), "lost gems"),
        (lambda it: field(it, "openapi", "Balance", "chips").update(type="string"), "string"),
        (lambda it: schema(it, "openapi", "NewTable")["required"].append("mode"), "needs mode"),
        (lambda it: field(it, "openapi", "NewTable", "turn_seconds").update(maximum=9), "tighter"),
        (lambda it: schema(it, "frames", "Saying")["enum"].remove("oops"), "oops"),
        (lambda it: schema(it, "frames", "CardPlayed")["properties"].pop("seat"), "lost seat"),
        (lambda it: schema(it, "frames", "Hello")["required"].append("game"), "needs game"),
        (lambda it: it["frames"]["server"]["anyOf"].pop(), "no longer <game_left>"),
    ],
)
def test_each_kind_of_break_is_caught(change, complaint):
    assert any(complaint in each for each in breaks_after(change))


def test_nested_messages_and_enums_are_part_of_the_surface():
    held = " ".join(TODAY["names"])
    assert "ListReportsResponse.Report 1 " in held
    assert ".Change 1 " in held


def test_additions_break_nothing():
    def add(document):
        for part, name in (("frames", "Update"), ("frames", "Act"), ("openapi", "Balance")):
            schema(document, part, name)["properties"]["more"] = {"type": "string"}
        schema(document, "frames", "Saying")["enum"].append("bravo")
        document["frames"]["server"]["anyOf"].append({"properties": {"type": {"enum": ["new"]}}})

    assert breaks_after(add) == []
