"""The services' clients, typed as what they are on an asyncio channel: awaitable."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spades_proto.v2.accounts_pb2_grpc import AccountsServiceAsyncStub as Accounts
    from spades_proto.v2.clubs_pb2_grpc import ClubsServiceAsyncStub as Clubs
    from spades_proto.v2.daily_pb2_grpc import DailyServiceAsyncStub as Daily
    from spades_proto.v2.engine_pb2_grpc import EngineServiceAsyncStub as Engine
    from spades_proto.v2.games_pb2_grpc import GamesServiceAsyncStub as Games
    from spades_proto.v2.matchmaker_pb2_grpc import MatchmakerServiceAsyncStub as Matchmaker
    from spades_proto.v2.moderation_pb2_grpc import ModerationServiceAsyncStub as Moderation
    from spades_proto.v2.quick_seats_pb2_grpc import QuickSeatsServiceAsyncStub as QuickSeats
    from spades_proto.v2.ratings_pb2_grpc import RatingsServiceAsyncStub as Ratings
    from spades_proto.v2.social_pb2_grpc import SocialServiceAsyncStub as Social
    from spades_proto.v2.tables_pb2_grpc import TablesServiceAsyncStub as Tables
    from spades_proto.v2.tournaments_pb2_grpc import TournamentsServiceAsyncStub as Tournaments
    from spades_proto.v2.wallet_pb2_grpc import WalletServiceAsyncStub as Wallet
else:
    from spades_proto.v2.accounts_pb2_grpc import AccountsServiceStub as Accounts
    from spades_proto.v2.clubs_pb2_grpc import ClubsServiceStub as Clubs
    from spades_proto.v2.daily_pb2_grpc import DailyServiceStub as Daily
    from spades_proto.v2.engine_pb2_grpc import EngineServiceStub as Engine
    from spades_proto.v2.games_pb2_grpc import GamesServiceStub as Games
    from spades_proto.v2.matchmaker_pb2_grpc import MatchmakerServiceStub as Matchmaker
    from spades_proto.v2.moderation_pb2_grpc import ModerationServiceStub as Moderation
    from spades_proto.v2.quick_seats_pb2_grpc import QuickSeatsServiceStub as QuickSeats
    from spades_proto.v2.ratings_pb2_grpc import RatingsServiceStub as Ratings
    from spades_proto.v2.social_pb2_grpc import SocialServiceStub as Social
    from spades_proto.v2.tables_pb2_grpc import TablesServiceStub as Tables
    from spades_proto.v2.tournaments_pb2_grpc import TournamentsServiceStub as Tournaments
    from spades_proto.v2.wallet_pb2_grpc import WalletServiceStub as Wallet

__all__ = [
    "Accounts",
    "Clubs",
    "Daily",
    "Engine",
    "Games",
    "Matchmaker",
    "Moderation",
    "QuickSeats",
    "Ratings",
    "Social",
    "Tables",
    "Tournaments",
    "Wallet",
]
