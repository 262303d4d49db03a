import json
import re

from playwright.async_api import expect

from tests.support.processes import spades
from tests.web.support.browser_player import DESKTOP, TIMEOUT_MS, overbid

BUSY = {"status": 503, "json": {"code": "coach_busy", "message": "The coach is busy."}}


def face_up_cards(player):
    return player.page.locator(".replay-seat .card-face")


async def test_a_replay_steps_by_tap_keeps_its_place_and_leads_back_to_the_result(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots(hand_limit=2, target=1000)
    dealt = await ann.cards()
    await ann.finish_game_by_api()
    await ann.follow("Replay")
    await expect(face_up_cards(ann)).to_have_count(52)
    assert await ann.cards(".replay-seat[data-place=south]") == dealt

    await ann.press("Next trick")
    await ann.sees("The bids are in")
    await ann.page.locator(".replay-table").tap()
    await ann.sees("took trick 1")
    await ann.press("Next card")
    await expect(face_up_cards(ann)).to_have_count(47)
    assert await ann.serious_axe_findings() == []

    await expect(ann.page).to_have_url(re.compile(r"at=1\.9$"))
    await ann.page.go_back()
    await expect(ann.button("Play again")).to_be_visible()
    await ann.page.go_forward()
    await ann.page.reload()
    await expect(face_up_cards(ann)).to_have_count(47)
    await ann.page.get_by_label("Hand", exact=True).select_option("Hand 2")
    await expect(face_up_cards(ann)).to_have_count(52)


async def test_a_draft_is_replayed_by_keyboard(platform, open_browser):
    ann = await open_browser(platform.url, screen=DESKTOP)
    await ann.play_game_by_api("cutthroat", players=2)
    await ann.follow("Replay")
    await ann.sees("The draft begins")
    for _ in range(26):
        await ann.page.keyboard.press("ArrowRight")
    await expect(face_up_cards(ann)).to_have_count(26)
    await expect(ann.page.locator(".replay-pick .card-face")).to_have_count(2)

    await ann.page.keyboard.press("End")
    await expect(ann.page.locator(".replay-caption")).to_contain_text("win")
    await expect(ann.page.locator(".replay-score .side-score")).to_have_count(2)
    await ann.page.keyboard.press("ArrowLeft")
    await ann.sees("took trick 13")
    assert await ann.serious_axe_findings() == []


async def test_a_private_game_opens_only_by_its_link_and_its_record_verifies(
    platform, open_browser
):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    over = await ann.play_game_by_api(private=True)
    await ann.follow("Replay")
    await ann.press("Share, download or verify")
    await ann.sees("to whoever has the link")
    link = await ann.page.get_by_label("Replay link").input_value()

    bo.expect_failed_requests()
    await bo.page.goto(f"/replay/{over.game}")
    await bo.sees("A private game")
    await bo.page.goto(link)
    await bo.press("Share, download or verify")
    async with bo.page.expect_download() as started:
        await bo.press("Download the record")
    download = await started.value
    assert download.suggested_filename == f"spades-{over.game}.json"
    record = await download.path()
    assert json.loads(record.read_text())["proof"]["seed"] == over.proof.seed
    assert (await spades("verify", record))[0] == 0


async def test_a_game_with_no_replay_says_why(platform, open_browser):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    bo.expect_failed_requests()
    await ann.sit_with_bots(turn_seconds=0)
    await bo.page.goto(ann.page.url.replace("/g/", "/replay/"))
    await bo.sees("Still being played")
    await bo.page.goto("/replay/nonsense")
    await bo.sees("No game here")

    no_record = {"code": "no_record", "message": "That game was voided, and has no record."}
    await bo.page.route("**/replay?*", lambda route: route.fulfill(status=404, json=no_record))
    await bo.page.goto("/replay/voided?key=any")
    await bo.sees("called off, and left no record")


async def test_the_coach_finds_a_bid_of_thirteen_and_shows_it_in_the_replay(platform, open_browser):
    ann, bo = await open_browser(platform.url), await open_browser(platform.url)
    over = await ann.play_game_by_api(decide=overbid, hand_limit=3, target=1000, private=False)
    # On a slow machine the coach may say that it is busy, and the page then asks again.
    ann.expect_failed_requests()
    await ann.follow("Coach")
    remark = ann.page.locator(".remark", has_text="You bid 13").first
    await remark.wait_for(timeout=4 * TIMEOUT_MS)
    await expect(remark).to_contain_text(re.compile(r"\d\.\d% win chance, ± \d+\.\d"))
    await expect(remark.locator(".card-row .card-face")).to_have_count(13)
    assert await ann.serious_axe_findings() == []

    await remark.get_by_role("link", name="See it in the replay").click()
    await expect(ann.page.locator(".replay-caption")).to_contain_text("You bid 13 Better:")
    await expect(ann.page.locator(".replay-seat[data-to-act=true]")).to_have_attribute(
        "data-place", "south"
    )
    await ann.page.go_back()
    await expect(remark).to_be_visible()

    async with ann.api_client() as client:
        worst = (await client.review(over.game)).remarks[0]
    await ann.follow(re.compile("as (a puzzle|puzzles)"))
    for action, answer in ((worst.chose, "what you did in the game"), (worst.better, "That's it")):
        choice = f".hand-card[data-card='{action}'], .bids [aria-label='Bid {action}']"
        await ann.touch(ann.page.locator(choice))
        await expect(ann.page.get_by_text(answer).or_(ann.button("anyway"))).to_be_visible()
        if await ann.button("anyway").count():
            await ann.press("anyway")
        await ann.sees(answer)

    await bo.page.goto(f"/coach/{over.game}")
    await bo.sees("Not your game")


async def test_the_coach_shows_progress_is_waited_for_and_may_find_nothing(platform, open_browser):
    ann = await open_browser(platform.url)
    ann.expect_failed_requests()
    await ann.play_game_by_api()
    half = {"seat": 0, "done": False, "hands": 2, "hands_reviewed": 1, "decisions": 20}
    answers = [{"json": half | {"remarks": []}}]
    await ann.page.route(
        "**/review", lambda route: route.fulfill(**(answers.pop() if answers else BUSY))
    )
    await ann.follow("Coach")
    await ann.sees("1 of 2 hands done")
    await ann.sees("keeps asking by itself")

    answers.append({"status": 500, "json": {"code": "broken", "message": "Something broke."}})
    await ann.sees("Something broke.")
    answers.append({"json": half | {"done": True, "hands_reviewed": 2, "remarks": []}})
    await ann.press("Try again")
    await ann.sees("found no clear mistake")
