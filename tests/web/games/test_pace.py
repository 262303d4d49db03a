"""Cards that play themselves, taking a move back, and taking a bot's seat."""

from contextlib import AsyncExitStack

from playwright.async_api import expect

from spades_ai import standard
from spades_api.server_frames import GameView
from spades_client import Client
from tests.support.rig import play_until
from tests.support.waiting import until
from tests.web.support.browser_player import PLAYABLE
from tests.web.support.intercepted_requests import hint_with_reason
from tests.web.support.layout_checks import overlaps

A_CHOICE = f".hand:has({PLAYABLE} ~ {PLAYABLE})"
LONGEST_REASON = (
    "Your partner bid nil and has yet to play, so give them your highest diamond to go under."
)


async def test_a_practice_move_is_taken_back_and_a_hint_explains_itself(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.press("Practise")
    await ann.play_until(A_CHOICE)
    hand = await ann.cards()
    await ann.page.route("**/hint", hint_with_reason(LONGEST_REASON))
    await ann.press("Hint")
    card = await ann.page.locator(f"{PLAYABLE}[data-hinted=true]").get_attribute("aria-label")
    await expect(ann.page.locator(".hint-text")).to_have_text(f"Hint: {card}. {LONGEST_REASON}")
    assert await overlaps(ann, ".hint-text, .seat-label, .hand") == []
    await ann.touch(ann.page.locator(PLAYABLE).first)
    await expect(ann.page.locator(".hand-card")).to_have_count(len(hand) - 1)
    await ann.press("Take my move back")
    await expect(ann.page.locator(".hand-card")).to_have_count(len(hand))
    await expect(ann.page.locator(".game-tags")).to_contain_text("take-backs")
    await ann.touch(ann.page.locator(PLAYABLE).last)
    await expect(ann.page.locator(".hand-card")).to_have_count(len(hand) - 1)


async def test_a_card_chosen_ahead_is_played_when_the_turn_comes(platform, open_browser):
    ann = await open_browser(platform.url)
    async with AsyncExitStack() as stack:
        others = [await stack.enter_async_context(await Client.guest(platform.url)) for _ in "abc"]
        async with ann.api_client() as host:
            table = await host.host("pairs", private=True, turn_seconds=60)
            for other in others:
                await other.sit(table.id)
            await host.fill_and_start(table.id)
            await host.connect()
            everyone = [host, *others]
            for player in everyone:
                await player.expect(GameView)
            last = await play_until(
                everyone,
                lambda it: (
                    it is others[-1]
                    and 0 < len(it.game.view.trick) < 3
                    and len(it.game.view.hand) > 1
                ),
            )
            view = host.game.view
            card = next(
                (it for it in view.hand if it.suit is view.trick[0].card.suit), view.hand[0]
            )
        await expect(ann.page.locator(".played-card")).to_have_count(len(view.trick))
        await expect(ann.page.locator(".hand-card")).to_have_count(len(view.hand))
        earlier = ann.moves  # The last card of any earlier hand, which played itself.
        await ann.touch(ann.page.locator(f".hand-card[data-card='{card}']"))
        await ann.sees("Chosen. Tap it again")
        assert ann.moves == earlier
        await last.act(standard.decide(last.game.view))
        assert await until(lambda: ann.moves[len(earlier) :]) == [card]


async def test_a_forced_card_plays_itself_for_a_player_who_wants_that(platform, open_browser):
    ann = await open_browser(platform.url)
    async with ann.api_client() as client:
        await client.api.send("PATCH", "/me/preferences", plays_forced_cards=True)
        await ann.page.reload()
        await ann.sit_with_bots(hand_limit=10, target=1000)
        await client.connect()
        await client.expect(GameView)
        await play_until([client], lambda it: len(it.game.legal) == 1 < len(it.game.view.hand))
        [forced] = client.game.legal
        await until(lambda: forced in ann.moves)


async def test_a_visitor_takes_a_bots_seat_from_the_list_of_games(platform, open_browser):
    ann = await open_browser(platform.url)
    async with await Client.guest(platform.url) as host:
        table = await host.host("pairs", turn_seconds=20)
        game = (await host.fill_and_start(table.id)).game
        await host.expect(GameView)
        await play_until([host], lambda it: it.game.view.tricks)
        await ann.page.goto(f"/watch/{game}")
        await ann.press("Take a bot's seat")
        await ann.sees("You play from the next")
        assert ann.page.url.endswith(game)
        assert await ann.cards() == []
