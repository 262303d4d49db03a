"""The services' clients, typed as what they are on an asyncio channel: awaitable."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spades_proto.v2.admin_pb2_grpc import AdminServiceAsyncStub as Admin
    from spades_proto.v2.engine_pb2_grpc import EngineServiceAsyncStub as Engine
    from spades_proto.v2.history_pb2_grpc import HistoryServiceAsyncStub as History
    from spades_proto.v2.matchmaker_pb2_grpc import MatchmakerServiceAsyncStub as Matchmaker
    from spades_proto.v2.players_pb2_grpc import PlayersServiceAsyncStub as Players
    from spades_proto.v2.tables_pb2_grpc import TablesServiceAsyncStub as Tables
    from spades_proto.v2.wallet_pb2_grpc import WalletServiceAsyncStub as Wallet
else:
    from spades_proto.v2.admin_pb2_grpc import AdminServiceStub as Admin
    from spades_proto.v2.engine_pb2_grpc import EngineServiceStub as Engine
    from spades_proto.v2.history_pb2_grpc import HistoryServiceStub as History
    from spades_proto.v2.matchmaker_pb2_grpc import MatchmakerServiceStub as Matchmaker
    from spades_proto.v2.players_pb2_grpc import PlayersServiceStub as Players
    from spades_proto.v2.tables_pb2_grpc import TablesServiceStub as Tables
    from spades_proto.v2.wallet_pb2_grpc import WalletServiceStub as Wallet

__all__ = ["Admin", "Engine", "History", "Matchmaker", "Players", "Tables", "Wallet"]
