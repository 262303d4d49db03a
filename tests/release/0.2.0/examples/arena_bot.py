"""A whole bot. Try it: spades arena "exec:python examples/arena_bot.py" easy"""

import json
import sys

RANKS = "23456789TJQKALB"  # L and B are the jokers

for line in sys.stdin:
    view = json.loads(line)
    legal = view["legal"]
    if view["phase"] == "bid":
        tricks = sum(card[0] in "KALB" for card in view["hand"]) + 1
        action = min(legal, key=lambda bid: 99 if bid == "nil" else abs(int(bid) - tricks))
    elif view["phase"] in ("play", "pass"):
        wants_tricks = view["bids"][view["seat"]] != "nil"
        action = (max if wants_tricks else min)(legal, key=lambda card: RANKS.index(card[0]))
    else:
        action = "look" if view["phase"] == "blind" else "keep"
    sys.stdout.write(action + "\n")
    sys.stdout.flush()
