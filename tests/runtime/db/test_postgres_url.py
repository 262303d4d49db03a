"""URLs as libpq reads them, and as hosted providers print them."""

import os
import socket
from signal import Signals
from urllib.parse import parse_qs, urlsplit

import pytest
import trustme

from spades_cluster.data_folder import DataFolder
from spades_cluster.postgres_server import postgres_server
from spades_runtime.db.database import Database
from spades_runtime.db.postgres.url import read_url
from spades_runtime.errors import CannotStart
from tests.runtime.db.servers import Link, ask, failure_of, opened, seconds_to

IS_ENCRYPTED = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"


@pytest.fixture(scope="module")
async def tls_server(tmp_path_factory):
    """Its URL, with no parameters, and the file of the authority behind its certificate."""
    folder, authority = tmp_path_factory.mktemp("tls"), trustme.CA()
    server, url = await postgres_server(DataFolder(folder))
    files, certificate = folder / "postgres", authority.issue_cert("127.0.0.1")
    authority.cert_pem.write_to_path(folder / "authority.pem")
    for file in (files / "server.crt", files / "server.key"):
        certificate.private_key_and_cert_chain_pem.write_to_path(file)
        file.chmod(0o600)
        os.chown(file, files.stat().st_uid, files.stat().st_gid)
    server.command = [*server.command, "--ssl=on"]
    try:
        await server.start()
        yield url.partition("?")[0], str(folder / "authority.pem")
    finally:
        await server.stop(Signals.SIGQUIT)


@pytest.mark.parametrize(
    ("parameters", "setting", "value"),
    [
        ("application_name=mine", "application_name", "mine"),
        ("fallback_application_name=spare", "application_name", "spare"),
        ("options=-c%20work_mem%3D5MB%20--statement-timeout%3D30s", "statement_timeout", "30s"),
        ("options=-cmy.motto%3Dit's%5C%20a%5C%5C", "my.motto", "it's a\\"),
        ("jit=off", "jit", "off"),
        ("connect_timeout=10&channel_binding=prefer&gssencmode=disable", "search_path", "engine"),
        ("target_session_attrs=read-write&client_encoding=UTF8&sslsni=1", "lock_timeout", "4s"),
        ("pgbouncer=true&supa=base-pooler.x&load_balance_hosts=random", "search_path", "engine"),
    ],
)
async def test_a_parameter_is_honoured(tls_server, parameters, setting, value):
    async with opened(f"{tls_server[0]}?{parameters}") as database:
        assert await ask(database, f"SHOW {setting}") == value


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ("", (1, 2, 1, 5000)),
        ("keepalives=0&tcp_user_timeout=9000", (0, 2, 1, 9000)),
        ("keepalives=1&keepalives_idle=30&keepalives_interval=9&keepalives_count=5", (1, 30, 9, 0)),
    ],
)
async def test_keepalives_reach_the_socket(tls_server, parameters, expected):
    async with opened(f"{tls_server[0]}?{parameters}") as database:
        async with database.bare_connection() as connection:
            link = connection._transport.get_extra_info("socket")
        options = socket.TCP_KEEPIDLE, socket.TCP_KEEPINTVL, socket.TCP_USER_TIMEOUT
        is_on = link.getsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE)
        assert (is_on, *(link.getsockopt(socket.IPPROTO_TCP, it) for it in options)) == expected


async def test_connect_timeout_is_how_long_a_silent_host_is_waited_for(tls_server):
    async with Link(f"{tls_server[0]}?connect_timeout=1") as link, opened(link.url) as database:
        link.cut()
        assert 0.9 < await seconds_to(failure_of(database.ping())) < 4


@pytest.mark.parametrize(
    "parameters",
    [
        "sslrootcert=system",
        "sslmode=verify-full&sslrootcert=system",
        "sslmode=require&channel_binding=require",
    ],
)
async def test_the_certificate_and_its_name_are_checked_against_the_systems_roots(
    tls_server, monkeypatch, tmp_path, parameters
):
    url, authority = f"{tls_server[0]}?{parameters}", tls_server[1]
    monkeypatch.setenv("HOME", str(tmp_path))
    async with opened(url) as database:
        assert "certificate verify failed" in await failure_of(database.ping())
    monkeypatch.setenv("SSL_CERT_FILE", authority)
    async with opened(url) as database:
        assert await ask(database, IS_ENCRYPTED)
    async with opened(url.replace("127.0.0.1", "localhost")) as database:
        assert "mismatch" in await failure_of(database.ping())


async def test_channel_binding_never_widens_the_roots_that_were_chosen(
    tls_server, monkeypatch, tmp_path
):
    monkeypatch.setenv("SSL_CERT_FILE", tls_server[1])
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / ".postgresql").mkdir()
    trustme.CA().cert_pem.write_to_path(another := tmp_path / ".postgresql/root.crt")
    for roots in ("", f"&sslrootcert={another}"):
        async with opened(f"{tls_server[0]}?channel_binding=require{roots}") as database:
            assert "certificate verify failed" in await failure_of(database.ping())


async def test_a_misspelt_parameter_is_named(tls_server):
    async with opened(f"{tls_server[0]}?sslmod=require&pgbouncer=true") as database:
        assert '"sslmod"' in await failure_of(database.ping())


@pytest.mark.parametrize(
    ("rest", "said"),
    [
        ("@127.0.0.1/d?target_session_attrs=standby", "`target_session_attrs` can only be any or"),
        ("@127.0.0.1/d?gssencmode=require", "`gssencmode` can only be disable or prefer"),
        ("@127.0.0.1/d?require_auth=scram-sha-256", "`require_auth` is not supported"),
        ("@127.0.0.1/d?channel_binding=require&sslmode=disable", "needs `sslmode=verify-full`"),
        ("@%2Fsockets/d?channel_binding=require", "needs a host's name"),
        ("@127.0.0.1/d?sslrootcert=system&sslmode=allow", "needs `sslmode=verify-full`"),
        ("@127.0.0.1/d?connect_timeout=hunter2", "`connect_timeout` must be a whole number"),
        ("@127.0.0.1/d?keepalives_count=500", "from 0 to 127"),
        ("@127.0.0.1/d?options=-c%20search_path%3Dpublic", "`search_path` can't be set"),
        ("@127.0.0.1/d?lock_timeout=soon", "`lock_timeout` must be a time"),
        ("/hunter2@127.0.0.1/d", "percent-encoded"),
        ("@hunter2@127.0.0.1/d", "percent-encoded"),
        ("?hunter2@127.0.0.1/d", "percent-encoded"),
    ],
)
def test_what_cannot_be_honoured_is_refused_in_one_line_without_the_password(rest, said):
    with pytest.raises(CannotStart) as caught:
        Database(f"postgresql://u:hunter2{rest}", "engine")
    assert said in str(caught.value)
    assert "hunter2" not in str(caught.value)
    assert "\n" not in str(caught.value)


@pytest.mark.parametrize(
    ("rest", "expected"),
    [
        ("a:1,b/d", [("a", "1"), ("b", None)]),
        ("[::1]:1/d", [("[::1]", "1")]),
        ("/d?host=a,b&port=1,2", [("a", "1"), ("b", "2")]),
        ("a,b/d?port=1", [("a", "1"), ("b", "1")]),
        ("a/d?host=/sockets/project:region:name", [("/sockets/project:region:name", None)]),
        ("%2Fsockets:1/d", [("/sockets", "1")]),
    ],
)
def test_hosts_are_listed_as_libpq_allows(rest, expected):
    dsns = read_url(f"postgresql://u@{rest}", "engine").dsns
    queries = [parse_qs(urlsplit(dsn).query) for dsn in dsns]
    assert [(it["host"][0], it.get("port", [None])[0]) for it in queries] == expected


def test_options_that_route_a_connection_are_sent_as_it_starts():
    url = read_url("postgresql://u@a/d?options=endpoint%3Dep-1%20-c%20jit%3Doff", "engine")
    assert (url.startup["options"], url.settings["jit"]) == ("endpoint=ep-1", "off")
