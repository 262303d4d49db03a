from spades_api.players import Session
from spades_api.server_frames import Welcome
from spades_client import Client
from spades_cluster.ports_and_urls import free_port
from spades_gateway.ws.handshake import MAX_SOCKETS_FOR_A_PLAYER
from tests.support.rig import refused, to_act
from tests.support.tcp_proxy import tunnelled_guest
from tests.support.waiting import until


async def test_a_silently_dead_link_is_replaced_and_the_lost_action_counts_once(rig):
    async with tunnelled_guest(rig) as (player, tunnel):
        await rig.hosted_game([player], hand_limit=1, turn_seconds=20)
        await to_act(player)

        tunnel.go_dead()
        await player.act("13")
        await player.expect(Welcome)
        await until(lambda: player.game.view.bids[0])
        assert player.game.view.bids[0] == "13"
        await to_act(player)


async def test_a_first_connection_to_nowhere_gives_up():
    client = Client(f"http://127.0.0.1:{free_port()}", Session("token", player=None))
    with refused("unreachable"):
        await client.connect(patience_seconds=0.2)
    await client.close()


async def test_a_first_connection_that_is_refused_says_why(rig):
    player = await rig.guest()
    for _ in range(MAX_SOCKETS_FOR_A_PLAYER - 1):
        await rig.second_tab(player)
    tab = await rig.adopt(Client(rig.url, Session(player.token, player.player)), connected=False)
    with refused("too_many_sockets"):
        await tab.connect(patience_seconds=5)
