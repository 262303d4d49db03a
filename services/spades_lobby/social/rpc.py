from spades_api.friends import RecentPlayers
from spades_lobby.social.blocks import silenced_among
from spades_lobby.social.friend_list import friend_ids, list_friends
from spades_lobby.social.friend_places import FriendPlaces
from spades_lobby.social.invitations import Inviter
from spades_lobby.social.recent_players import recent_players
from spades_lobby.social.relations import Relations
from spades_proto.v2 import social_pb2 as pb
from spades_proto.v2.social_pb2_grpc import SocialServiceServicer
from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid
from spades_runtime.rpc.messages import to_message
from spades_runtime.serialization import to_json


class SocialRpc(SocialServiceServicer):
    def __init__(
        self,
        database: Database,
        friend_places: FriendPlaces,
        relations: Relations,
        inviter: Inviter,
    ) -> None:
        self._database, self._friend_places = database, friend_places
        self._relations, self._inviter = relations, inviter

    async def ListFriends(
        self, request: pb.ListFriendsRequest, _: object
    ) -> pb.ListFriendsResponse:
        friends = await list_friends(self._database, self._friend_places, request.player_id)
        return to_message(friends, pb.ListFriendsResponse)

    async def FindFriendIds(
        self, request: pb.FindFriendIdsRequest, _: object
    ) -> pb.FindFriendIdsResponse:
        found, kind = await friend_ids(self._database, request.player_ids), pb.FindFriendIdsResponse
        return kind(friends=[kind.Friends(player_ids=found.get(it)) for it in request.player_ids])

    async def FindPlaces(self, request: pb.FindPlacesRequest, _: object) -> pb.FindPlacesResponse:
        places = await self._friend_places.places(list(request.player_ids))
        return pb.FindPlacesResponse(places_json=to_json(places))

    async def ChangeRelation(
        self, request: pb.ChangeRelationRequest, _: object
    ) -> pb.ChangeRelationResponse:
        changes = {
            request.CHANGE_BEFRIEND: self._relations.befriend,
            request.CHANGE_UNFRIEND: self._relations.unfriend,
            request.CHANGE_BLOCK: self._relations.block,
            request.CHANGE_UNBLOCK: self._relations.unblock,
        }
        if request.change not in changes:
            raise Invalid("bad_request", "This lobby does not know that change.")
        await changes[request.change](request.player_id, request.other_id)
        return pb.ChangeRelationResponse()

    async def ListRecentPlayers(
        self, request: pb.ListRecentPlayersRequest, _: object
    ) -> pb.ListRecentPlayersResponse:
        async with self._database.statements() as session:
            players = await recent_players(session, request.player_id)
        return to_message(RecentPlayers(tuple(players)), pb.ListRecentPlayersResponse)

    async def Invite(self, request: pb.InviteRequest, _: object) -> pb.InviteResponse:
        await self._inviter.invite(request.sender_id, request.recipient_id, request.party_code)
        return pb.InviteResponse()

    async def ListInvitations(
        self, request: pb.ListInvitationsRequest, _: object
    ) -> pb.ListInvitationsResponse:
        invitations = await self._inviter.waiting_for(request.player_id)
        return to_message(invitations, pb.ListInvitationsResponse)

    async def DismissInvitation(
        self, request: pb.DismissInvitationRequest, _: object
    ) -> pb.DismissInvitationResponse:
        await self._inviter.dismiss(request.sender_id, request.recipient_id)
        return pb.DismissInvitationResponse()

    async def FindSilenced(
        self, request: pb.FindSilencedRequest, _: object
    ) -> pb.FindSilencedResponse:
        silenced = await silenced_among(self._database, request.player_ids)
        return pb.FindSilencedResponse(player_ids=silenced)
