"""A hosted table's own rules: who may sit, move, fill, remove and start. No I/O."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from spades_api.players import Player
from spades_api.tables import Setup, Table, TableSeat, TableState
from spades_lobby.bots import another_bot
from spades_runtime.errors import Conflict, Forbidden, Invalid

ABSENCE_MS = 10 * 60_000
REMATCH_MS = 60_000


@dataclass(slots=True)
class Chair:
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
    chairs: list[Chair | None]
    host_id: str | None = None
    state: TableState = TableState.OPEN
    game_id: str | None = None
    version: int = 0

    @property
    def humans(self) -> dict[str, Chair]:
        return {chair.player.id: chair for chair in self._taken() if not chair.player.bot}

    @property
    def seated_ids(self) -> set[str]:
        """Those who can't sit anywhere else."""
        return {player_id for player_id, chair in self.humans.items() if chair.agreed}

    @property
    def is_listed(self) -> bool:
        has_room = self.state is TableState.OPEN and None in self.chairs
        return has_room and bool(self.seated_ids) and not self.setup.private

    @property
    def is_deserted(self) -> bool:
        return self.state is TableState.OPEN and not self.humans

    def as_seen(self) -> Table:
        seats = tuple(
            TableSeat(chair.player, chair.agreed, chair.absent_since_ms is None) if chair else None
            for chair in self.chairs
        )
        return Table(
            id=self.id,
            version=self.version,
            state=self.state,
            setup=self.setup,
            host=self.host_id,
            seats=seats,
            game=self.game_id,
            invite_path=f"/t/{self.id}",
        )

    def sit(self, player: Player, seat: int | None, now_ms: int) -> None:
        self._check_open()
        old_seat = self._seat_of(player.id)
        seat = old_seat if old_seat is not None and seat in (None, old_seat) else self._empty(seat)
        if not self.seated_ids:
            for chair in self.humans.values():
                chair.kept_since_ms = now_ms  # The others' minute starts now.
        if old_seat is not None:
            self.chairs[old_seat] = None
        self.chairs[seat] = Chair(player)
        self.host_id = self.host_id or player.id

    def fill(self, asker_id: str, seat: int | None) -> None:
        self._check_host(asker_id)
        self.chairs[self._empty(seat)] = Chair(another_bot(each.player for each in self._taken()))

    def clear(self, asker_id: str, seat: int) -> None:
        self._check_host(asker_id)
        if chair := self.chairs[self._existing(seat)]:
            self.remove(chair.player.id)

    def leave(self, player_id: str) -> None:
        if player_id in self.humans:
            self._check_open()
            self.remove(player_id)

    def remove(self, player_id: str) -> None:
        if (seat := self._seat_of(player_id)) is not None:
            self.chairs[seat] = None
        if player_id == self.host_id:
            heirs = sorted(self.humans.values(), key=_readiness, reverse=True)
            self.host_id = heirs[0].player.id if heirs else None

    def begin_start(self, asker_id: str, game_id: str) -> list[Player]:
        self._check_host(asker_id)
        if None in self.chairs:
            raise Conflict("seats_empty", "Every seat must be taken. Fill the rest with bots.")
        for chair in self._taken():
            if not chair.agreed:
                raise Conflict("not_agreed", f"{chair.player.name} has not agreed to play again.")
        self.state, self.game_id = TableState.STARTING, game_id
        return [chair.player for chair in self._taken()]

    def reopen(self) -> None:
        self.state, self.game_id = TableState.OPEN, None

    def offer_rematch(self, now_ms: int) -> None:
        self.reopen()
        for chair in self.humans.values():
            chair.kept_since_ms, chair.absent_since_ms = now_ms, None

    def take_attendance(self, connected: Mapping[str, bool], now_ms: int) -> None:
        """Notes who is absent, and frees the seats that have waited long enough."""
        if self.state is not TableState.OPEN:
            return
        rematch_ms = REMATCH_MS if self.seated_ids else ABSENCE_MS
        for player_id, chair in self.humans.items():
            if player_id in connected:
                since_ms = chair.absent_since_ms or now_ms
                chair.absent_since_ms = None if connected[player_id] else since_ms
            absent_ms = now_ms - (chair.absent_since_ms or now_ms)
            kept_ms = now_ms - (chair.kept_since_ms or now_ms)
            if absent_ms >= ABSENCE_MS or kept_ms >= rematch_ms:
                self.remove(player_id)

    def _taken(self) -> Iterator[Chair]:
        return filter(None, self.chairs)

    def _seat_of(self, player_id: str) -> int | None:
        ids = [chair.player.id if chair else None for chair in self.chairs]
        return ids.index(player_id) if player_id in ids else None

    def _existing(self, seat: int) -> int:
        if not 0 <= seat < len(self.chairs):
            raise Invalid("bad_seat", f"This table has seats 0 to {len(self.chairs) - 1}.")
        return seat

    def _empty(self, seat: int | None) -> int:
        if None not in self.chairs:
            raise Conflict("table_full", "Every seat at this table is taken.")
        if seat is not None and self.chairs[self._existing(seat)]:
            raise Conflict("seat_taken", "That seat is taken. Choose another.")
        return self.chairs.index(None) if seat is None else seat

    def _check_open(self) -> None:
        if self.state is TableState.STARTING:
            raise Conflict("too_late", "Too late: this table's game is starting.")
        if self.state is TableState.PLAYING:
            raise Conflict("too_late", "Too late: this table's game has started.")

    def _check_host(self, asker_id: str) -> None:
        if asker_id != self.host_id:
            raise Forbidden("not_host", "Only the host can do that.")
        self._check_open()


def _readiness(chair: Chair) -> tuple[bool, bool]:
    return chair.absent_since_ms is None, chair.agreed
