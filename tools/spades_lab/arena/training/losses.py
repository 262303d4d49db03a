"""What each network is asked to get right in self-play. Each loss is a sum over its examples."""

from typing import Any

import jax
import jax.numpy as jnp

from spades_ai.expert.kernel.models.bidding import USUAL_BID
from spades_ai.expert.kernel.networks import POINTS_AN_OUTPUT, Networks
from spades_lab.arena.training.layers import (
    Columns,
    log_softmax_by,
    network,
    output_of,
    score_correction,
    sum_of_rows,
)

_BID_SPREAD = 0.55
_PLAIN_ADVANTAGE = 40.0


def self_play_loss(
    networks: Networks, batch: dict[str, Columns], temperature: Any, sides: int
) -> Any:
    bids, picks = batch["bids"], batch["picks"]
    return (
        _card_loss(networks.cards, batch["turns"], batch["cards"], temperature)
        + _tricks_loss(networks.tricks, bids)
        + _advantage_loss(networks.nil, bids["rows"], bids["nil_advantage"], bids["nil_weight"])
        + _advantage_loss(networks.picks, picks["rows"], picks["keep_advantage"], picks["weight"])
        + _score_loss(networks.score, batch["sides"], sides)
    )


def _card_loss(weights: Any, turns: Columns, cards: Columns, temperature: Any) -> Any:
    """A policy gradient with an entropy bonus, at whose end logits are values over temperature.

    Cards count by the root of their chance, so that one written off too early can come back.
    """
    turn, count = cards["turn"], len(turns["rows"])
    hidden = sum_of_rows(weights, turns["rows"])[turn] + sum_of_rows(weights, cards["rows"])
    logits = output_of(hidden)
    fixed = jax.lax.stop_gradient(logits)
    shares = cards["weight"] * jnp.exp(log_softmax_by(turn, fixed / 2, cards["weight"], count))
    values = cards["value"] - temperature * fixed
    advantages = values - jax.ops.segment_sum(shares * values, turn, count)[turn]
    return -(shares * advantages * logits).sum()


def _tricks_loss(weights: Any, bids: Columns) -> Any:
    """Less the expected value of a bid that is drawn from around the network's number."""
    tricks = USUAL_BID + network(weights, bids["rows"])
    closeness = -(((bids["numbers"] - tricks[:, None]) / _BID_SPREAD) ** 2) / 2
    chances = jax.nn.softmax(jnp.where(bids["numbers"] > 0, closeness, -1e4))
    # Below the lowest legal bid every number does equally well, and nothing else would hold it.
    lowest = jnp.where(bids["numbers"] > 0, bids["numbers"], 99).min(axis=1)
    has_a_choice = (bids["numbers"] > 0).sum(axis=1) > 1
    drift = has_a_choice * jax.nn.relu(lowest - 0.3 - tricks) ** 2
    return (bids["weight"] * (4 * drift - (chances * bids["values"]).sum(axis=1))).sum()


def _advantage_loss(weights: Any, rows: Any, advantages: Any, weight: Any) -> Any:
    """Least squares, with most care where the choice is close."""
    guess = POINTS_AN_OUTPUT * network(weights, rows)
    care = 0.2 + 1 / (1 + (jax.lax.stop_gradient(guess) / _PLAIN_ADVANTAGE) ** 2)
    return (weight * care * (guess - advantages) ** 2).sum() / (8 * POINTS_AN_OUTPUT)


def _score_loss(weights: Any, records: Columns, sides: int) -> Any:
    """The chances before a hand should be the average of those after it."""
    log_odds = records["plain_log_odds"] + score_correction(weights, records["inputs"])
    guess = jax.nn.log_softmax(log_odds.reshape(-1, sides)).ravel()
    return -100 * (records["weight"] * records["win_chance"] * guess).sum()
