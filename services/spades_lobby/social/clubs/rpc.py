from spades_api.clubs import Role
from spades_lobby.social.clubs.founding import Clubs
from spades_lobby.social.clubs.games import club_games, is_own_clubs_game
from spades_lobby.social.clubs.members import Members
from spades_lobby.social.clubs.overview import own_clubs, read_club
from spades_lobby.social.clubs.seasons import close_season, read_season
from spades_lobby.social.friend_places import FriendPlaces
from spades_proto.v2 import clubs_pb2 as pb
from spades_proto.v2.clubs_pb2_grpc import ClubsServiceServicer
from spades_runtime.clock import Clock
from spades_runtime.db.database import Database
from spades_runtime.errors import Invalid
from spades_runtime.rpc.messages import to_message


class ClubsRpc(ClubsServiceServicer):
    def __init__(
        self,
        database: Database,
        clock: Clock,
        friend_places: FriendPlaces,
        clubs: Clubs,
        members: Members,
    ) -> None:
        self._database, self._clock, self._friend_places = database, clock, friend_places
        self._clubs, self._members = clubs, members

    async def FoundClub(self, request: pb.FoundClubRequest, _: object) -> pb.FoundClubResponse:
        await self._clubs.found(request)
        return pb.FoundClubResponse()

    async def ChangeClub(self, request: pb.ChangeClubRequest, _: object) -> pb.ChangeClubResponse:
        await self._clubs.change(request)
        return pb.ChangeClubResponse()

    async def CloseClub(self, request: pb.CloseClubRequest, _: object) -> pb.CloseClubResponse:
        await self._clubs.close(request.club_id, request.player_id)
        return pb.CloseClubResponse()

    async def GetClub(self, request: pb.GetClubRequest, _: object) -> pb.GetClubResponse:
        now_ms = self._clock.epoch_ms()
        club = await read_club(
            self._database, self._friend_places, request.club_id, request.player_id, now_ms
        )
        return to_message(club, pb.GetClubResponse)

    async def ListOwnClubs(
        self, request: pb.ListOwnClubsRequest, _: object
    ) -> pb.ListOwnClubsResponse:
        clubs = await own_clubs(self._database, request.player_id)
        return to_message(clubs, pb.ListOwnClubsResponse)

    async def ChangeMember(
        self, request: pb.ChangeMemberRequest, _: object
    ) -> pb.ChangeMemberResponse:
        club_id, caller_id = request.club_id, request.player_id
        role = Role(request.role) if request.role else None
        if request.member_id != caller_id:
            await self._members.set_role(club_id, caller_id, request.member_id, role)
        elif role is Role.MEMBER:
            await self._members.join(club_id, caller_id)
        elif role is None:
            await self._members.leave(club_id, caller_id)
        else:
            raise Invalid("bad_request", "You can't change your own role.")
        return pb.ChangeMemberResponse()

    async def GetSeason(self, request: pb.GetSeasonRequest, _: object) -> pb.GetSeasonResponse:
        season = await read_season(
            self._database, request.club_id, request.player_id, request.number
        )
        return to_message(season, pb.GetSeasonResponse)

    async def CloseSeason(
        self, request: pb.CloseSeasonRequest, _: object
    ) -> pb.CloseSeasonResponse:
        await close_season(self._database, request.club_id, request.player_id, request.number)
        return pb.CloseSeasonResponse()

    async def ListClubGames(
        self, request: pb.ListClubGamesRequest, _: object
    ) -> pb.ListClubGamesResponse:
        page = await club_games(self._database, request.club_id, request.player_id, request)
        return to_message(page, pb.ListClubGamesResponse)

    async def IsOwnClubsGame(
        self, request: pb.IsOwnClubsGameRequest, _: object
    ) -> pb.IsOwnClubsGameResponse:
        is_own = await is_own_clubs_game(self._database, request.game_id, request.player_id)
        return pb.IsOwnClubsGameResponse(is_own=is_own)
