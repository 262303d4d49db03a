"""A player in a browser that WebDriver drives. Its taps are timed by the real clock."""

import json
import time

from tests.support.waiting import PATIENCE_SECONDS

RECORD = """window.errors = [];
    addEventListener("error", (event) => errors.push(event.message));
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
    window.taps = [];
    addEventListener("pointerup", (event) => taps.push(event.timeStamp), true);"""
FIND = """const [selector, text] = arguments;
    const found = [...document.querySelectorAll(selector)]
        .find((it) => (it.ariaLabel ?? it.textContent).includes(text));"""
# Near its top left corner, which is all that shows of a card, once a person would have seen it.
SPOT = """if (!found) return null;
    found.scrollIntoView({ block: "center" });
    const { x, y } = found.getBoundingClientRect();
    const spot = [Math.round(x + 18), Math.round(y + 18)], aim = `${spot} ${taps.length}`;
    if (aim !== window.aim) Object.assign(window, { aim, aimedAt: performance.now() });
    const isSeen = performance.now() - aimedAt > 500;
    return isSeen && found.contains(document.elementFromPoint(...spot)) && spot;"""


class WebDriverPlayer:
    def __init__(self, driver):
        self._driver, self._errors = driver, []

    def run(self, body, *arguments):
        call = f"(function () {{ {body} }})(...{json.dumps(arguments)})"
        return json.loads(self._driver.evaluate(f"JSON.stringify({call} ?? null)"))

    def open(self, url):
        self.errors()
        self._driver.go(url)
        self.run(RECORD)

    def errors(self):
        self._errors += self.run("return window.errors?.splice(0) ?? []")
        return self._errors

    def wait_for(self, body, *arguments):
        give_up_at = time.monotonic() + PATIENCE_SECONDS
        while not (found := self.run(body, *arguments)):
            if time.monotonic() > give_up_at:
                raise TimeoutError(arguments, self.run("return document.body.innerText"))
            time.sleep(0.1)
        return found

    def sees(self, selector, text=""):
        self.wait_for(f"{FIND} return !!found", selector, text)

    def shows(self, selector):
        return self.run(f"{FIND} return !!found", selector, "")

    def tap(self, selector, text="", *, times=1):
        self.tap_at(self.wait_for(FIND + SPOT, selector, text), times)

    def spot_of(self, selector):
        return self.run(FIND + SPOT, selector, "")

    def tap_at(self, spot, times=1):
        move = {"type": "pointerMove", "x": spot[0], "y": spot[1], "duration": 0}
        click = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._driver.act({"type": "pointer", "id": "mouse", "actions": [move, *click * times]})

    def type(self, selector, text):
        self.tap(selector)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._driver.act({"type": "key", "id": "keyboard", "actions": keys})
