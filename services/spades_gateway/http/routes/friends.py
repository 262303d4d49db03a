"""The caller's friends, blocks and invitations."""

from fastapi import APIRouter

from spades_api.friends import Friends, InvitationKind, Invitations, RecentPlayers
from spades_api.request_bodies.tables import NewInvitation
from spades_gateway.http.dependencies import (
    Caller,
    MatchmakerStub,
    Places,
    PlayerId,
    SocialStub,
    checked_id,
)
from spades_gateway.http.responses import Encoded, as_json
from spades_proto.v2 import social_pb2 as pb
from spades_proto.v2.matchmaker_pb2 import GetPartyRequest
from spades_runtime.errors import NotFound

router = APIRouter(prefix="/me", tags=["friends"])
_Change = pb.ChangeRelationRequest


@router.get("/friends", response_model=Friends)
async def list_friends(social: SocialStub, caller: Caller) -> Encoded:
    return as_json(await social.ListFriends(pb.ListFriendsRequest(player_id=caller.id)))


@router.put("/friends/{player_id}", response_model=Friends)
async def befriend(social: SocialStub, caller: Caller, other: PlayerId) -> Encoded:
    """Sends a request, or accepts this player's."""
    return await _change(social, caller, other, _Change.CHANGE_BEFRIEND)


@router.delete("/friends/{player_id}", response_model=Friends)
async def unfriend(social: SocialStub, caller: Caller, other: PlayerId) -> Encoded:
    """Declines or withdraws a request, or ends a friendship."""
    return await _change(social, caller, other, _Change.CHANGE_UNFRIEND)


@router.put("/blocks/{player_id}", response_model=Friends)
async def block(social: SocialStub, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(social, caller, other, _Change.CHANGE_BLOCK)


@router.delete("/blocks/{player_id}", response_model=Friends)
async def unblock(social: SocialStub, caller: Caller, other: PlayerId) -> Encoded:
    return await _change(social, caller, other, _Change.CHANGE_UNBLOCK)


@router.get("/recent-players", response_model=RecentPlayers)
async def list_recent_players(social: SocialStub, caller: Caller) -> Encoded:
    request = pb.ListRecentPlayersRequest(player_id=caller.id)
    return as_json(await social.ListRecentPlayers(request))


@router.get("/invitations", response_model=Invitations)
async def list_invitations(
    social: SocialStub, matchmaker: MatchmakerStub, caller: Caller
) -> Encoded:
    found = await social.ListInvitations(pb.ListInvitationsRequest(player_id=caller.id))
    # The lobby knows whether a table still waits, but not whether a party does.
    standing = [
        it
        for it in found.invitations
        if it.kind != InvitationKind.PARTY or await _lacks_a_partner(matchmaker, it.code)
    ]
    return as_json(
        pb.ListInvitationsResponse(invitations=standing, friend_requests=found.friend_requests)
    )


@router.post("/invitations", status_code=204)
async def invite(social: SocialStub, places: Places, caller: Caller, body: NewInvitation) -> None:
    """To the caller's table, or to their party if it is waiting for a partner."""
    request = pb.InviteRequest(sender_id=caller.id, recipient_id=checked_id("player", body.player))
    if not (await places.locate(caller.id)).seated:
        ticket = await places.find_ticket(caller.id)
        if ticket and ticket.party and len(ticket.party.players) == 1:
            request.party_code = ticket.party.code
    await social.Invite(request)


@router.delete("/invitations/{player_id}", status_code=204)
async def dismiss_invitation(social: SocialStub, caller: Caller, sender: PlayerId) -> None:
    """The one that this player sent, who is not told."""
    request = pb.DismissInvitationRequest(sender_id=sender, recipient_id=caller.id)
    await social.DismissInvitation(request)


async def _change(
    social: SocialStub, caller: Caller, other_id: str, change: _Change.Change.ValueType
) -> Encoded:
    await social.ChangeRelation(_Change(player_id=caller.id, other_id=other_id, change=change))
    return await list_friends(social, caller)


async def _lacks_a_partner(matchmaker: MatchmakerStub, code: str) -> bool:
    try:
        return len((await matchmaker.GetParty(GetPartyRequest(code=code))).party.players) == 1
    except NotFound:
        return False
