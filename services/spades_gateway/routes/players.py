from fastapi import APIRouter

from spades_api import bodies
from spades_api.players import Me, Player, Session
from spades_gateway.permissions import check_unlocked
from spades_gateway.routes.inputs import Address, Caller, PlayerId, WithBackends, id_of
from spades_gateway.routes.replies import Encoded
from spades_proto.v1 import players_pb2 as pb
from spades_runtime.documents import from_message

router = APIRouter(tags=["players"])


@router.post("/guests")
async def create_guest(backends: WithBackends, address: Address) -> Session:
    """A new player, who can play at once."""
    guest = await backends.players.CreateGuest(pb.CreateGuestRequest(address=address))
    return Session(guest.token, from_message(guest.player, Player))


@router.post("/sessions")
async def sign_in(backends: WithBackends, address: Address, body: bodies.Credentials) -> Session:
    session = await backends.players.SignIn(pb.SignInRequest(address=address, **body.model_dump()))
    return Session(session.token, from_message(session.player, Player))


@router.delete("/sessions/current", status_code=204)
async def sign_out(backends: WithBackends, caller: Caller) -> None:
    """Also closes this session's sockets."""
    await backends.players.SignOut(pb.SignOutRequest(session_id=caller.session_id))


@router.get("/me", response_model=Me)
async def get_me(backends: WithBackends, caller: Caller) -> Encoded:
    return Encoded((await backends.players.GetMe(pb.GetMeRequest(player_id=caller.id))).me_json)


@router.patch("/me", response_model=Me)
async def change_me(backends: WithBackends, caller: Caller, body: bodies.ProfileChange) -> Encoded:
    return await _change(backends, pb.ChangeMeRequest(player_id=caller.id, **body.model_dump()))


@router.delete("/me", status_code=204)
async def delete_player(
    backends: WithBackends,
    caller: Caller,
    address: Address,
    body: bodies.AccountDeletion | None = None,
) -> None:
    password = (body and body.password) or ""
    await backends.players.DeletePlayer(
        pb.DeletePlayerRequest(player_id=caller.id, password=password, address=address)
    )


@router.patch("/me/preferences", response_model=Me)
async def change_preferences(
    backends: WithBackends, caller: Caller, body: bodies.PreferencesChange
) -> Encoded:
    await check_unlocked(backends, caller.id, body.card_back, body.felt)
    changes = body.model_dump_json(exclude_none=True)
    return await _change(
        backends, pb.ChangeMeRequest(player_id=caller.id, preferences_json=changes)
    )


@router.put("/me/mutes/{player_id}", response_model=Me)
async def mute(backends: WithBackends, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(backends, pb.ChangeMeRequest(player_id=caller.id, mute_player_id=other))


@router.delete("/me/mutes/{player_id}", response_model=Me)
async def unmute(backends: WithBackends, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(backends, pb.ChangeMeRequest(player_id=caller.id, unmute_player_id=other))


@router.post("/me/account", response_model=Me)
async def add_account(
    backends: WithBackends, caller: Caller, address: Address, body: bodies.Credentials
) -> Encoded:
    """Gives a guest a username and password. They keep everything."""
    request = pb.AddAccountRequest(player_id=caller.id, address=address, **body.model_dump())
    return Encoded((await backends.players.AddAccount(request)).me_json)


@router.put("/me/password", status_code=204)
async def change_password(
    backends: WithBackends, caller: Caller, address: Address, body: bodies.PasswordChange
) -> None:
    """Ends the player's other sessions."""
    await backends.players.ChangePassword(
        pb.ChangePasswordRequest(
            player_id=caller.id, session_id=caller.session_id, address=address, **body.model_dump()
        )
    )


@router.post("/reports", status_code=204)
async def create_report(backends: WithBackends, caller: Caller, body: bodies.NewReport) -> None:
    await backends.players.Report(
        pb.ReportRequest(
            player_id=caller.id,
            category=body.category,
            note=body.note,
            game_id=body.game and id_of("game", body.game),
            turn=body.turn,
            about_player_id=body.about_player and id_of("player", body.about_player),
        )
    )


async def _change(backends: WithBackends, request: pb.ChangeMeRequest) -> Encoded:
    return Encoded((await backends.players.ChangeMe(request)).me_json)
