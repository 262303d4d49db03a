"""The account, wallet and how-to-play pages."""

import re

from playwright.async_api import expect


async def test_a_guest_keeps_their_chips_in_an_account_that_another_device_signs_in_to(
    platform, open_browser
):
    ann = await open_browser(platform.url)
    await ann.press("Claim")
    await ann.has_chips(120_000)
    await ann.page.get_by_role("link", name="Your account").click()
    await ann.page.get_by_label("Username").fill("annabel")
    await ann.page.get_by_label("Password").fill("correct horse")
    await ann.press("Create account")
    await ann.page.get_by_label("I have saved them").check()
    await ann.press("Done")
    await ann.sees("Signed in as annabel")

    tablet = await open_browser(platform.url, "/account")
    tablet.expect_failed_requests()
    await tablet.page.get_by_label("Yes").check()
    await tablet.page.get_by_label("Username").fill(" Annabel")
    await tablet.page.get_by_label("Password").fill("wrong horse")
    await tablet.press("Sign in")
    await expect(tablet.page.locator("form [role=alert]")).to_be_visible()
    await tablet.page.get_by_label("Password").fill("correct horse")
    await tablet.press("Sign in")
    await tablet.has_chips(120_000)

    await ann.press("Sign out")
    await ann.has_chips(100_000)

    await tablet.page.goto("/account")
    await tablet.press("Delete account")
    await tablet.page.get_by_role("dialog").get_by_label("Password").fill("correct horse")
    await tablet.press("Delete for good")
    await tablet.has_chips(100_000)


async def test_gems_unlock_a_felt_and_the_statement_explains_it(one_hand_platform, open_browser):
    ann = await open_browser(one_hand_platform.url, "/wallet")
    await ann.press("Claim")
    await ann.sees(re.compile(r"(Today|Tomorrow) at \d\d:\d\d"))
    await ann.press("Unlock Ocean felt")
    await expect(ann.page.locator("tbody tr")).to_contain_text(["3 gems", "+20,000", "+100,000"])

    await ann.page.get_by_role("link", name="your preferences").click()
    await expect(ann.page.get_by_label("Wine")).to_be_disabled()
    async with ann.page.expect_response("**/me/preferences"):
        await ann.page.get_by_label("Ocean").check()
    await ann.page.goto("/")
    await expect(ann.page.locator(".hero")).to_have_attribute("data-felt", "felt_ocean")


async def test_the_guide_takes_its_sums_and_payouts_from_the_server(platform, open_browser):
    ann = await open_browser(platform.url, "/how-to-play/calculator")
    await ann.page.get_by_label("Your bid").select_option("Nil")
    await ann.page.get_by_label("Your tricks").select_option("2")
    await expect(ann.page.locator(".score-total dd")).to_have_text("−70")

    await ann.page.get_by_role("link", name="Payouts").click()
    await ann.sees("1,700")
    await ann.page.go_back()
    await ann.sees("Try a hand")
