import re

import pytest
from playwright.async_api import expect

from tests.web.support.browser_player import LAN_HOST, PLAYABLE

ZEROS = "0" * 32


def deal_check(player):
    return player.page.locator(".deal-check")


async def test_the_opening_shows_the_table_and_its_randomness_is_in_the_proof(
    slow_platform, open_browser
):
    ann = await open_browser(slow_platform.url)
    await ann.press("Practise")
    await ann.sees("Adding your randomness")
    await expect(ann.page.locator(".opening-seat")).to_have_count(4)

    await expect(ann.page.locator(".hand-card")).to_have_count(13)
    async with ann.api_client() as client:
        game = ann.page.url.rpartition("/")[2]
        await client.forfeit(game)
        kept = await ann.page.evaluate(f"localStorage['spades.seen.{game}']")
        await expect(ann.button("Play now")).to_be_visible()
        assert f'["sent","{(await client.record(game)).proof.contributions[0]}"]' in kept


async def test_every_hand_is_verified_on_plain_http_and_across_a_reload(
    slow_platform, open_browser
):
    ann = await open_browser(f"http://{LAN_HOST}:{slow_platform.port}")
    assert await ann.page.evaluate("crypto.subtle") is None
    await ann.sit_with_bots(mode="jokers")
    await ann.play_until(PLAYABLE)
    await ann.page.reload()
    await ann.finish_game_by_api()

    await ann.page.reload()
    await ann.press("Deals verified")
    await ann.sees("the 52 cards that it saw, in 1 of 1 hand")
    assert await ann.serious_axe_findings() == []
    await ann.follow("what it doesn't prove")
    await ann.sees("The server knows every card")


async def test_the_drafts_of_several_hands_are_checked(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.play_game_by_api("cutthroat", players=2, hand_limit=3, target=1000)
    await deal_check(ann).click()
    # In each hand, the 26 cards that Ann drew and the 13 that the bot played.
    await ann.sees("the 117 cards that it saw, in 3 of 3 hands")


def another_commitment(frame):
    return frame | {"commitment": ZEROS * 2} if frame["type"] == "opening" else frame


def another_card(frame):
    if frame["type"] == "view" and frame["view"]["hand"]:
        hand = frame["view"]["hand"]
        hand[0] = next(rank + "C" for rank in "23456789TJQKA" if rank + "C" not in hand)
    return frame


@pytest.mark.parametrize(
    ("tamper", "fault"),
    [
        (another_commitment, "not the one that the server committed to"),
        (another_card, re.compile("In hand 1, the seed puts the .* of clubs elsewhere")),
    ],
)
async def test_tampering_in_transit_fails_the_check(platform, open_browser, tamper, fault):
    ann = await open_browser(platform.url)
    await ann.rewrite_frames(tamper)
    await ann.play_game_by_api()
    await ann.press("Deal check failed")
    await ann.sees(fault)


async def test_a_browser_that_missed_the_opening_says_so(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.rewrite_frames(lambda frame: None if frame["type"] == "opening" else frame)
    await ann.play_game_by_api()
    await expect(deal_check(ann)).to_have_text("Verified, but this browser joined late")

    await ann.page.evaluate(
        "for (const key in localStorage) if (key.includes('.seen')) delete localStorage[key]"
    )
    await ann.page.reload()
    await expect(deal_check(ann)).to_have_text("Not witnessed by this browser")


async def test_randomness_that_was_left_out_is_pointed_out(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.page.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            if (!text.includes('"contribute"')) send.call(this, text);
        };
    }""")
    await ann.play_game_by_api()
    await expect(deal_check(ann)).to_have_text("Verified, without your randomness")
