"""Past games, profiles and leaderboards."""

from spades_api.game_lists import PastGamePage
from spades_proto.subjects import LOBBY_RESULTS
from spades_proto.v2.bus_pb2 import GameResult
from spades_proto.v2.engine_pb2 import VoidGameRequest
from spades_rules import replay, stats_of
from tests.support.rig import play_out, refused
from tests.support.waiting import until


async def career_of(player, game="cutthroat"):
    return next(each for each in (await player.profile()).careers if each.game == game)


async def test_a_forfeit_is_a_loss_and_a_result_that_arrives_thrice_counts_once(twin_rig):
    leaver, stayer = await twin_rig.guests(2)
    twin_rig.bus.copies = lambda subject, data: 3 if subject == LOBBY_RESULTS else 1
    game_id = (await twin_rig.quick_game([leaver, stayer])).game
    assert (await stayer.profile()).playing == game_id
    await leaver.forfeit(game_id)
    await play_out(stayer)

    [lost], [won] = [(await each.past_games()).games for each in (leaver, stayer)]
    assert (lost.ending, lost.payout, lost.rating_change) == ("forfeited", 0, -105)
    assert (won.ending, won.payout, won.rating_change) == ("won", 9000, 100)
    career, game = await career_of(stayer), replay(await stayer.record(game_id))
    assert (career.games, career.wins, career.rating, career.provisional) == (1, 1, 1600, True)
    assert [(point.game, point.rating) for point in career.ratings] == [(game_id, 1600)]
    assert (career.feats, won.scores) == (
        stats_of(game.rules, game.results, won.seat),
        game.standing.scores,
    )
    assert (await career_of(stayer, "pairs")).rating is (await stayer.profile()).playing is None

    assert (await career_of(leaver)).feats.hands == 0

    leaders = (await leaver.leaderboard("cutthroat")).leaders
    assert [(it.rank, it.player) for it in leaders] == [(1, stayer.player), (2, leaver.player)]
    assert (await leaver.leaderboard("cutthroat")).me == leaders[1]
    assert (await leaver.leaderboard("solo")).leaders == ()


async def ratings_kept_for(rig, player):
    kept = """SELECT rating FROM careers WHERE player_id = :id
        UNION ALL SELECT rating FROM participations
        WHERE player_id = :id AND coalesce(rating, rating_change) IS NOT NULL"""
    return await rig.sql("lobby", kept, id=player.player.id)


async def test_established_ratings_rank_first_and_banned_or_deleted_players_not_at_all(rig):
    players = await rig.guests(4)
    for pair in (players[:2], players[2:]):
        game_id = (await rig.quick_game(pair)).game
        for player in pair:
            await player.forfeit(game_id)
    for player in players:
        await until(
            lambda player=player: rig.sql(
                "lobby", "SELECT 1 FROM careers WHERE player_id = :id", id=player.player.id
            )
        )
    newcomer, veteran, banned, deleted = players
    demotion = "UPDATE careers SET established = true, rating = 900 WHERE player_id = :id"
    await rig.sql("lobby", demotion, id=veteran.player.id)
    await rig.sql("lobby", "UPDATE players SET banned = true WHERE id = :id", id=banned.player.id)
    assert await ratings_kept_for(rig, deleted)
    await deleted.api.send("DELETE", "/me")
    assert await ratings_kept_for(rig, deleted) == []
    leaders = (await newcomer.leaderboard("cutthroat")).leaders
    assert [leader.player for leader in leaders] == [veteran.player, newcomer.player]
    for page in ("", "/games"):
        with refused("no_such_player", 404):
            await newcomer.api.send("GET", f"/players/{deleted.player.id}{page}")


async def test_a_player_deleted_between_a_forfeit_and_the_games_end_gets_no_career(twin_rig):
    leaver, stayer = await twin_rig.guests(2)
    await leaver.forfeit((await twin_rig.quick_game([leaver, stayer])).game)
    await leaver.api.send("DELETE", "/me")
    await play_out(stayer)
    assert (await career_of(stayer)).rating == 1600
    assert await ratings_kept_for(twin_rig, leaver) == []


async def test_a_game_whose_only_human_has_been_deleted_is_still_closed(rig):
    player = await rig.guest()
    game_id = (await rig.hosted_game([player])).game
    is_held_up = True

    def holds_up(subject, data):
        return is_held_up and subject == LOBBY_RESULTS and GameResult.FromString(data).outcome_json

    rig.bus.copies = lambda subject, data: 0 if holds_up(subject, data) else 1
    await player.forfeit(game_id)
    await player.api.send("DELETE", "/me")
    is_held_up = False
    ended = "SELECT 1 FROM starts WHERE game_id = :id AND state = 'ended'"
    assert await until(lambda: rig.sql("lobby", ended, id=game_id))


async def test_hosted_games_are_counted_but_not_rated_and_void_ones_neither(rig):
    player = await rig.guest()
    await rig.hosted_game([player], "solo", hand_limit=1)
    await play_out(player)
    await rig.stubs.engine.VoidGame(
        VoidGameRequest(game_id=(await rig.quick_game([player, await rig.guest()])).game)
    )
    solo, cutthroat = await career_of(player, "solo"), await career_of(player)
    assert (solo.games, solo.feats.hands, solo.rating, cutthroat.games) == (1, 1, None, 0)
    assert (await player.past_games()).games[0].ending == "void"


async def test_past_games_come_in_pages_and_private_ones_only_to_their_player(rig):
    player, stranger = await rig.guests(2)
    ids = []
    for private in (False, True, False):
        ids.insert(0, (await rig.hosted_game([player], private=private)).game)
        await rig.stubs.engine.VoidGame(VoidGameRequest(game_id=ids[0]))
    path = f"/players/{player.player.id}/games?limit=2"
    first = await player.api.call(PastGamePage, "GET", path)
    second = await player.api.call(PastGamePage, "GET", f"{path}&after={first.next}")
    assert ([game.id for game in first.games + second.games], second.next) == (ids, None)
    seen = await stranger.api.call(PastGamePage, "GET", path)
    assert [game.id for game in seen.games] == [ids[0], ids[2]]
