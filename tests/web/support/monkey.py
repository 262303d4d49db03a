"""A player who means every move, and misbehaves in every other way."""

import random
from collections import Counter

from playwright.async_api import expect

from tests.web.support.browser_player import CARD_CORNER, PLAYABLE

CHOICES = f"{PLAYABLE}, .bids button, .draft-offer :enabled, [aria-label='Blind nil'] button"
# Any of these is a way on: a move, the result, or a link or button that leads back to them.
WAYS_ON = f"""{CHOICES}, .result [data-first], .hand-summary button, dialog [aria-label=Close],
    a.return-banner, .status-panel button, .way-back, .hero"""
ACTION_OF = """it => it.dataset.card ?? it.ariaLabel?.replace("Bid ", "")
    ?? { Kee: "keep", Dis: "discard", Bid: "blind", See: "look" }[it.innerText.slice(0, 3)]"""
SHEETS = {
    "Table talk": "dialog :is(.phrases, .faces) :enabled",
    "Leave the game": "dialog form [type=button]",
    "Settings": "dialog [aria-label=Close]",
    "Scoresheet.": "dialog [aria-label=Close]",
}


class Monkey:
    def __init__(self, player, proxy, seed):
        self.player, self.tabs = player, [player]
        self._proxy, self._random = proxy, random.Random(seed)
        self.chosen, self.pranks_played = [], Counter()
        self._pranks, self._moves_until_a_prank = [], 0

    @property
    def page(self):
        return self.player.page

    async def double_tap(self, target, **options):
        await target.tap(**options)
        await self.page.wait_for_timeout(self._random.choice([0, 60, 180]))
        await self.player.tap_again()

    async def play_to_the_result(self):
        while True:
            await self._find_the_table()
            if await self.page.locator(".result").count():
                return
            if self._moves_until_a_prank == 0:
                # Often enough that two hands have room for every prank.
                self._moves_until_a_prank = self._random.choice([1, 3, 3])
                await self._play_a_prank()
            else:
                self._moves_until_a_prank -= 1
                await self._make_a_move()

    async def _find_the_table(self):
        """With only what the page offers. A page that offers nothing is a dead end."""
        while True:
            await expect(self.page.locator(WAYS_ON).first).to_be_visible()
            if await self.page.locator(f"{CHOICES}, .result").count():
                return
            if await self.page.locator(".hero").count():
                await expect(self.page.locator(f"a.return-banner, {CHOICES}").first).to_be_visible()
            # Each of these may go by itself at any moment, so none is waited for.
            ways_back = self.page.locator("a.return-banner, .hand-summary button")
            await ways_back.evaluate_all("all => all[0]?.click()")

    async def _make_a_move(self):
        choice = self._random.choice(await self.page.locator(CHOICES).all())
        action = await choice.evaluate(ACTION_OF)
        await self.double_tap(choice, position=CARD_CORNER)
        if await self.page.get_by_role("button", name="Think again").count():
            if self._random.random() < 0.5:
                return await self.double_tap(self.player.button("Think again"))
            await self.double_tap(self.player.button("anyway"))
        self.chosen.append(action)
        return None

    async def _play_a_prank(self):
        if not self._pranks:
            self._pranks = [
                *(self._reload, self._go_back, self._change_tabs, self._cut_the_link),
                *(self._silence_the_link, *[self._open_a_sheet] * 3),
            ]
            self._random.shuffle(self._pranks)
        prank = self._pranks.pop()
        self.pranks_played[prank.__name__] += 1
        await prank()

    async def _reload(self):
        await self.page.reload()

    async def _go_back(self):
        await self.page.go_back()
        if self.page.url == "about:blank":
            await self.page.go_forward()

    async def _change_tabs(self):
        held = await self.page.locator(".hand-card").count()
        if len(self.tabs) == 1:
            self.tabs.append(await self.player.open_tab())
        self.player = self.tabs[1 - self.tabs.index(self.player)]
        # It has followed the game on a socket of its own, and may be a moment behind.
        await self._find_the_table()
        await expect(self.page.locator(".hand-card")).to_have_count(held)
        await self._wait_for_the_link()

    async def _cut_the_link(self):
        self._proxy.cut()
        await self._make_a_move()
        await self._wait_for_the_link()

    async def _silence_the_link(self):
        self._proxy.is_dropping = True
        await self._make_a_move()
        await expect(self.page.get_by_text("Reconnecting")).to_be_visible()
        self._proxy.is_dropping = False
        self._proxy.cut()
        await self._wait_for_the_link()

    async def _wait_for_the_link(self):
        await expect(self.page.locator(".reconnecting, .prompt[data-tone=rejected]")).to_have_count(
            0
        )

    async def _open_a_sheet(self):
        opener, closers = self._random.choice(list(SHEETS.items()))
        await self.double_tap(self.player.button(opener).first)
        await self.double_tap(self._random.choice(await self.page.locator(closers).all()))
        await expect(self.page.get_by_role("dialog")).to_be_hidden()
