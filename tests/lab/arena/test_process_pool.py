"""However a match in several processes ends, it ends promptly and leaves no process behind."""

import asyncio
import contextlib
import os
import shlex
import sys
from pathlib import Path
from signal import Signals
from subprocess import PIPE

import psutil
import pytest

from tests.support.processes import SPADES, spades
from tests.support.waiting import until

pytestmark = pytest.mark.slow

EXAMPLE = Path(__file__).parents[3] / "examples" / "arena_bot.py"


def bot(program: str) -> str:
    return "exec:" + shlex.join([sys.executable, "-c", program])


def is_running(process: psutil.Process) -> bool:
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.fixture
async def stuck_match(tmp_path):
    """The arena's process, and its two bots, which never answer and ignore a closed input."""
    hang = f"import os, signal; input(); os.mkdir(f'{tmp_path}/{{os.getpid()}}'); signal.pause()"
    arguments = "arena", bot(hang), "easy", "--jobs", "2", "--timeout", "3600"
    arena = await asyncio.create_subprocess_exec(SPADES, *arguments, stderr=PIPE, process_group=0)
    processes = [psutil.Process(arena.pid)]
    try:
        await until(lambda: len(list(tmp_path.iterdir())) == 2)
        processes += processes[0].children(recursive=True)
        yield arena, [psutil.Process(int(it.name)) for it in tmp_path.iterdir()]
        await until(lambda: not any(map(is_running, processes)))
    finally:
        for process in filter(is_running, processes):
            process.kill()


async def test_ctrl_c_ends_a_match_without_a_traceback(stuck_match):
    arena, _ = stuck_match
    os.killpg(arena.pid, Signals.SIGINT)
    _, errors = await arena.communicate()
    assert (arena.returncode, errors) == (130, b"")


async def test_the_workers_and_their_bots_end_when_the_arena_is_killed(stuck_match):
    arena, bots = stuck_match
    arena.kill()
    await until(lambda: not any(map(is_running, bots)))


async def test_a_bot_that_crashes_ends_the_match_though_the_other_is_still_thinking(stuck_match):
    arena, bots = stuck_match
    bots[0].kill()
    _, errors = await arena.communicate()
    [line] = errors.decode().splitlines()
    assert (arena.returncode, "exited with status -9" in line) == (1, True)


async def test_a_worker_that_dies_gets_one_line(stuck_match):
    arena, bots = stuck_match
    bots[0].parent().terminate()
    _, errors = await arena.communicate()
    assert (arena.returncode, errors) == (1, b"One of the arena's processes died.\n")


async def test_a_bot_is_started_once_in_a_process_and_sees_the_end_of_its_input(tmp_path):
    log = tmp_path / "log"
    note = f"print(%r, file=open({str(log)!r}, 'a'), flush=True)"
    program = f"{note % 'start'}\n{EXAMPLE.read_text()}\n{note % 'end'}"
    code, _, errors = await spades("arena", bot(program), "easy", "--games", 20, "--jobs", 2)
    assert (code, errors) == (0, "")
    assert sorted(log.read_text().split()) in (["end", "start"], ["end", "end", "start", "start"])
