"""A mistake in the set-up gets one line that says what to do."""

import os
import signal
import socket

import httpx
import pytest

from spades_cluster import find_program
from spades_cluster.data_folder import DataFolder
from spades_cluster.ports_and_urls import free_port, urls_for
from spades_cluster.start_and_migrate import migrate_all
from spades_runtime.errors import CannotStart
from spades_runtime.settings import unknown_variables
from tests.support.processes import Up, spades
from tests.support.waiting import until

pytestmark = pytest.mark.slow

SERVERS = {"SPADES_NATS_URL": "nats://127.0.0.1:1", "SPADES_DATABASE_URL": "sqlite:///nowhere"}


async def error_line(*arguments, **variables):
    code, _, errors = await spades(*arguments, **variables)
    [line] = errors.splitlines()
    assert code == 1
    return line


@pytest.mark.parametrize("command", ["up", "cluster"])
async def test_a_busy_port(tmp_path, command):
    with socket.create_server(("127.0.0.1", port := free_port())):
        line = await error_line(command, "--port", port, "--data", tmp_path)
    assert line == f"Port {port} is in use; choose another with --port."


@pytest.mark.parametrize(
    ("variables", "named"),
    [
        ({"SPADES_PUBLIC_URL": "cards.example.org"}, "should be like https://"),
        ({"SPADES_PACE": "fast"}, "SPADES_PACE is wrong"),
        ({"SPADES_DATABASE_URL": "mysql://u:hunter2@h/d"}, "should start with postgresql://"),
        ({"SPADES_ECONOMY_FILE": __file__}, "Correct the economy file"),
    ],
)
async def test_a_bad_setting(tmp_path, variables, named):
    line = await error_line("up", "--port", free_port(), "--data", tmp_path, **variables)
    assert named in line
    assert "hunter2" not in line


@pytest.mark.parametrize(("secret", "said"), [("", "is not set"), ("change-me-" * 3, "too weak")])
async def test_a_service_without_a_real_secret(secret, said):
    assert said in await error_line("serve", "wallet", SPADES_SECRET=secret, **SERVERS)


async def test_a_database_that_is_not_there():
    url = f"postgresql://u@127.0.0.1:{free_port()}/d"
    assert "Can't use the database" in await error_line("migrate", SPADES_DATABASE_URL=url)


@pytest.mark.parametrize(("right", "wrong"), [("/test_", "/missing_"), ("?", "?sslmod=require&")])
async def test_a_mistake_in_the_databases_url(new_postgres_database, right, wrong):
    url = (await new_postgres_database()).replace(right, wrong)
    with pytest.raises(CannotStart, match="Can't use the database"):
        await migrate_all(url)


@pytest.mark.parametrize(
    ("sslmode", "reason"),
    [
        ("verify", "`sslmode` parameter must be one of"),
        ("verify-full", "root certificate file"),
        ("verify-full&sslrootcert=no.pem", "a TLS file"),
    ],
)
async def test_a_fault_in_the_databases_tls_is_named(monkeypatch, tmp_path, sslmode, reason):
    monkeypatch.setenv("HOME", str(tmp_path))  # Where a root certificate is looked for.
    with pytest.raises(CannotStart, match=reason):
        await migrate_all(f"postgresql://u@127.0.0.1:{free_port()}/d?sslmode={sslmode}")


async def test_a_damaged_sqlite_file_is_named(tmp_path):
    (tmp_path / "lobby.sqlite").write_text("Not a database. " * 100)
    with pytest.raises(CannotStart, match=r"check lobby\.sqlite"):
        await migrate_all(f"sqlite:///{tmp_path}")


async def test_a_password_that_breaks_the_url_is_not_printed():
    with pytest.raises(CannotStart, match="percent-encoded") as caught:
        await migrate_all(f"postgresql://u:hunter2/x@127.0.0.1:{free_port()}/d")
    assert "hunter2" not in str(caught.value)


async def test_a_role_that_may_not_create_schemas(new_postgres_database):
    url = await new_postgres_database()
    with pytest.raises(CannotStart, match="permission denied"):
        await migrate_all(f"{url}&role=pg_monitor")


async def test_an_audit_of_a_folder_whose_platform_was_killed(tmp_path):
    (tmp_path / "lock").touch()
    DataFolder(tmp_path).publish({"secret": "left behind"})
    line = await error_line("audit", "--data", tmp_path, SPADES_SECRET="another platform's")
    assert "No platform is running" in line


async def test_an_empty_value_does_not_skip_a_check_of_the_deal():
    code, _, errors = await spades("verify", __file__, "--commitment", "")
    assert (code, "It is empty" in errors) == (2, True)


def test_a_mistyped_variable_is_noticed(monkeypatch):
    monkeypatch.setattr(os, "environ", {"SPADES_PORT": "1", "SPADES_PROT": "2", "SPADES_DATA": "3"})
    assert unknown_variables() == ["SPADES_PROT"]


def test_a_missing_program():
    with pytest.raises(CannotStart, match="run `sudo apt install some-package`, or set SPADES_X"):
        find_program.find_program("no-such-program", "some-package", "SPADES_X")


def test_listening_to_the_network_gives_an_address_to_share():
    own, *shared = urls_for("0.0.0.0", 8000)
    assert own == "http://127.0.0.1:8000"
    assert shared
    assert not any("0.0.0.0" in url or "127.0.0.1" in url for url in shared)


async def test_under_nohup_a_closed_terminal_does_not_stop_it(tmp_path):
    platform = Up(tmp_path / "data")
    platform._line.insert(0, "nohup")
    async with platform, httpx.AsyncClient() as http:
        platform.process.send_signal(signal.SIGHUP)
        dates = set()

        async def has_answered_for_a_while():
            dates.add((await http.get(f"{platform.url}/readyz")).raise_for_status().headers["date"])
            return len(dates) > 2

        await until(has_answered_for_a_while, every=0.2)
