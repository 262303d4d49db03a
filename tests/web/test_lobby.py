import gzip
import re

from playwright.async_api import expect


async def test_a_guest_keeps_their_chips_in_an_account_that_another_device_signs_in_to(
    club, arrive
):
    ann = await arrive(club.url)
    await ann.press("Claim")
    await ann.has_chips(120_000)
    await ann.page.get_by_role("link", name="Your account").click()
    await ann.page.get_by_label("Username").fill("annabel")
    await ann.page.get_by_label("Password").fill("correct horse")
    await ann.press("Create account")
    await ann.page.get_by_label("I have saved them").check()
    await ann.press("Done")
    await ann.sees("Signed in as annabel")

    tablet = await arrive(club.url, "/account")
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


async def test_gems_unlock_a_felt_and_the_statement_explains_it(quiet_club, arrive):
    ann = await arrive(quiet_club.url, "/wallet")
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


async def test_the_guide_takes_its_sums_and_payouts_from_the_server(club, arrive):
    ann = await arrive(club.url, "/how-to-play/calculator")
    await ann.page.get_by_label("Your bid").select_option("Nil")
    await ann.page.get_by_label("Your tricks").select_option("2")
    await expect(ann.page.locator(".sum-total dd")).to_have_text("−70")

    await ann.page.get_by_role("link", name="Payouts").click()
    await ann.sees("19,000,000")
    await ann.page.go_back()
    await ann.sees("Try a hand")


async def test_a_failed_load_says_so_and_can_be_tried_again(club, arrive):
    ann = await arrive(club.url)
    ann.expect_failed_requests()
    await ann.page.route("**/wallet/statement*", lambda route: route.abort())
    await ann.page.get_by_role("link", name="Wallet").click()
    await ann.sees("The server can't be reached")
    await ann.page.unroute("**/wallet/statement*")
    await ann.press("Try again")
    await ann.sees("+100,000")

    await ann.page.goto("/t/NOSUCH")
    await ann.sees("No table here")


async def test_the_first_load_is_small_and_all_from_one_origin(club, arrive):
    ann = await arrive(club.url)
    urls = []
    ann.page.on("request", lambda request: urls.append(request.url))
    await ann.page.reload()
    await expect(ann.button("Play now")).to_be_visible()

    assert all(url.startswith(club.url) for url in urls)
    files = [await ann.page.request.get(url) for url in set(urls) if "/api/" not in url]
    sizes = [len(gzip.compress(await file.body())) for file in files]
    assert 20_000 < sum(sizes) < 150_000
