"""The score calculator."""

from fastapi import APIRouter

from spades_api.request_bodies import ScoreQuestion
from spades_rules import TRICKS_IN_A_HAND, SideScore, score_side
from spades_runtime.errors import Invalid

router = APIRouter(tags=["games"])


@router.post("/score")
async def score_hand(body: ScoreQuestion) -> SideScore:
    if len(body.tricks) != len(body.bids) or sum(body.tricks) > TRICKS_IN_A_HAND:
        raise Invalid("bad_request", "Give the tricks of each bidder, 13 at most in all.")
    return score_side(body.bids, body.tricks, body.bags)
