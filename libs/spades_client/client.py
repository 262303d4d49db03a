"""One player: their HTTP calls, and a socket that follows them into their games."""

from typing import Any, Self, TypeVar
from urllib.parse import quote

from spades_api.daily import Daily
from spades_api.game_lists import PastGamePage
from spades_api.games import GameRecord
from spades_api.players import Me, NewPassword, Session
from spades_api.ratings import Leaderboard, Profile
from spades_api.replays import Replay
from spades_api.reviews import Review
from spades_api.tables import Table, TablePage
from spades_api.tickets import Ticket
from spades_api.wallet import Balance
from spades_client.clubs import Clubs
from spades_client.http import Api
from spades_client.social import Social
from spades_client.socket_client import SocketClient
from spades_client.tournaments import Tournaments

_Reply = TypeVar("_Reply")


class Client(SocketClient):
    """Use it with `async with`, which opens the socket. `api` reaches every other route."""

    def __init__(self, url: str, session: Session) -> None:
        super().__init__(url, session)
        self.api = Api(url, session.token)
        self.social, self.clubs = Social(self.api), Clubs(self.api)
        self.tournaments = Tournaments(self.api, on_entered=self._forget_ticket)

    @classmethod
    async def guest(cls, url: str) -> Self:
        return cls(url, await _session(url, "/guests"))

    @classmethod
    async def sign_in(cls, url: str, username: str, password: str) -> Self:
        return cls(url, await _session(url, "/sessions", username=username, password=password))

    async def __aenter__(self) -> Self:
        try:
            await self.connect()
        except BaseException:
            await self.close()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self.disconnect()
        await self.api.close()

    async def me(self) -> Me:
        return await self.api.call(Me, "GET", "/me")

    async def change_password(self, current: str, new: str) -> tuple[str, ...]:
        """Ends every session, and carries on with a new `token`. Returns new recovery codes."""
        was_connected = self._reader is not None
        await self.disconnect()
        try:
            session = await self.api.call(
                NewPassword, "PUT", "/me/password", current_password=current, new_password=new
            )
            self.token = session.token
            self.api.use_token(session.token)
        finally:
            if was_connected:
                await self.connect()
        return session.recovery_codes

    async def balance(self) -> Balance:
        return await self.api.call(Balance, "GET", "/wallet")

    async def queue(self, name: str, *, with_friend: bool = False) -> Ticket:
        ticket = await self._find_game(
            Ticket, "POST", "/tickets", queue=name, with_friend=with_friend
        )
        self._ticket_id = ticket.id
        return ticket

    async def host(self, game: str, **settings: Any) -> Table:
        """Takes the keys of `POST /api/v1/tables`."""
        return await self._find_game(Table, "POST", "/tables", game=game, **settings)

    async def open_tables(self, after: str = "") -> TablePage:
        return await self.api.call(TablePage, "GET", f"/tables?all_kinds=true&after={after}")

    async def sit(self, code: str, seat: int | None = None) -> Table:
        return await self._find_game(Table, "PUT", f"/tables/{code}/seats/mine", seat=seat)

    async def fill_and_start(self, code: str) -> Table:
        table = await self.api.call(Table, "GET", f"/tables/{code}")
        for _ in range(table.seats.count(None)):
            await self.api.send("POST", f"/tables/{code}/bots")
        return await self.api.call(Table, "POST", f"/tables/{code}/start")

    async def take_over(self, game_id: str, seat: int | None = None) -> None:
        """A bot's seat in a running game at a free public table."""
        known = set(self._known_games) - {game_id}
        await self.api.send("PUT", f"/games/{game_id}/seats/mine", seat=seat)
        self._past_games, self._ticket_id = known, None

    async def daily(self) -> Daily:
        return await self.api.call(Daily, "GET", "/daily")

    async def start_daily(self) -> Daily:
        return await self._find_game(Daily, "POST", "/daily")

    async def forfeit(self, game_id: str) -> None:
        await self.api.send("POST", f"/games/{game_id}/forfeit")

    async def end_game(self, game_id: str) -> None:
        """Takes the win at once, when every other side has forfeited."""
        await self.api.send("POST", f"/games/{game_id}/end")

    async def record(self, game_id: str, key: str = "") -> GameRecord:
        """`key`, here and in `replay`, is from a private game's shared link."""
        return await self.api.call(GameRecord, "GET", f"/games/{game_id}/record?key={quote(key)}")

    async def replay(self, game_id: str, key: str = "") -> Replay:
        return await self.api.call(Replay, "GET", f"/games/{game_id}/replay?key={quote(key)}")

    async def review(self, game_id: str) -> Review:
        """What the coach makes of this player's part in a finished game."""
        while not (review := await self.api.call(Review, "POST", f"/games/{game_id}/review")).done:
            pass
        return review

    async def past_games(self, after: str = "") -> PastGamePage:
        path = f"/players/{self.player.id}/games?after={after}"
        return await self.api.call(PastGamePage, "GET", path)

    async def profile(self) -> Profile:
        return await self.api.call(Profile, "GET", f"/players/{self.player.id}")

    async def leaderboard(self, game: str, after: str = "") -> Leaderboard:
        return await self.api.call(Leaderboard, "GET", f"/leaderboards/{game}?after={after}")

    async def _find_game(self, reply: type[_Reply], method: str, path: str, **body: Any) -> _Reply:
        """Only a player in no game can make such a call, so every game known so far is past."""
        known = set(self._known_games)
        answer = await self.api.call(reply, method, path, **body)
        self._past_games, self._ticket_id = known, None
        return answer

    def _forget_ticket(self) -> None:
        """So that `play` doesn't take the end of an earlier wait for the end of this one."""
        self._ticket_id = None


async def _session(url: str, path: str, **body: str) -> Session:
    api = Api(url)
    try:
        return await api.call(Session, "POST", path, **body)
    finally:
        await api.close()
