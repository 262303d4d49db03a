"""The examples in each release's docs, exactly as they were published, run on today's code."""

import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from spades_wallet.prices import load_economy
from tests.release.freeze import RELEASES
from tests.support.processes import run_program, spades
from tests.support.rig import Rig


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def examples(request: pytest.FixtureRequest) -> Path:
    return request.param / "examples"


@pytest.mark.slow
async def test_the_client_example_plays_a_game(examples, tmp_path):
    async with Rig(f"sqlite:///{tmp_path}", fill_after_seconds=0) as rig:
        code, printed, errors = await run_program(sys.executable, examples / "play.py", rig.url)
    assert code == 0, errors
    assert re.fullmatch(r"Playing...\nSeat \d won\. You have [\d,]+ chips\.\n", printed)


@pytest.mark.slow
async def test_the_expert_example_decides_and_evaluates_every_bid(examples):
    code, printed, errors = await run_program(sys.executable, examples / "ask_expert.py")
    assert code == 0, errors
    decision, *evaluations = printed.splitlines()
    assert re.fullmatch(r"(nil|\d+) (True|False)", decision)
    assert {line.split()[0] for line in evaluations} == {"nil", *map(str, range(1, 14))}


async def test_the_example_bot_plays_a_match_whose_report_has_the_documented_keys(examples):
    bot = "exec:" + shlex.join([sys.executable, str(examples / "arena_bot.py")])
    code, printed, errors = await spades("arena", bot, "easy", "--games", 2, "--json")
    assert code == 0, errors
    assert json.loads(printed).keys() >= {"win_rate", "interval", "ms_per_decision", "a", "b"}


def test_a_copy_of_the_economy_file_still_loads(examples):
    assert load_economy(examples / "economy.toml").starting_chips == 100_000
