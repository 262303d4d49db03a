"""An outside program as a player: a view goes in as a line of JSON, and an action comes out."""

import os
import selectors
import shlex
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress

import msgspec

from spades_lab.arena.errors import ArenaError
from spades_rules import Action, BadNotation, View, parse_action

_LONGEST_ANSWER_BYTES = 1024
_LONGEST_QUOTE = 120
_SECONDS_TO_EXIT = 1.0


class ExternalBot:
    def __init__(self, command: list[str], timeout_seconds: float) -> None:
        self._name = _shortened(shlex.join(command))
        self._timeout_seconds = timeout_seconds
        self._unread = b""
        with ExitStack() as resources:
            self._stderr = resources.enter_context(tempfile.TemporaryFile())
            try:
                # A session of its own, so that whatever it starts can be ended with it.
                self._process = subprocess.Popen(
                    command,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=self._stderr,
                    start_new_session=True,
                )
            except OSError as error:
                raise self._error(f"could not be started: {error.strerror}.") from None
            resources.enter_context(self._process)
            self._resources = resources.pop_all()
        assert self._process.stdin is not None
        assert self._process.stdout is not None
        self._stdin, self._stdout = self._process.stdin, self._process.stdout
        os.set_blocking(self._stdin.fileno(), False)

    def decide(self, view: View, seed: int) -> tuple[Action, float]:
        started = time.monotonic()
        deadline = started + self._timeout_seconds
        self._send(msgspec.json.encode(view) + b"\n", deadline)
        answer = self._receive(deadline).strip().strip('"')
        with suppress(BadNotation):
            if (action := parse_action(answer)) in view.legal:
                return action, time.monotonic() - started
        legal = " ".join(view.legal)
        raise self._error(f"answered {_shortened(answer)!r}, but the legal actions were {legal}.")

    def close(self) -> None:
        self._stdin.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._process.pid, signal.SIGKILL)
        self._resources.close()

    def _send(self, line: bytes, deadline: float) -> None:
        while line:
            self._wait_for(self._stdin.fileno(), selectors.EVENT_WRITE, deadline)
            try:
                line = line[os.write(self._stdin.fileno(), line) :]
            except BrokenPipeError:
                raise self._stopped() from None

    def _receive(self, deadline: float) -> str:
        while b"\n" not in self._unread and len(self._unread) < _LONGEST_ANSWER_BYTES:
            self._wait_for(self._stdout.fileno(), selectors.EVENT_READ, deadline)
            if not (more := os.read(self._stdout.fileno(), _LONGEST_ANSWER_BYTES)):
                raise self._stopped()
            self._unread += more
        line, _, self._unread = self._unread.partition(b"\n")
        return line.decode(errors="replace")

    def _wait_for(self, pipe: int, event: int, deadline: float) -> None:
        with selectors.PollSelector() as selector:
            selector.register(pipe, event)
            if not selector.select(deadline - time.monotonic()):
                raise self._error(
                    f"gave no answer in {self._timeout_seconds:g} s. "
                    "It must read each line, write one back, and flush."
                )

    def _stopped(self) -> ArenaError:
        try:
            what = f"exited with status {self._process.wait(_SECONDS_TO_EXIT)} before answering"
        except subprocess.TimeoutExpired:
            what = "closed its input or output before answering"
        size = self._stderr.seek(0, os.SEEK_END)
        self._stderr.seek(max(0, size - _LONGEST_ANSWER_BYTES))
        lines = self._stderr.read().decode(errors="replace").strip().splitlines()
        return self._error(f"{what}: {_shortened(lines[-1])}" if lines else f"{what}.")

    def _error(self, what: str) -> ArenaError:
        return ArenaError(f"The program `{self._name}` {what}")


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
