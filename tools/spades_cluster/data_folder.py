"""The folder in which a local platform keeps its data, and by which operators find it."""

import contextlib
import fcntl
import json
import os
import secrets
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from spades_runtime.errors import CannotStart
from spades_runtime.settings import ServiceName


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.expanduser().absolute()
        self.sqlite = self.path / "sqlite"
        """Where `spades up` keeps the services' databases."""
        self._platform_file = self.path / "platform.json"

    @contextlib.contextmanager
    def locked(self, if_in_use: str = "choose another with --data") -> Iterator[None]:
        """One platform to a folder. The lock ends with the process, however that ends."""
        with contextlib.ExitStack() as stack:
            try:
                self.path.mkdir(parents=True, exist_ok=True)
                lock = stack.enter_context((self.path / "lock").open("w"))
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CannotStart(f"{self.path} is in use; {if_in_use}.") from None
            except OSError as error:
                raise CannotStart(
                    f"Can't use {self.path} ({error.strerror}); choose another with --data."
                ) from None
            stack.callback(self._platform_file.unlink, missing_ok=True)
            yield

    @contextlib.contextmanager
    def kept_stopped(self) -> Iterator[None]:
        """Refuses if a platform runs here, and lets none start. Writes nothing to the folder."""
        with contextlib.ExitStack() as stack:
            try:
                lock = stack.enter_context((self.path / "lock").open())
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            except BlockingIOError:
                raise CannotStart(f"{self.path} is in use; stop its server first.") from None
            except (FileNotFoundError, NotADirectoryError):
                pass  # No platform has run here.
            except PermissionError:
                raise CannotStart(f"Run this as the owner of {self.path}.") from None
            yield

    def private(self, name: str) -> Path:
        """A folder that only its owner can read, since it may hold the seeds of running games."""
        folder = self.path / name
        folder.mkdir(mode=0o700, exist_ok=True)
        return folder

    def secret(self) -> str:
        file = self.path / "secret"
        if not (file.exists() and file.read_text()):
            write_privately(file, secrets.token_hex(24))
        return file.read_text()

    def publish(self, settings: Mapping[str, object], **more: object) -> None:
        """`settings` are those with which an operator's command reaches the services."""
        write_privately(self._platform_file, json.dumps({"settings": settings, **more}, indent=2))

    def publish_targets(self, ops_ports: Mapping[ServiceName, Sequence[int]]) -> None:
        """For Prometheus's `file_sd_configs`, so anyone may read it."""
        groups = [
            {"targets": [f"127.0.0.1:{port}" for port in ports], "labels": {"service": name}}
            for name, ports in ops_ports.items()
        ]
        write_privately(file := self.path / "prometheus-targets.json", json.dumps(groups, indent=2))
        file.chmod(0o644)

    def check_database_choice(self, *, is_external: bool) -> None:
        """Once a cluster has left the folder's PostgreSQL, a forgotten flag must not revive it."""
        mark = self.path / "postgres-is-outdated"
        if is_external and (self.path / "postgres").exists():
            mark.touch()
        elif not is_external and mark.exists():
            raise CannotStart(
                "This cluster last ran on another PostgreSQL, so pass its --database-url. "
                f"To go back to the older data in its own, delete {mark}."
            )

    def published_settings(self) -> dict[str, str] | None:
        """None unless a platform is running here. One that was killed leaves its file behind."""
        try:
            settings: dict[str, str] = json.loads(self._platform_file.read_text())["settings"]
            with (self.path / "lock").open() as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            return settings
        except (FileNotFoundError, NotADirectoryError):
            return None
        except PermissionError:
            raise CannotStart(f"Run this as the owner of {self.path}.") from None
        return None


def write_privately(file: Path, text: str) -> None:
    draft = file.with_name(f"{file.name}.new")
    with os.fdopen(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as stream:
        stream.write(text)
    draft.replace(file)
