"""A hosted table's own rules: who may sit, move, fill, remove and start. No I/O."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from spades_api.players import Player
from spades_api.setup import NO_CLOCK, Setup
from spades_api.tables import Table, TableSeat, TableState
from spades_economy import Terms
from spades_lobby.accounts.bot_players import pick_bot
from spades_lobby.accounts.names.validation import distinct_name
from spades_runtime.errors import Conflict, Forbidden, Invalid

ABSENCE_MS = 10 * 60_000
REMATCH_MS = 60_000
HOST_IDLE_MS, PUBLIC_WAIT_MS = 60_000, 180_000
_MAX_REMOVED = 200


@dataclass(slots=True)
class Occupant:
    player: Player
    absent_since_ms: int | None = None
    kept_since_ms: int | None = None
    """Set from a game's end until the player agrees to another."""

    @property
    def agreed(self) -> bool:
        return self.kept_since_ms is None


@dataclass(slots=True)
class HostedTable:
    id: str
    setup: Setup
    seats: list[Occupant | None]
    host_id: str | None = None
    state: TableState = TableState.OPEN
    game_id: str | None = None
    version: int = 0
    removed_ids: list[str] = field(default_factory=list)
    waiting_since_ms: int | None = None
    """Set while another player is kept waiting by the host."""
    company_since_ms: int | None = None
    """Set while the host of a public table has another player who is ready, full or not."""
    first_host_id: str | None = None
    club_id: str | None = None

    @property
    def humans(self) -> dict[str, Occupant]:
        return {
            occupant.player.id: occupant for occupant in self._taken() if not occupant.player.bot
        }

    @property
    def seated_ids(self) -> set[str]:
        """Those who can't sit anywhere else."""
        return {player_id for player_id, occupant in self.humans.items() if occupant.agreed}

    @property
    def is_listed(self) -> bool:
        has_room = self.state is TableState.OPEN and None in self.seats
        is_for_anyone = not self.setup.private and self.setup.turn_seconds != NO_CLOCK
        return has_room and bool(self.seated_ids) and is_for_anyone

    @property
    def is_deserted(self) -> bool:
        return self.state is TableState.OPEN and not self.humans

    def may_keep_out(self, host_id: str, player_id: str) -> bool:
        """Only the host may, and not the player who opened the table."""
        return host_id == self.host_id and player_id != self.first_host_id

    def public(self, now_ms: int) -> Table:
        seats = tuple(self._public_seat(each, now_ms) if each else None for each in self.seats)
        return Table(
            id=self.id,
            version=self.version,
            state=self.state,
            setup=self.setup,
            host=self.host_id,
            seats=seats,
            game=self.game_id,
            invite_path=f"/t/{self.id}",
            club=self.club_id,
        )

    def sit(self, player: Player, seat: int | None, now_ms: int) -> None:
        self._check_open()
        self._check_may_sit(player.id)
        old_seat = self._seat_of(player.id)
        seat = old_seat if old_seat is not None and seat in (None, old_seat) else self._empty(seat)
        if not self.seated_ids:
            for occupant in self.humans.values():
                occupant.kept_since_ms = now_ms  # The others' minute starts now.
        if old_seat is not None:
            self.seats[old_seat] = None
        self.seats[seat] = Occupant(self._with_distinct_name(player))
        self.host_id = self.host_id or player.id
        self.first_host_id = self.first_host_id or self.host_id

    def take_over(self, player: Player, seat: int | None) -> tuple[int, Player]:
        """Replaces a bot during a game. Returns the seat, and the player as named there."""
        self._check_may_sit(player.id)
        bots = [number for number, it in enumerate(self.seats) if it and it.player.bot]
        if not bots or (seat is not None and seat not in bots):
            raise Conflict("seat_taken", "No bot sits there now.")
        seat, player = bots[0] if seat is None else seat, self._with_distinct_name(player)
        self.seats[seat] = Occupant(player)
        return seat, player

    def fill(self, caller_id: str, seat: int | None) -> None:
        self._check_host(caller_id)
        self.seats[self._empty(seat)] = Occupant(pick_bot(each.player for each in self._taken()))

    def clear(self, caller_id: str, seat: int) -> None:
        self._check_host(caller_id)
        if occupant := self.seats[self._existing(seat)]:
            self.remove(occupant.player.id)
            if not occupant.player.bot and occupant.player.id not in (
                caller_id,
                self.first_host_id,
            ):
                self.removed_ids = [*self.removed_ids, occupant.player.id][-_MAX_REMOVED:]

    def rename(self, player_id: str, name: str) -> None:
        if occupant := self.humans.get(player_id):
            self.update_player(replace(occupant.player, name=name))

    def update_player(self, player: Player) -> None:
        if occupant := self.humans.get(player.id):
            occupant.player = self._with_distinct_name(player)

    def make_free(self, caller_id: str) -> None:
        self._check_host(caller_id)
        self.setup = replace(self.setup, terms=Terms.of(self.setup.rules, 0, 0, 0))

    def leave(self, player_id: str) -> None:
        if player_id in self.humans:
            self._check_open()
            self.remove(player_id)

    def remove(self, player_id: str) -> None:
        if (seat := self._seat_of(player_id)) is not None:
            self.seats[seat] = None
        if player_id == self.host_id:
            candidates = sorted(self.humans.values(), key=_readiness, reverse=True)
            self._make_host(candidates[0].player.id if candidates else None)

    def begin_start(self, caller_id: str, game_id: str) -> list[Player]:
        self._check_host(caller_id)
        if None in self.seats:
            raise Conflict("seats_empty", "Every seat must be taken. Fill the rest with bots.")
        for occupant in self._taken():
            if not occupant.agreed:
                raise Conflict(
                    "not_agreed", f"{occupant.player.name} has not agreed to play again."
                )
        self.state, self.game_id = TableState.STARTING, game_id
        return [occupant.player for occupant in self._taken()]

    def reopen(self) -> None:
        self.state, self.game_id = TableState.OPEN, None

    def offer_rematch(self, now_ms: int) -> None:
        self.reopen()
        self.waiting_since_ms = self.company_since_ms = None
        for occupant in self.humans.values():
            occupant.kept_since_ms, occupant.absent_since_ms = now_ms, None

    def update_presence(self, connected: Mapping[str, bool], now_ms: int) -> None:
        """Notes who is absent, frees seats that have waited too long, and replaces an idle host."""
        if self.state is not TableState.OPEN:
            return
        rematch_ms = REMATCH_MS if self.seated_ids else ABSENCE_MS
        for player_id, occupant in self.humans.items():
            if player_id in connected:
                since_ms = occupant.absent_since_ms or now_ms
                occupant.absent_since_ms = None if connected[player_id] else since_ms
            absent_ms = now_ms - (occupant.absent_since_ms or now_ms)
            kept_ms = now_ms - (occupant.kept_since_ms or now_ms)
            if absent_ms >= ABSENCE_MS or kept_ms >= rematch_ms:
                self.remove(player_id)
        self._replace_idle_host(now_ms)

    def _replace_idle_host(self, now_ms: int) -> None:
        if not (self.host_id and (successor := self._next_ready_player(self.host_id))):
            self.waiting_since_ms = self.company_since_ms = None
            return
        is_absent = self.humans[self.host_id].absent_since_ms is not None
        is_idle = is_absent or all(occupant and occupant.agreed for occupant in self.seats)
        self.waiting_since_ms = (self.waiting_since_ms or now_ms) if is_idle else None
        self.company_since_ms = None if self.setup.private else self.company_since_ms or now_ms
        waited_ms = now_ms - (self.waiting_since_ms or now_ms)
        if (
            waited_ms >= HOST_IDLE_MS
            or now_ms - (self.company_since_ms or now_ms) >= PUBLIC_WAIT_MS
        ):
            self._make_host(successor.id)

    def _make_host(self, player_id: str | None) -> None:
        self.host_id, self.waiting_since_ms, self.company_since_ms = player_id, None, None

    def _next_ready_player(self, after_id: str) -> Player | None:
        seat = self._seat_of(after_id) or 0
        others = filter(None, self.seats[seat + 1 :] + self.seats[:seat])
        return next((it.player for it in others if all(_readiness(it)) and not it.player.bot), None)

    def _public_seat(self, occupant: Occupant, now_ms: int) -> TableSeat:
        left_ms = None
        if occupant.kept_since_ms is not None and self.seated_ids:
            left_ms = max(0, occupant.kept_since_ms + REMATCH_MS - now_ms)
        is_connected = occupant.absent_since_ms is None
        return TableSeat(occupant.player, occupant.agreed, is_connected, left_ms)

    def _with_distinct_name(self, player: Player) -> Player:
        others = [
            occupant.player.name for occupant in self._taken() if occupant.player.id != player.id
        ]
        return replace(player, name=distinct_name(player.name, others))

    def _taken(self) -> Iterator[Occupant]:
        return filter(None, self.seats)

    def _seat_of(self, player_id: str) -> int | None:
        ids = [occupant.player.id if occupant else None for occupant in self.seats]
        return ids.index(player_id) if player_id in ids else None

    def _existing(self, seat: int) -> int:
        if not 0 <= seat < len(self.seats):
            raise Invalid("bad_seat", f"This table has seats 0 to {len(self.seats) - 1}.")
        return seat

    def _empty(self, seat: int | None) -> int:
        if None not in self.seats:
            raise Conflict("table_full", "Every seat at this table is taken.")
        if seat is not None and self.seats[self._existing(seat)]:
            raise Conflict("seat_taken", "That seat is taken. Choose another.")
        return self.seats.index(None) if seat is None else seat

    def _check_may_sit(self, player_id: str) -> None:
        if player_id in self.removed_ids:
            raise Forbidden("removed", "The host has removed you from this table. Find another.")
        if self.setup.turn_seconds == NO_CLOCK and self.host_id not in (None, player_id):
            raise Conflict("no_clock", "A table with no clock is for its host and bots alone.")

    def _check_open(self) -> None:
        if self.state is TableState.STARTING:
            raise Conflict("too_late", "Too late: this table's game is starting.")
        if self.state is TableState.PLAYING:
            raise Conflict("too_late", "Too late: this table's game has started.")

    def _check_host(self, caller_id: str) -> None:
        if caller_id != self.host_id:
            raise Forbidden("not_host", "Only the host can do that.")
        self._check_open()


def _readiness(occupant: Occupant) -> tuple[bool, bool]:
    return occupant.absent_since_ms is None, occupant.agreed
