import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from spades_cli.main import app

CASES = [
    json.loads(line)
    for name in ("cases.jsonl", "house_cases.jsonl")
    for line in (Path(__file__).parents[2] / "rules" / name).read_text().splitlines()
]
FINISHED = next(case for case in CASES if case["expect"].get("winners"))


@pytest.fixture
def replay(tmp_path):
    def run(content, *options):
        file = tmp_path / "record.json"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return CliRunner().invoke(app, ["replay", str(file), *options])

    return run


def comparable(result):
    if "error" in result:
        return {key: value for key, value in result["error"].items() if key != "message"}
    return result | {"legal": sorted(result["legal"])}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_record_replays_to_its_known_result(replay, case):
    result = replay(json.dumps(case["record"]), "--json")
    assert comparable(json.loads(result.stdout)) == comparable(case["expect"])
    assert result.exit_code == ("error" in case["expect"])


def test_a_faulty_record_among_many_is_reported_in_its_place(replay):
    good = json.dumps(FINISHED["record"])
    result = replay(f"{good}\n{good[:50]}\n\n{good}\n", "--json")
    assert ["error" in json.loads(line) for line in result.stdout.splitlines()] == [0, 1, 0]
    assert result.exit_code == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_record_is_read_as_editors_save_it(replay, encoding):
    saved = json.dumps(FINISHED["record"], indent=2).replace("\n", "\r\n").encode(encoding)
    assert json.loads(replay(saved, "--json").stdout) == FINISHED["expect"]


def test_no_break_spaces_and_old_line_endings_change_nothing(replay):
    clean = json.dumps(FINISHED["record"], indent=2) + "\n{broken\n"
    saved = clean.replace(" ", "\u00a0").replace("\n", "\r")
    assert replay(saved, "--json").stdout == replay(clean, "--json").stdout


@pytest.mark.parametrize("content", ["", "[]", "42", b"\x89PNG\x00\xff"])
def test_a_file_that_is_no_record_gets_a_clear_error(replay, content):
    assert json.loads(replay(content, "--json").stdout)["error"]["code"] == "bad_record"


def test_the_scoresheet_shows_the_scores_and_keeps_names_as_text(replay):
    record = FINISHED["record"]
    names = ["[red]Ann\x1b[2J", "Bob", "Cy", "Dee"][: record["rules"].get("players", 4)]
    sheet = replay(json.dumps(record | {"names": names})).stdout
    assert str(FINISHED["expect"]["hands"][-1]["scores"][0]) in sheet
    assert "Won on score by" in sheet
    assert r"[red]Ann\x1b[2J" in sheet


def test_the_scoresheet_says_who_forfeited_and_that_a_game_was_voided(replay):
    record = FINISHED["record"] | {"hands": [], "forfeits": [1], "void": True}
    assert "Forfeited by Seat 1.\nThe game was voided here." in replay(json.dumps(record)).stdout


def test_numbers_may_be_written_as_text_or_with_a_point(replay):
    record = FINISHED["record"]
    saved = record | {"format": 1.0, "first_dealer": str(record["first_dealer"])}
    assert json.loads(replay(json.dumps(saved), "--json").stdout) == FINISHED["expect"]


def test_a_name_that_the_terminal_cannot_show_is_escaped(tmp_path):
    record = FINISHED["record"]
    names = ["Zoë"] * record["rules"].get("players", 4)
    (file := tmp_path / "record.json").write_text(json.dumps(record | {"names": names}))
    result = CliRunner(charset="ascii").invoke(app, ["replay", str(file)])
    assert r"Won on score by Zo\xeb" in result.stdout
