import pytest

from spades_lobby.accounts.models import StoredPlayer
from spades_lobby.ratings.career_updates import new_career
from spades_lobby.ratings.leaderboards import leaderboard_of
from spades_proto.v2.ratings_pb2 import GetLeaderboardRequest
from spades_runtime.errors import Invalid

pytestmark = pytest.mark.slow


@pytest.fixture
async def board(open_store):
    """Stores the ratings, with `?` after a provisional one, and returns a reader of pages."""
    database = await open_store("lobby")

    async def fill(ratings):
        async with database.transaction() as session:
            for number, word in enumerate(ratings.split()):
                career = new_career(f"{number:024x}", "solo")
                career.rating, career.established = int(word.rstrip("?")), "?" not in word
                player = StoredPlayer(id=career.player_id, name=word, avatar="fox", created_ms=0)
                session.add_all([career, player])

        def read(limit, after="", me=0):
            page = GetLeaderboardRequest(after=after, limit=limit)
            return leaderboard_of(database, "solo", page, f"{me:024x}")

        return read

    return fill


@pytest.mark.parametrize("limit", [1, 2, 3, 8])
async def test_equal_ratings_share_a_rank_wherever_the_pages_part(board, limit):
    read = await board("1500 1700 1900? 1600 1700 1600 1600 -20?")
    pages = [await read(limit)]
    while pages[-1].next:
        pages.append(await read(limit, pages[-1].next))
    leaders = [leader for page in pages for leader in page.leaders]
    assert [(leader.rank, leader.rating) for leader in leaders] == [
        *[(1, 1700)] * 2, *[(3, 1600)] * 3, (6, 1500), (7, 1900), (8, -20),
    ]  # fmt: skip
    assert len({leader.player.id for leader in leaders}) == 8


async def test_a_player_sees_their_own_rank_beyond_the_first_hundred(board):
    read = await board(" ".join(str(1400 + number // 2) for number in range(150)))
    assert (await read(100, me=0)).me.rank == 149
    assert (await read(100, me=999)).me is None


async def test_a_made_up_page_is_refused(board):
    read = await board("1500")
    with pytest.raises(Invalid, match="earlier page"):
        await read(10, after="1_99999999999999999999_x")
