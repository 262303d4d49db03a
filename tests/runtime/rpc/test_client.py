import psutil
from prometheus_client import CollectorRegistry

from spades_cluster.ports_and_urls import free_port
from spades_runtime.ids import new_id
from spades_runtime.metrics import RuntimeMetrics
from spades_runtime.rpc.client import Peer
from spades_runtime.rpc.server import RpcServer
from spades_runtime.settings import ServiceName, Settings
from tests.support.waiting import until


async def test_a_peers_two_channels_share_no_connection_since_that_can_crash_grpc(tasks):
    port = free_port()
    settings = Settings.apart(secret=new_id(), lobby_address=f"127.0.0.1:{port}", rpc_port=port)
    server = RpcServer(ServiceName.LOBBY, settings, RuntimeMetrics(CollectorRegistry()), tasks)
    await server.report_health(healthy=True)
    await server.start()
    peer = Peer(settings, ServiceName.LOBBY)

    def connections():
        return sum(it.raddr[1:] == (port,) for it in psutil.Process().net_connections())

    try:
        assert await until(peer.is_healthy)
        await until(lambda: connections() == 2)
    finally:
        await peer.close()
        await server.stop()
