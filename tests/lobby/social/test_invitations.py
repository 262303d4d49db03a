from spades_api.server_frames import FriendsChanged
from tests.lobby.social.test_friends import befriended
from tests.support.rig import play_out, refused

MINUTE = 60


async def paths(player):
    return [it.invite_path for it in (await player.social.invitations()).invitations]


async def test_an_invitation_arrives_at_once_and_lasts_while_its_sender_waits(twin_rig):
    ann, bo = await twin_rig.guests(2)
    await befriended(ann, bo)
    with refused("no_table", 409):
        await ann.social.invite(bo.player.id)
    table = await ann.host("pairs", private=True)
    await bo.disconnect()
    await bo.connect()
    await ann.social.invite(bo.player.id)
    await bo.expect(FriendsChanged)
    [invitation] = (await bo.social.invitations()).invitations
    assert (invitation.sender, invitation.kind, invitation.code) == (ann.player, "table", table.id)
    assert await paths(ann) == []
    await ann.fill_and_start(table.id)
    assert await paths(bo) == []


async def test_an_invitation_ends_when_dismissed_with_its_party_or_in_ten_minutes(rig):
    ann, bo = await rig.guests(2)
    await befriended(ann, bo)
    party = (await ann.queue("pairs-6k", with_friend=True)).party
    await ann.social.invite(bo.player.id)
    assert await paths(bo) == [party.invite_path]
    await bo.social.dismiss_invitation(ann.player.id)
    assert await paths(bo) == []
    await ann.social.invite(bo.player.id)
    await ann.api.send("DELETE", "/tickets/current")
    assert await paths(bo) == []
    table = await ann.host("pairs")
    await ann.social.invite(bo.player.id)
    assert await paths(bo) == [table.invite_path]
    rig.clock.skip(10 * MINUTE)
    assert await paths(bo) == []


async def test_a_stranger_cannot_invite_but_someone_just_played_can_three_times(rig):
    ann, bo, stranger = await rig.guests(3)
    await stranger.host("pairs")
    await stranger.social.befriend(bo.player.id)
    with refused("not_friends", 403):
        await stranger.social.invite(bo.player.id)
    await rig.hosted_game([ann, bo], hand_limit=1)
    await play_out(ann, bo)
    table = await ann.host("pairs")
    for _ in range(3):
        await ann.social.invite(bo.player.id)
    assert await paths(bo) == [table.invite_path]
    with refused("too_many_invitations", 429):
        await ann.social.invite(bo.player.id)
    rig.clock.skip(24 * 60 * MINUTE)
    with refused("not_friends", 403):
        await ann.social.invite(bo.player.id)


async def test_a_block_withdraws_an_invitation_and_no_third_player_can_get_round_it(rig):
    ann, bo, cy = await rig.guests(3)
    for player in (ann, cy):
        await befriended(player, bo)
    await cy.sit((await ann.host("pairs")).id)
    await ann.social.invite(bo.player.id)
    await ann.social.block(bo.player.id)
    for sender in (ann, cy):
        with refused("blocked", 403):
            await sender.social.invite(bo.player.id)
    assert await paths(bo) == []
