import re

from playwright.async_api import expect

from scripts.lesson_scripts import LESSONS, Ask
from spades_api.setup import NO_CLOCK
from spades_rules import Card
from tests.support.waiting import until
from tests.web.support.browser_player import PLAYABLE, SMALLEST_PHONE


async def play_card(player, card, **options):
    await player.touch(player.page.locator(f".hand-card[data-card='{card}']"), **options)


async def follow_lesson(player, lesson):
    await player.sees(lesson.opening)
    await player.press("Start")
    for ask in (move for move in lesson.moves if isinstance(move, Ask)):
        await player.sees(ask.tip)
        if ask.action in Card.__members__.values():
            await play_card(player, ask.action)
        else:
            await player.button(re.compile(f"^(Bid )?{ask.action}$", re.IGNORECASE)).tap()
    await player.sees(lesson.closing)


async def test_a_newcomer_is_asked_once_and_learns_up_to_a_free_game(platform, open_browser):
    ann = await open_browser(platform.url, screen=SMALLEST_PHONE)
    await ann.sees("Do you know Spades?")
    await ann.follow("No, teach me")
    for lesson in LESSONS:
        await follow_lesson(ann, lesson)
        await ann.press("Play a free game" if lesson is LESSONS[-1] else "Next lesson")
    await expect(ann.page.locator(".game-bar")).to_be_visible()
    async with ann.api_client() as client:
        await client.connect()
        setup = (await until(lambda: client.game)).setup
        assert (setup.terms.entry, setup.bot_level, setup.turn_seconds) == (0, "easy", NO_CLOCK)
    await ann.page.goto("/how-to-play")
    await ann.page.locator(".return-banner").wait_for()  # A welcome in the lobby opens the game.
    await ann.page.locator("a[href='/']").first.click()
    await ann.sees("Your seat is waiting")


async def test_a_card_that_breaks_a_rule_or_misses_the_point_is_explained(platform, open_browser):
    ann = await open_browser(platform.url, "/")
    await ann.page.goto("/learn/1")
    await ann.press("Start")
    await expect(ann.page.locator(PLAYABLE)).to_have_count(2)
    assert await ann.serious_axe_findings() == []
    await play_card(ann, "AC", force=True)
    await ann.sees("You hold hearts, so you must play one.")
    await play_card(ann, "4H")
    await ann.sees("Your king beats it.")
    assert len(await ann.cards()) == 3


async def test_a_lesson_answers_a_wild_bid_itself_with_no_warning(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.page.goto("/learn/5")
    await ann.press("Start")
    await ann.press("Bid 4")
    await ann.sees("None of these cards is likely to take a trick.")
    await ann.press("Bid nil")
    await ann.sees("Both your hearts lose to the ace.")


async def test_the_lessons_go_on_from_where_they_were_left(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.follow("No, teach me")
    await ann.press("Lesson 4")
    await ann.sees("4 of 6")
    await ann.page.goto("/learn")
    await ann.sees("4 of 6")
