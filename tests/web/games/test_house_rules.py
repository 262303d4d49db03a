"""Hosting, playing and replaying with house rules, on the smallest phone and by keyboard."""

import re

from playwright.async_api import expect

from spades_client import Client
from tests.web.support.browser_player import DESKTOP, PLAYABLE, SMALLEST_PHONE
from tests.web.support.layout_checks import AT_THE_TABLE, overlaps

DEUCE = re.compile(r"2 of \w+ \(trump\)")


async def test_a_host_changes_a_preset_saves_it_and_a_guest_reads_the_differences(
    platform, open_browser
):
    ann = await open_browser(platform.url, "/host", screen=SMALLEST_PHONE)
    await ann.page.get_by_label("Kitchen table").check()
    await ann.unfold("scoring")
    await ann.page.get_by_label("Five").check()
    await ann.sees("Your own rules")
    assert await ann.serious_axe_findings() == []
    await ann.press("Save")
    await ann.page.get_by_label("Name", exact=True).fill("<b>Nana's</b>")
    await ann.press("Save the preset")
    await expect(ann.page.get_by_role("radio", name="<b>Nana's</b>")).to_be_checked()
    await ann.press("Open the table")
    link = await ann.page.get_by_label("Invite link").input_value()

    bo = await open_browser(platform.url, link, screen=SMALLEST_PHONE)
    differences = bo.page.get_by_label("How this table differs").get_by_role("listitem")
    await expect(differences).to_have_count(4)
    await bo.sees("Every five bags cost 50.")

    next_week = await ann.open_tab("/host")
    await expect(next_week.page.get_by_role("radio", name="<b>Nana's</b>")).to_be_checked()
    await next_week.press("Delete <b>Nana's</b>")
    await next_week.page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    await next_week.sees("Your own rules")


async def test_open_tables_are_filtered_by_preset(platform, open_browser):
    ann = await open_browser(platform.url, "/tables")
    await ann.page.get_by_label("Preset").select_option("Kitchen table")
    await ann.sees("No such table is open")
    async with await Client.guest(platform.url) as host:
        kitchen = {"bag_rule": "free", "missed": "short", "nil_helps": True, "lead_spades": True}
        await host.host("pairs", **kitchen)
        await expect(ann.page.locator(".listings h2")).to_have_text("Pairs · Kitchen table")


async def test_a_nil_trades_cards_by_keyboard_unseen_by_a_spectator(platform, open_browser):
    ann, bo = await open_browser(platform.url, screen=DESKTOP), await open_browser(platform.url)
    await ann.sit_with_bots(turn_seconds=0, blind_nil=True, blind_pass=2, board=True)
    await bo.page.goto(ann.page.url.replace("/g/", "/watch/"))
    await bo.sees("Watching")
    await ann.press("Bid blind nil")
    for number in (1, 2):
        await ann.sees(f"Pass card {number} of 2 to your partner")
        await expect(ann.page.locator(PLAYABLE).first).to_be_focused()
        await ann.page.keyboard.press("Enter")
    await expect(ann.page.locator(".hand-card .received")).to_have_count(2)
    await expect(ann.page.get_by_role("log")).to_contain_text(re.compile("You got the .* and the"))
    await expect(bo.page.get_by_role("log")).to_contain_text("passed a card.")
    await expect(bo.page.get_by_role("log")).not_to_contain_text("passed the")

    await ann.press("House rules")
    await ann.sees("a blind nil bidder and their partner trade two cards")
    await ann.press("Close")
    await ann.finish_game_by_api()
    await ann.sees("Deals verified")
    await bo.sees("Verified, as far as you watched")
    await ann.follow("Replay")
    for _ in range(2):
        await ann.press("Next trick")
    await ann.sees(re.compile("passed the"))


async def test_a_hand_that_bids_itself_is_played_with_promoted_deuces(platform, open_browser):
    ann = await open_browser(platform.url, screen=SMALLEST_PHONE)
    await ann.sit_with_bots(turn_seconds=0, trumps="deuces", first_hand_bids_itself=True)
    await ann.sees("No bids this hand")
    assert await overlaps(ann, f"{AT_THE_TABLE}, .prompt") == []
    await ann.finish_game_by_api()
    await ann.sees("Deals verified")
    await ann.page.locator(".result").get_by_role("button", name="Scoresheet").click()
    await ann.sees(re.compile(r"\d+ tricks? × 10"))
    await ann.press("Close")

    await ann.follow("Replay")
    await ann.sees("This hand bids itself")
    await expect(ann.page.get_by_role("img", name=DEUCE)).to_have_count(4)
    for row in await ann.page.locator(".card-row:has(.trump-mark)").all():
        last = row.locator(".card-face").last
        await expect(last).to_have_accessible_name(DEUCE)


async def test_three_players_fit_the_smallest_phone(platform, open_browser):
    ann = await open_browser(platform.url, screen=SMALLEST_PHONE)
    await ann.sit_with_bots("cutthroat", players=3, turn_seconds=0)
    await expect(ann.page.locator(".bids button")).to_have_count(18)
    await expect(ann.page.locator(".hand-card")).to_have_count(17)
    assert await overlaps(ann, AT_THE_TABLE) == []
    assert await ann.serious_axe_findings() == []
    await ann.play_to_the_result()
    await expect(ann.page.locator(".standings li")).to_have_count(3)
    await ann.sees("Deals verified")


async def test_the_calculator_takes_house_rules(platform, open_browser):
    ann = await open_browser(platform.url, "/how-to-play/calculator")
    await ann.page.locator("summary").click()
    await ann.page.get_by_label("Costly").check()
    await expect(ann.page.locator(".score-breakdown")).to_contain_text("1 bag × 10−10")
    await ann.page.get_by_label("First hand bids itself").check()
    await ann.sees("8 tricks × 10")
    await ann.page.get_by_label("For three").check()
    for field in ("Your bid", "Your tricks"):
        await ann.page.get_by_label(field).select_option("17")
    await ann.sees("Made 17 × 10")
