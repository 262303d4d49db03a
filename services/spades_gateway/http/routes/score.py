"""The score calculator."""

from fastapi import APIRouter

from spades_api.request_bodies.rules import ScoreQuestion
from spades_gateway.http.chosen_rules import complete_rules
from spades_rules import Rules, SideScore, score_side
from spades_runtime.errors import Invalid

router = APIRouter(tags=["games"])


@router.post("/score")
async def score_hand(body: ScoreQuestion) -> SideScore:
    rules = complete_rules(body.rules) if body.rules else Rules.of("pairs")
    if len(body.tricks) != len(body.bids) or sum(body.tricks) > rules.tricks:
        raise Invalid(
            "bad_request", f"Give the tricks of each bidder, {rules.tricks} at most in all."
        )
    if any(bid and bid.tricks > rules.tricks for bid in body.bids):
        raise Invalid("bad_request", f"The highest bid is {rules.tricks}.")
    if None in body.bids and (any(body.bids) or not rules.first_hand_bids_itself):
        raise Invalid("bad_request", "Bids are null only in a hand that bids itself, and then all.")
    return score_side(body.bids, body.tricks, body.bags, rules)
