import re

from playwright.async_api import expect

from spades_rules import Phase
from tests.web.support.browser_player import DESKTOP, PLAYABLE, overbid

BIDDING = ".bids"
FOLLOWING_SUIT = ".game-screen:has(.played-card) .hand-card[data-playable=false]"

# Polling could miss what shows for only a second.
WATCH_FOR = """(selector) => new MutationObserver(() => {
    window.wasShown ||= !!document.querySelector(selector);
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""


async def test_solo_with_jokers_is_played_by_mouse_and_its_score_is_spelled_out(
    platform, open_browser
):
    ann = await open_browser(platform.url, screen=DESKTOP)
    await ann.sit_with_bots("solo", mode="jokers")
    await ann.play_to_the_result()
    await expect(ann.page.locator(".standings li")).to_have_count(4)
    await ann.page.locator(".result").get_by_role("button", name="Scoresheet").click()

    sums = ann.page.locator(".score-breakdown")
    await expect(sums).to_have_count(4)
    await expect(sums.first).to_have_text(re.compile(r"(Made|Missed) \d+ × 10.*This hand"))


async def test_a_finished_trick_stays_on_the_table_and_shows_who_took_it(platform, open_browser):
    ann = await open_browser(platform.url, animation="slow")
    await ann.sit_with_bots()
    await ann.play_until(PLAYABLE)
    await ann.page.evaluate(WATCH_FOR, ".trick:has(.played-card:nth-child(4)) [data-wins=true]")
    await ann.touch(ann.page.locator(PLAYABLE).first)
    await expect(ann.page.get_by_role("log")).to_contain_text("took the trick")
    assert await ann.page.evaluate("window.wasShown")


async def test_cutthroat_for_two_is_drafted_and_played_to_the_end(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots("cutthroat", players=2)
    await expect(ann.button("Keep")).to_be_enabled()
    [drawn] = await ann.cards(".draft-deck")
    await ann.press("Discard")

    await expect(ann.page.locator(".draft-discards").get_by_role("img", name=drawn)).to_be_visible()
    [kept] = await ann.cards()
    await expect(
        ann.page.locator(".draft-pick-result").get_by_role("img", name=kept)
    ).to_be_visible()
    assert await ann.serious_axe_findings() == []

    await ann.play_to_the_result()
    await expect(ann.page.locator(".standings li")).to_have_count(2)


async def test_a_hand_is_played_by_keyboard_alone_and_told_to_a_screen_reader(
    platform, open_browser
):
    ann = await open_browser(platform.url, screen=DESKTOP)
    await ann.sit_with_bots(blind_nil=True)
    await ann.play_until(BIDDING, by_keyboard=True)
    spoken, focused = ann.page.get_by_role("log"), ann.page.locator(":focus")
    await expect(spoken).to_contain_text(re.compile("You hold: .* of .*Your turn to bid"))

    suggested = int(await focused.inner_text())
    # Towards the middle, since a bid that takes the team past thirteen would be questioned.
    key, bid = ("ArrowLeft", suggested - 1) if suggested > 2 else ("ArrowRight", suggested + 1)
    await ann.page.keyboard.press(key)
    await ann.page.keyboard.press("Space")
    await expect(spoken).to_contain_text(f"You bid {bid}.")

    await ann.play_to_the_result(by_keyboard=True)
    await expect(spoken).to_contain_text(re.compile("took the trick.*The score: Us"))


async def test_blind_nil_is_bid_before_any_card_shows(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots(blind_nil=True)
    await expect(ann.page.get_by_role("img", name="Your cards, face down")).to_be_visible()
    assert await ann.cards() == []
    await ann.press("Bid blind nil")
    await expect(ann.page.locator(".seat[data-place=south]")).to_contain_text("0 / Blind")


async def test_an_unlikely_bid_is_questioned_and_only_legal_ones_are_offered(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots("solo", nil=False)
    await expect(ann.page.locator(".bids button")).to_have_text([str(n) for n in range(1, 14)])
    await ann.press("Bid 13")
    await ann.sees(re.compile("Your hand (looks good for about|may well take no trick)"))
    await ann.press("Bid 13 anyway")
    await expect(ann.page.locator(".seat[data-place=south]")).to_contain_text("0 / 13")


async def test_each_of_thirteen_cards_has_room_for_a_finger_on_the_smallest_screen(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots()
    await ann.play_until(PLAYABLE)
    await expect(ann.page.locator(".hand-card:focus-visible")).to_have_count(0)
    areas = await ann.page.evaluate("""() => {
        const areas = {};
        for (let x = 0; x < innerWidth; x += 2) for (let y = 460; y < innerHeight; y += 2) {
            const card = document.elementFromPoint(x, y)?.closest(".hand-card")?.dataset.card;
            if (card) areas[card] = (areas[card] ?? 0) + 4;
        }
        return Object.values(areas);
    }""")
    assert len(areas) == 13
    assert min(areas) >= 40 * 40


async def test_a_card_that_may_not_be_played_says_why_and_stays(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots(hand_limit=3)
    await ann.play_until(FOLLOWING_SUIT)
    held = await ann.cards()
    refused = ann.page.locator(FOLLOWING_SUIT).last
    await ann.touch(refused, force=True)
    await ann.sees(re.compile(r"You hold \w+, so you must play one"))
    assert await ann.cards() == held


async def test_the_settings_sheet_changes_play_at_once_and_takes_a_report(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots()
    await ann.play_until(PLAYABLE)
    await ann.press("Settings")
    await ann.page.get_by_label("Two taps to play").check()
    await ann.page.get_by_label("Report a problem").check()
    await ann.page.get_by_label("What happened?").fill("The fox winked at me.")
    await ann.press("Send report")
    await ann.sees("Your report has been saved")
    await ann.press("Close")

    card = ann.page.locator(PLAYABLE).first
    await ann.touch(card)
    await expect(card).to_have_attribute("aria-pressed", "true")
    assert len(await ann.cards()) == 13
    await ann.touch(card)
    await expect(ann.page.locator(".hand-card")).to_have_count(12)

    await ann.press("Last trick")
    await expect(ann.page.locator(".last-trick .card-face")).to_have_count(4)


async def test_practice_has_hints_and_can_be_paused(platform, open_browser):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots()
    await expect(ann.page.locator(BIDDING)).to_be_visible()
    await ann.press("Hint")
    await expect(ann.page.locator(".bids [data-hinted=true]")).to_have_count(1)
    await ann.press("Pause")
    await expect(ann.page.locator(BIDDING)).to_be_hidden()
    await expect(ann.page.locator(".prompt")).to_be_hidden()
    await ann.sees("It won't go on by itself")
    await ann.press("Resume")
    await expect(ann.page.locator(BIDDING)).to_be_visible()


async def test_two_players_hold_no_cards_while_they_are_asked_about_blind_nil(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    await ann.sit_with_bots("cutthroat", players=2, hand_limit=20, target=1000)
    async with ann.api_client() as client:
        await client.connect()
        # One bid of 13 may not leave her 100 behind: the bot can be set, or pay for its bags.
        while not (client.is_to_act and client.game.view.phase is Phase.BLIND):
            if client.is_to_act:
                await client.act(overbid(client.game.view))
            await client.next_frame()
    await ann.sees("Go blind nil?")
    await expect(ann.page.locator(".card-back")).to_have_count(0)
