"""A child process with a log and a readiness check. It ends when its parent does."""

import asyncio
import contextlib
import pwd
import sys
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from signal import Signals
from subprocess import DEVNULL, STDOUT, Popen

import httpx

from spades_runtime.errors import CannotStart

_POLL_SECONDS = 0.05
_START_SECONDS, _STOP_SECONDS = 180, 20

# Asks Linux for a signal when the parent dies, even by `kill -9`, and then becomes the program.
# A process of its own does this, because forking one that has gRPC's threads is not safe.
_LAUNCHER = """
import ctypes, os, sys
stop_signal, user, group, *command = sys.argv[1:]
libc = ctypes.CDLL(None)
if user:
    os.setgroups([]), os.setgid(int(group)), os.setuid(int(user))
if sys.platform == "linux":
    libc.prctl(1, int(stop_signal))
os.execv(command[0], command)
"""


def through_launcher(
    command: Sequence[str | Path],
    user: pwd.struct_passwd | None,
    stop_signal: Signals = Signals.SIGTERM,
) -> list[str | Path]:
    """Use it in place of `subprocess`'s own `user`, which forks."""
    ids = (user.pw_uid, user.pw_gid) if user else ("", "")
    return [sys.executable, "-I", "-S", "-c", _LAUNCHER, *map(str, (+stop_signal, *ids)), *command]


@dataclass(eq=False)
class ChildProcess:
    name: str
    command: Sequence[str | Path]
    log: Path
    is_ready: Callable[[], Awaitable[bool]]
    environment: Mapping[str, str] | None = None
    stop_signal: Signals = Signals.SIGTERM
    shared_fds: Sequence[int] = ()
    user: pwd.struct_passwd | None = None
    _process: Popen[bytes] | None = None

    @property
    def pid(self) -> int:
        assert self._process
        return self._process.pid

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def launch(self) -> None:
        with self.log.open("ab") as log:
            self._process = Popen(
                through_launcher(self.command, self.user, self.stop_signal),
                stdin=DEVNULL,
                stdout=log,
                stderr=STDOUT,
                env=self.environment,
                cwd="/" if self.user else None,
                pass_fds=self.shared_fds,
                process_group=0,  # Ctrl-C reaches us alone, and we stop things in order.
            )

    async def start(self) -> None:
        self.launch()
        await self.until_ready()

    async def until_ready(self) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_START_SECONDS):
                while self.is_running:
                    if await self.is_ready():
                        return
                    await asyncio.sleep(_POLL_SECONDS)
        last_line = self.log.read_text(errors="replace").strip().rpartition("\n")[2]
        raise CannotStart(f"{self.name} did not start: {last_line[:300]} See {self.log}.")

    def signal(self, number: Signals) -> None:
        if self._process:
            self._process.send_signal(number)

    async def stop(self, how: Signals | None = None) -> None:
        """Returns when the process has gone. One that lingers is killed."""
        self.signal(how or self.stop_signal)
        self.signal(Signals.SIGCONT)
        deadline = asyncio.get_running_loop().time() + _STOP_SECONDS
        while self.is_running:
            if asyncio.get_running_loop().time() > deadline:
                self.signal(Signals.SIGKILL)
            await asyncio.sleep(_POLL_SECONDS)


async def responds_ok(http: httpx.AsyncClient, url: str) -> bool:
    """A readiness check, for a process that has an HTTP probe."""
    try:
        return (await http.get(url)).is_success
    except httpx.TransportError:
        return False
