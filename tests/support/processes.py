"""The platform as people run it: the `spades` command, in a process of its own."""

import asyncio
import json
import os
import signal
import sys
from pathlib import Path

import httpx

from spades_cluster.child_process import responds_ok
from spades_cluster.ports_and_urls import free_port
from tests.support.waiting import until

SPADES = Path(sys.executable).with_name("spades")
FAST_SETTINGS = {
    "SPADES_PACE": "0",
    "SPADES_FILL_AFTER_SECONDS": "0.5",
    "SPADES_BOT_EFFORT": "0.05",
    "SPADES_UNLIMITED_ADDRESSES": "127.0.0.1",
}


def environment(**variables):
    inherited = {
        key: value for key, value in os.environ.items() if not key.startswith(("SPADES_", "OTEL_"))
    }
    return inherited | variables


async def spades(*arguments, **variables):
    return await run_program(SPADES, *arguments, **variables)


async def run_program(program, *arguments, cwd=None, **variables):
    """Runs it to its end, and returns its exit code, output and errors."""
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        program,
        *map(str, arguments),
        stdout=pipe,
        stderr=pipe,
        cwd=cwd,
        env=environment(**variables),
    )
    try:
        out, errors = await process.communicate()
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(), errors.decode()


class Up:
    """`spades up`, brisk unless the variables say otherwise."""

    command = "up"

    def __init__(self, data, *arguments, program=SPADES, **variables):
        self.data, self.port = Path(data), free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = self.data.with_name(f"{self.data.name}.log")
        self._line = [program, self.command, "--port", self.port, "--data", self.data, *arguments]
        self._variables = FAST_SETTINGS | variables

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.stop()

    async def start(self):
        with self.log.open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *map(str, self._line),
                stdout=asyncio.subprocess.PIPE,
                stderr=log,
                env=environment(**self._variables),
                cwd=self.data.parent,
            )
        try:
            greeting = await asyncio.wait_for(self.process.stdout.readline(), 180)
            assert self.url in greeting.decode(), self.log.read_text()
        except BaseException:
            await self.kill()
            raise

    async def stop(self):
        """As Ctrl-C does."""
        return await self._end(signal.SIGINT)

    async def kill(self):
        await self._end(signal.SIGKILL)

    @property
    def platform_file(self):
        return json.loads((self.data / "platform.json").read_text())

    async def _end(self, how):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.process.wait()


async def until_ready(ops_port):
    async with httpx.AsyncClient(trust_env=False) as http:
        url = f"http://127.0.0.1:{ops_port}/readyz"
        await until(lambda: responds_ok(http, url), seconds=180, every=0.2)


class UpWithBotsLoaded(Up):
    """With its bots loaded: on a starved machine, loading them can make `/status` say 503."""

    async def start(self):
        await super().start()
        await until_ready(self.platform_file["ops_ports"]["bots"])


class ClusterUp(Up):
    command = "cluster"
