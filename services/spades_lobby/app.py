from pathlib import Path

from sqlmodel import col

from spades_api.origins import OriginKind
from spades_lobby.accounts.credentials import Credentials
from spades_lobby.accounts.deletion import Deletion
from spades_lobby.accounts.names.validation import NameValidator
from spades_lobby.accounts.rate_limits import RateLimits
from spades_lobby.accounts.rpc import AccountsRpc
from spades_lobby.accounts.sessions import Sessions
from spades_lobby.accounts.steady_clock import SteadyClock
from spades_lobby.daily.attempts import Attempts
from spades_lobby.daily.hooks import DailyHooks
from spades_lobby.daily.rpc import DailyRpc
from spades_lobby.fair_play.stake_limit import StakeLimit
from spades_lobby.games import retention
from spades_lobby.games.name_updates import NameUpdates
from spades_lobby.games.result_handler import Results
from spades_lobby.games.rpc import GamesRpc
from spades_lobby.games.seats import SeatHooks
from spades_lobby.games.start_checks import ConnectionCheck, PlatformCheck
from spades_lobby.games.start_steps import StartSteps
from spades_lobby.games.unit_of_work import UnitsOfWork
from spades_lobby.metrics import LobbyMetrics
from spades_lobby.moderation.actions import StaffActions
from spades_lobby.moderation.bans_names_and_roles import PlayerChanges
from spades_lobby.moderation.details import Details
from spades_lobby.moderation.hooks import ModerationHooks
from spades_lobby.moderation.overview import PlatformOverview
from spades_lobby.moderation.rpc import ModerationRpc
from spades_lobby.moderation.suspects import SuspectFinder
from spades_lobby.quick_seats.eligibility import Eligibility
from spades_lobby.quick_seats.quick_games import QuickGames
from spades_lobby.quick_seats.rpc import QuickSeatsRpc
from spades_lobby.ratings.hooks import RatingHooks
from spades_lobby.ratings.rpc import RatingsRpc
from spades_lobby.social.blocks import BlockCheck, blocks_made_by
from spades_lobby.social.clubs.founding import Clubs
from spades_lobby.social.clubs.games import ClubHooks
from spades_lobby.social.clubs.members import Members
from spades_lobby.social.clubs.models import Membership
from spades_lobby.social.clubs.rpc import ClubsRpc
from spades_lobby.social.friend_places import FriendPlaces
from spades_lobby.social.invitations import Inviter
from spades_lobby.social.models import Relation
from spades_lobby.social.relations import Relations
from spades_lobby.social.rpc import SocialRpc
from spades_lobby.social.table_access import check_may_see, check_may_sit
from spades_lobby.tables.hooks import TableHooks
from spades_lobby.tables.hosting import Hosting
from spades_lobby.tables.presence import TablePresence
from spades_lobby.tables.rpc import TablesRpc
from spades_lobby.tournaments.creation import TournamentCreator
from spades_lobby.tournaments.cups import CupSchedule, load_cups
from spades_lobby.tournaments.entries import Entries
from spades_lobby.tournaments.hooks import TournamentHooks
from spades_lobby.tournaments.models import Entrant
from spades_lobby.tournaments.organiser_actions import OrganiserActions
from spades_lobby.tournaments.payments import Payments
from spades_lobby.tournaments.play.runner import TournamentRunner
from spades_lobby.tournaments.play.seating import RoundStarter
from spades_lobby.tournaments.rpc import TournamentsRpc
from spades_lobby.tournaments.views.overview import Overviews
from spades_proto import subjects
from spades_proto.stubs import Engine, Wallet
from spades_proto.v2.accounts_pb2_grpc import add_AccountsServiceServicer_to_server
from spades_proto.v2.bus_pb2 import GameResult
from spades_proto.v2.clubs_pb2_grpc import add_ClubsServiceServicer_to_server
from spades_proto.v2.daily_pb2_grpc import add_DailyServiceServicer_to_server
from spades_proto.v2.games_pb2_grpc import add_GamesServiceServicer_to_server
from spades_proto.v2.moderation_pb2_grpc import add_ModerationServiceServicer_to_server
from spades_proto.v2.quick_seats_pb2_grpc import add_QuickSeatsServiceServicer_to_server
from spades_proto.v2.ratings_pb2_grpc import add_RatingsServiceServicer_to_server
from spades_proto.v2.social_pb2_grpc import add_SocialServiceServicer_to_server
from spades_proto.v2.tables_pb2_grpc import add_TablesServiceServicer_to_server
from spades_proto.v2.tournaments_pb2_grpc import add_TournamentsServiceServicer_to_server
from spades_runtime.errors import CannotStart
from spades_runtime.lifecycle.open_database import open_database
from spades_runtime.lifecycle.service import Service
from spades_runtime.logs import named_if_it_fails
from spades_runtime.settings import ServiceName
from spades_runtime.tasks import until_available
from spades_runtime.text_decoding import decode_text

_RESUME_SECONDS, _PRESENCE_SECONDS, _NAMES_SECONDS = 1, 2, 5
_ADVANCE_SECONDS, _BANS_SECONDS, _CUPS_SECONDS = 0.5, 20, 60
_HOUR_SECONDS, _DAY_SECONDS = 3600, 86_400
GUESTS_TIES = [col(it.player_id) for it in (Entrant, Membership, Relation)]


async def start(service: Service) -> None:
    settings, bus, clock, tasks = service.settings, service.bus, service.clock, service.tasks
    names = _load_name_validator(settings.blocked_words_file)
    cups = load_cups(settings.cups_file, names)
    database = await open_database(service)
    metrics = LobbyMetrics(service.registry)
    wallet = Wallet(service.peer(ServiceName.WALLET).channel)
    engine = Engine(service.peer(ServiceName.ENGINE).channel)

    # The core, and the features that hear from it.
    stake_limit = StakeLimit(database, clock, wallet)
    hooks = [
        PlatformCheck(database, tasks, engine),
        stake_limit,
        BlockCheck(database, tasks),
        ConnectionCheck(bus, {OriginKind.QUEUE, OriginKind.TABLE}),
        SeatHooks(),
        ClubHooks(),
        TableHooks(),
        TournamentHooks(),
        DailyHooks(),
        RatingHooks(),
        ModerationHooks(),
    ]
    units = UnitsOfWork(database, bus, clock)
    start_steps = StartSteps(database, units, clock, wallet, engine, hooks, tasks, metrics)
    results = Results(database, units, hooks, tasks)
    name_updates = NameUpdates(database, units, engine, tasks, hooks)

    steady_clock = SteadyClock(database, clock)
    await until_available(steady_clock.save)
    sessions = Sessions(database, bus, clock, steady_clock, tasks)
    credentials = Credentials(database, sessions, names)
    rate_limits = RateLimits(database, clock, settings)
    deletion = Deletion(database, sessions, [it.player_deleted for it in hooks], name_updates.begin)
    hosting = Hosting(
        database,
        units,
        clock,
        wallet,
        start_steps,
        settings.max_open_tables,
        check_may_sit=check_may_sit,
        check_may_see=check_may_see,
    )
    eligibility = Eligibility(database, clock, stake_limit, blocks_made_by)
    relations = Relations(units, rate_limits, hosting.unseat_if_barred)
    inviter = Inviter(database, units, clock, rate_limits)
    friend_places = FriendPlaces(database, bus, clock)
    clubs = Clubs(database, clock, names, rate_limits)
    members = Members(database, clock, rate_limits, hosting.unseat_if_barred)
    daily = Attempts(database, units, clock, start_steps, engine)
    creator = TournamentCreator(database, clock, wallet, names, rate_limits)
    payments, seating = (
        Payments(database, clock, wallet),
        RoundStarter(database, units, clock, start_steps),
    )
    runner = TournamentRunner(database, units, clock, wallet, engine, settings.pace)
    organiser_actions = OrganiserActions(database, units, names, runner)
    players = PlayerChanges(database, clock, sessions, names, name_updates)
    moderation = ModerationRpc(
        database,
        clock,
        Details(database, wallet, engine),
        SuspectFinder(database, clock, wallet),
        PlatformOverview(database, bus, clock, engine),
        StaffActions(
            database, clock, credentials, players, clubs, organiser_actions, wallet, engine
        ),
    )

    async def apply_result(data: bytes) -> bytes:
        result = GameResult.FromString(data)
        with named_if_it_fails(game=result.game_id):
            await results.apply(result)
        return b""

    async def clear_expired() -> None:
        await steady_clock.save()
        await sessions.clear_expired()
        await rate_limits.clear_expired()
        await inviter.clear_expired()
        await clubs.clear_empty()
        await daily.clear_old()
        await stake_limit.clear_old_winnings()
        await retention.clear_old_forfeits(database, clock.epoch_ms())

    async def clear_unused() -> None:
        await retention.clear_refused_starts(database, steady_clock.epoch_ms())
        await retention.clear_guests_who_never_played(
            database, steady_clock.epoch_ms(), GUESTS_TIES, since_ms=steady_clock.first_ms
        )

    await service.answer(subjects.LOBBY_RESULTS, apply_result)
    tasks.every(_RESUME_SECONDS, start_steps.resume_abandoned)
    tasks.every(_PRESENCE_SECONDS, TablePresence(database, units, bus, clock, metrics).update)
    tasks.every(_NAMES_SECONDS, name_updates.run)
    tasks.every(_RESUME_SECONDS, payments.resume_abandoned)
    tasks.every(_ADVANCE_SECONDS, runner.advance_due)
    tasks.every(_RESUME_SECONDS, seating.seat_waiting_tables, or_when=runner.tables_waiting)
    tasks.every(_CUPS_SECONDS, CupSchedule(cups, database, clock, creator).open_the_next)
    tasks.every(_BANS_SECONDS, players.lift_served_bans)
    tasks.every(_HOUR_SECONDS, clear_expired)
    tasks.every(_DAY_SECONDS, clear_unused)
    accounts = AccountsRpc(
        database, sessions, credentials, rate_limits, names, deletion, hosting.update_player
    )
    quick_seats = QuickSeatsRpc(database, eligibility, QuickGames(units, start_steps, tasks))
    social = SocialRpc(database, friend_places, relations, inviter)
    entries = Entries(units, payments, rate_limits)
    tournaments = TournamentsRpc(
        database, creator, organiser_actions, entries, Overviews(database, clock), runner
    )
    await service.serve_rpc(
        (add_AccountsServiceServicer_to_server, accounts),
        (add_GamesServiceServicer_to_server, GamesRpc(database, start_steps)),
        (add_QuickSeatsServiceServicer_to_server, quick_seats),
        (add_TablesServiceServicer_to_server, TablesRpc(database, clock, wallet, hosting)),
        (add_SocialServiceServicer_to_server, social),
        (
            add_ClubsServiceServicer_to_server,
            ClubsRpc(database, clock, friend_places, clubs, members),
        ),
        (add_TournamentsServiceServicer_to_server, tournaments),
        (add_DailyServiceServicer_to_server, DailyRpc(daily)),
        (add_RatingsServiceServicer_to_server, RatingsRpc(database)),
        (add_ModerationServiceServicer_to_server, moderation),
    )


def _load_name_validator(words_file: Path | None) -> NameValidator:
    try:
        words = decode_text(words_file.read_bytes()).splitlines() if words_file else []
    except OSError as error:
        raise CannotStart(f"Correct SPADES_BLOCKED_WORDS_FILE: {error}") from None
    return NameValidator(words)
