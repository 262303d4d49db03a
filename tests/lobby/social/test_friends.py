import asyncio

from spades_api.client_frames import FollowFriends
from spades_api.friends import Friend, FriendPlace, FriendStatus
from spades_api.server_frames import FriendsChanged, FriendsMoved
from spades_lobby.social import relations
from tests.support.rig import play_out, refused
from tests.support.waiting import until


async def befriended(one, other):
    await one.social.befriend(other.player.id)
    await other.social.befriend(one.player.id)


async def only_friend(player):
    [friend] = (await player.social.friends()).friends
    return friend


async def test_a_request_reaches_the_other_gateway_and_accepting_it_makes_two_friends(twin_rig):
    ann, bo = await twin_rig.guests(2)
    for _ in range(2):
        asked = await ann.social.befriend(bo.player.id)
    assert (asked.sent, asked.friends) == ((bo.player,), ())
    await bo.expect(FriendsChanged)
    assert (await bo.social.friends()).received == (ann.player,)
    assert (await bo.social.invitations()).friend_requests == 1

    accepted = await bo.social.befriend(ann.player.id)
    assert accepted.friends == (Friend(ann.player, FriendStatus.ONLINE),)
    assert accepted.received == accepted.sent == ()
    assert (await bo.social.invitations()).friend_requests == 0
    assert (await only_friend(ann)).player == bo.player

    await bo.social.unfriend(ann.player.id)
    after = await ann.social.friends()
    assert after.friends == after.sent == after.received == ()


async def test_no_request_slips_past_a_block_that_is_being_made(twin_rig):
    ann, *pests = await twin_rig.guests(11)
    for pest in pests:
        both = ann.social.block(pest.player.id), pest.social.befriend(ann.player.id)
        await asyncio.gather(*both, return_exceptions=True)
    assert len((await ann.social.friends()).blocked) == len(pests)
    assert [(await pest.social.friends()).sent for pest in pests] == [()] * len(pests)


async def test_the_list_says_where_a_friend_is_but_gives_no_private_table_away(twin_rig):
    ann, bo = await twin_rig.guests(2)
    await befriended(ann, bo)
    for private in (False, True):
        table = await bo.host("pairs", private=private, hand_limit=1)
        code = None if private else table.id
        assert await only_friend(ann) == Friend(bo.player, FriendStatus.AT_TABLE, table=code)
        await bo.fill_and_start(table.id)
        await until(lambda: bo.game)
        game = None if private else bo.game.id
        assert await only_friend(ann) == Friend(bo.player, FriendStatus.PLAYING, game=game)
        await bo.forfeit(bo.game.id)
        await until(lambda: not bo.game)
    await bo.disconnect()

    async def is_offline():
        return (await only_friend(ann)).status is FriendStatus.OFFLINE

    await until(is_offline)


async def test_a_friend_who_appears_offline_does_so_even_in_a_game(rig):
    ann, bo = await rig.guests(2)
    await befriended(ann, bo)
    await bo.api.send("PATCH", "/me/preferences", appears_offline=True)
    assert await only_friend(ann) == Friend(bo.player, FriendStatus.OFFLINE)
    await rig.hosted_game([bo])
    assert await only_friend(ann) == Friend(bo.player, FriendStatus.OFFLINE)


async def test_only_another_real_player_can_be_asked(rig):
    ann, gone = await rig.guests(2)
    await befriended(ann, gone)
    await gone.api.send("DELETE", "/me")
    assert (await ann.social.friends()).friends == ()
    with refused("bad_request", 422):
        await ann.social.befriend(ann.player.id)
    for nobody in (gone.player.id, "nonsense"):
        with refused("no_such_player", 404):
            await ann.social.befriend(nobody)


async def test_a_declined_player_can_ask_only_three_times_a_day(rig):
    pest, ann = await rig.guests(2)
    for _ in range(3):
        await pest.social.befriend(ann.player.id)
        await ann.social.unfriend(pest.player.id)
    with refused("too_many_requests", 429):
        await pest.social.befriend(ann.player.id)
    await befriended(ann, pest)
    assert (await only_friend(ann)).player == pest.player


async def test_requests_and_friends_are_limited(rig, monkeypatch):
    monkeypatch.setattr(relations, "REQUESTS_AN_HOUR", 1)
    monkeypatch.setattr(relations, "MAX_FRIENDS", 2)
    ann, *others = await rig.guests(4)
    await ann.social.befriend(others[0].player.id)
    with refused("too_many_requests", 429):
        await ann.social.befriend(others[1].player.id)
    await befriended(others[1], ann)
    with refused("too_many_friends", 409):
        await befriended(others[2], ann)


async def test_recent_players_are_the_people_in_ones_last_games(twin_rig):
    ann, bo, cy = await twin_rig.guests(3)
    for other in (bo, cy):
        await twin_rig.hosted_game([ann, other], hand_limit=1)
        await play_out(ann, other)
        twin_rig.clock.skip(1)

    async def recent(player):
        return [it.player for it in (await player.social.recent_players()).players]

    assert await recent(ann) == [cy.player, bo.player]
    assert await recent(bo) == [ann.player]
    await ann.social.block(cy.player.id)
    assert await recent(ann) == [bo.player]


async def test_a_socket_that_follows_its_friends_hears_each_move_until_it_is_blocked(twin_rig):
    ann, bo, cy = await twin_rig.guests(3)
    for other in (bo, cy):
        await befriended(ann, other)
    await ann.send(FollowFriends(on=True))
    heard = {}

    async def hears(player, *place):
        while heard.get(player.player.id) != FriendPlace(player.player.id, *place):
            heard.update({it.player: it for it in (await ann.expect(FriendsMoved)).places})

    await hears(bo, FriendStatus.ONLINE)
    await hears(bo, FriendStatus.AT_TABLE, (await bo.host("pairs")).id)
    await bo.social.block(ann.player.id)
    await bo.disconnect()
    await cy.disconnect()
    await hears(cy, FriendStatus.OFFLINE)
    assert heard[bo.player.id].status is FriendStatus.AT_TABLE
