"""Services prove themselves to each other and to NATS, over TLS if asked."""

import json
import os

import grpc
import nats as nats_library
import pytest
import trustme
from pydantic import SecretStr
from sqlalchemy import text

from spades_cluster.data_folder import DataFolder
from spades_cluster.nats_server import nats_servers
from spades_cluster.postgres_server import postgres_server
from spades_proto.v2.wallet_pb2 import GrantRequest
from spades_proto.v2.wallet_pb2_grpc import WalletServiceStub
from spades_runtime.bus.interface import NoListener
from spades_runtime.bus.nats_bus import NatsBus
from spades_runtime.db.database import Database, DatabaseDown
from spades_runtime.settings import Settings
from tests.support.rig import Rig, chips_of, play_out


@pytest.fixture
def tls(tmp_path):
    authority = trustme.CA()
    certificate = authority.issue_cert("127.0.0.1")
    files = {name: tmp_path / name for name in ("tls_ca_file", "tls_cert_file", "tls_key_file")}
    pems = authority.cert_pem, certificate.cert_chain_pems[0], certificate.private_key_pem
    for file, pem in zip(files.values(), pems, strict=True):
        pem.write_to_path(file)
    return files


async def grant_as_a_stranger(rig, player, metadata=()):
    async with grpc.aio.insecure_channel(rig.settings.wallet_address) as channel:
        request = GrantRequest(key="k", player_id=player.player.id, chips=1, reason="because")
        with pytest.raises(grpc.aio.AioRpcError) as refusal:
            await WalletServiceStub(channel).Grant(request, metadata=metadata, timeout=30)
    assert await chips_of(player) == [100_000]
    return refusal.value.code()


@pytest.mark.parametrize("metadata", [(), (("spades-secret", "a guess"),)])
async def test_a_wallet_call_without_the_secret_is_refused(rig, metadata):
    code = await grant_as_a_stranger(rig, await rig.guest(), metadata)
    assert code is grpc.StatusCode.UNAUTHENTICATED


@pytest.mark.slow
async def test_the_secret_can_be_changed_one_service_at_a_time(tmp_path):
    old, new = "a" * 24, "b" * 24
    async with Rig(f"sqlite:///{tmp_path}", secret=old, second_secret=new) as rig:
        player = await rig.guest()
        swapped = {"secret": SecretStr(new), "second_secret": SecretStr(old)}
        rig.settings = rig.settings.model_copy(update=swapped)
        await rig.stop("lobby")
        await rig.start("lobby")
        await rig.hosted_game([player], entry=500, hand_limit=1)
        assert (await play_out(player)).winners


async def test_our_nats_server_refuses_a_client_without_the_secret(nats):
    with pytest.raises(nats_library.errors.Error, match="Authorization Violation"):
        await nats_library.connect(nats[1]["nats_url"], allow_reconnect=False)


@pytest.mark.slow
async def test_a_game_is_played_over_grpc_with_tls_and_plain_calls_fail(tmp_path, tls):
    async with Rig(f"sqlite:///{tmp_path}", **tls) as rig:
        player = await rig.guest()
        secret = (("spades-secret", rig.settings.required("secret")),)
        assert await grant_as_a_stranger(rig, player, secret) is grpc.StatusCode.UNAVAILABLE
        await rig.hosted_game([player], entry=500, hand_limit=1)
        assert (await play_out(player)).winners


async def test_the_bus_reaches_a_nats_server_that_demands_tls(tmp_path, tls):
    [server], url = nats_servers(DataFolder(tmp_path), "token")
    config = server.command[-1]
    keys = {"cert_file": str(tls["tls_cert_file"]), "key_file": str(tls["tls_key_file"])}
    config.write_text(json.dumps(json.loads(config.read_text()) | {"tls": keys}, indent=2))
    settings = Settings.apart(nats_url=url.replace("nats:", "tls:"), secret="token", **tls)
    try:
        await server.start()
        async with NatsBus.connect(settings, "test") as bus:
            with pytest.raises(NoListener):
                await bus.request("anyone", b"", timeout=30)
    finally:
        await server.stop()


@pytest.mark.slow
async def test_the_database_url_turns_tls_on(tmp_path, tls):
    server, url = await postgres_server(DataFolder(tmp_path))
    files = tmp_path / "postgres"
    for name, source in (("server.crt", "tls_cert_file"), ("server.key", "tls_key_file")):
        (files / name).write_bytes(tls[source].read_bytes())
        (files / name).chmod(0o600)
        os.chown(files / name, files.stat().st_uid, files.stat().st_gid)
    server.command = [*server.command, "--ssl=on"]
    verified = f"sslmode=verify-full&sslrootcert={tls['tls_ca_file']}"
    database = Database(url.replace("sslmode=disable", verified), "wallet")
    trustme.CA().cert_pem.write_to_path(tmp_path / "another.pem")
    another = f"sslmode=verify-full&sslrootcert={tmp_path}/another.pem"
    trusting_another = Database(url.replace("sslmode=disable", another), "wallet")
    try:
        await server.start()
        async with database.statements() as session:
            own = "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
            assert await session.scalar(text(own)) is True
        with pytest.raises(DatabaseDown) as caught:
            await trusting_another.ping()
        assert "certificate verify failed" in caught.value.detail
    finally:
        await database.close()
        await server.stop()
