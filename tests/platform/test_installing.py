"""The package, installed as a stranger would install it, far from the checkout."""

import asyncio
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from spades_client import Client
from spades_cluster.ports_and_urls import free_port
from tests.support.processes import Up, run_program
from tests.support.rig import play_out, start_table

pytestmark = [pytest.mark.slow, pytest.mark.timeout(900)]

ROOT = Path(__file__).parents[2]
UV, LOCK = ROOT / ".tools/bin/uv", ROOT / "requirements.lock"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def clean_repository(folder):
    """The working tree's files, committed afresh, so that nothing built here comes along."""
    for name in run("git", "ls-files", "-co", "--exclude-standard", cwd=ROOT).splitlines():
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    author = "-c", "user.name=test", "-c", "user.email=test@example.com"
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Copy the tree"]):
        run("git", *step, cwd=folder)
    return folder


def from_a_wheel(source, venv):
    run(UV, "build", "--python", sys.executable, "--out-dir", source / "dist", source)
    [wheel] = (source / "dist").glob("*.whl")
    run(UV, "pip", "install", "--python", venv, "-c", LOCK, wheel)


def from_git_with_pip(source, venv):
    # uv brings the dependencies, from its cache; pip then has only the project to build.
    run(UV, "pip", "install", "--python", venv, "-c", LOCK, "pip", "-r", source / "pyproject.toml")
    run(venv / "bin/pip", "install", f"git+file://{source}")


@pytest.mark.parametrize("install", [from_a_wheel, from_git_with_pip])
async def test_an_installed_copy_serves_the_page_and_plays_a_game(tmp_path, install):
    source, venv = clean_repository(tmp_path / "source"), tmp_path / "venv"
    run(UV, "venv", "--python", sys.executable, venv)
    await asyncio.to_thread(install, source, venv)
    shutil.rmtree(source)

    installed = Up(tmp_path / "data", program=venv / "bin/spades", PATH=str(venv / "bin"))
    async with installed, httpx.AsyncClient(base_url=installed.url) as http:
        [script] = re.findall(r'src="(/assets/[^"]+\.js)"', (await http.get("/")).text)
        assert "javascript" in (await http.get(script)).headers["content-type"]
        async with await Client.guest(installed.url) as player:
            await start_table(player, (await player.host("solo", entry=500, hand_limit=1)).id)
            over = await play_out(player)
            assert (await player.balance()).chips == 99_500 + over.payouts[0]


async def test_only_load_benchmarks_and_training_need_the_lab_extra_and_they_say_so(tmp_path):
    source, venv = clean_repository(tmp_path / "source"), tmp_path / "venv"
    run(UV, "venv", "--python", sys.executable, venv)
    install = UV, "pip", "install", "--python", venv, "-c", LOCK
    options = {"cwd": source, "env": os.environ | {"SKIP_WEB_BUILD": "1"}}
    await asyncio.to_thread(run, *install, ".", **options)
    spades, python = venv / "bin/spades", venv / "bin/python"
    load = spades, "load", "--url", f"127.0.0.1:{free_port()}", "--players", 1

    for command in (
        load,
        *((python, "-m", f"spades_lab.{it}") for it in ("bench", "arena.training")),
    ):
        code, _, errors = await run_program(*command)
        [line] = errors.splitlines()
        assert (code, "pip install '.[lab]'" in line) == (1, True)
    assert (await run_program(spades, "arena", "easy", "easy", "--games", 2))[0] == 0
    assert "is no fault" in (await run_program(spades, "chaos", "--only", "nothing"))[2]

    await asyncio.to_thread(run, *install, ".[lab]", **options)
    assert "Can't sign up at" in (await run_program(*load))[2]
