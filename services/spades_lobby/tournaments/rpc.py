from spades_lobby.tournaments.access import may_see_game
from spades_lobby.tournaments.creation import TournamentCreator
from spades_lobby.tournaments.entries import Entries
from spades_lobby.tournaments.organiser_actions import OrganiserActions
from spades_lobby.tournaments.play.runner import TournamentRunner
from spades_lobby.tournaments.views import lists
from spades_lobby.tournaments.views.overview import Overviews
from spades_proto.v2 import tournaments_pb2 as pb
from spades_proto.v2.tournaments_pb2_grpc import TournamentsServiceServicer
from spades_runtime.db.database import Database
from spades_runtime.serialization import to_json


class TournamentsRpc(TournamentsServiceServicer):
    def __init__(
        self,
        database: Database,
        creator: TournamentCreator,
        organiser_actions: OrganiserActions,
        entries: Entries,
        overviews: Overviews,
        runner: TournamentRunner,
    ) -> None:
        self._database, self._creator, self._organiser_actions = (
            database,
            creator,
            organiser_actions,
        )
        self._entries, self._overviews, self._runner = entries, overviews, runner

    async def CreateTournament(
        self, request: pb.CreateTournamentRequest, _: object
    ) -> pb.CreateTournamentResponse:
        await self._creator.create(request)
        return pb.CreateTournamentResponse()

    async def ChangeTournament(
        self, request: pb.ChangeTournamentRequest, _: object
    ) -> pb.ChangeTournamentResponse:
        await self._organiser_actions.change(request)
        return pb.ChangeTournamentResponse()

    async def StartTournament(
        self, request: pb.StartTournamentRequest, _: object
    ) -> pb.StartTournamentResponse:
        await self._organiser_actions.start(request.tournament_id, request.player_id)
        return pb.StartTournamentResponse()

    async def DelayTournament(
        self, request: pb.DelayTournamentRequest, _: object
    ) -> pb.DelayTournamentResponse:
        await self._organiser_actions.delay(
            request.tournament_id, request.player_id, request.minutes
        )
        return pb.DelayTournamentResponse()

    async def CancelTournament(
        self, request: pb.CancelTournamentRequest, _: object
    ) -> pb.CancelTournamentResponse:
        await self._organiser_actions.cancel(request.tournament_id, request.player_id)
        return pb.CancelTournamentResponse()

    async def Enter(self, request: pb.EnterRequest, _: object) -> pb.EnterResponse:
        return pb.EnterResponse(entry_json=to_json(await self._entries.enter(request)))

    async def Withdraw(self, request: pb.WithdrawRequest, _: object) -> pb.WithdrawResponse:
        game_id = await self._entries.withdraw(
            request.tournament_id, request.player_id, request.entrant_id
        )
        return pb.WithdrawResponse(game_id=game_id or "")

    async def GetTournament(
        self, request: pb.GetTournamentRequest, _: object
    ) -> pb.GetTournamentResponse:
        tournament = await self._overviews.read(
            request.tournament_id, request.player_id, request.limit or None
        )
        return pb.GetTournamentResponse(tournament_json=to_json(tournament))

    async def GetRound(self, request: pb.GetRoundRequest, _: object) -> pb.GetRoundResponse:
        found = await self._overviews.read_round(
            request.tournament_id, request.player_id, request.number
        )
        return pb.GetRoundResponse(round_json=to_json(found))

    async def ListTournaments(
        self, request: pb.ListTournamentsRequest, _: object
    ) -> pb.ListTournamentsResponse:
        if request.club_id:
            found = await lists.club_tournaments(self._database, request.club_id, request.player_id)
        elif request.own:
            found = await lists.own_tournaments(self._database, request.player_id)
        else:
            found = await lists.public_tournaments(self._database, request.player_id)
        return pb.ListTournamentsResponse(list_json=to_json(found))

    async def MaySeeGame(self, request: pb.MaySeeGameRequest, _: object) -> pb.MaySeeGameResponse:
        may_see = await may_see_game(
            self._database, request.player_id, request.game_id, request.key
        )
        return pb.MaySeeGameResponse(may_see=may_see)

    async def FindUnsettled(
        self, request: pb.FindUnsettledRequest, _: object
    ) -> pb.FindUnsettledResponse:
        return pb.FindUnsettledResponse(
            tournament_ids=await self._runner.unsettled(request.tournament_ids)
        )
