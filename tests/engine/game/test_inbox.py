from spades_engine.game.inbox import Inbox, Reconnecting, Request
from spades_proto.game_messages import CommandKind, GameCommand

FLOOD = 1000


def request(player_id, kind=CommandKind.BACK):
    return Request(GameCommand("game", kind, player_id), message=None, received_at=0)


def flooded_by(*senders):
    inbox = Inbox()
    for _ in range(FLOOD):
        inbox.offer(Reconnecting())
        for sender in senders:
            inbox.offer(request(sender))
    return inbox


def test_a_flood_from_others_cannot_push_out_a_players_move():
    inbox = flooded_by("rival", "stranger", "spectators")
    assert inbox.qsize() < FLOOD / 10
    inbox.offer(move := request("ann", CommandKind.ACT))
    assert move in inbox.take_requests()


def test_a_player_whose_commands_have_been_handled_has_room_again():
    inbox = flooded_by("ann")
    list(inbox.take_requests())
    for _ in range(FLOOD):
        inbox.offer(request("rival"))
    inbox.offer(move := request("ann", CommandKind.ACT))
    assert move in inbox.take_requests()
