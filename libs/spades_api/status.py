"""How a call, and the platform, are doing."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Problem:
    """The body of every HTTP error. `code` is stable; `message` is for people."""

    code: str
    message: str


@dataclass(frozen=True, slots=True)
class Status(Problem):
    """`code` is `ok` when a new game can be played. Otherwise `down` names what is missing."""

    down: tuple[str, ...]
