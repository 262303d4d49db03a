"""The kernel's networks again, in JAX, which can differentiate them."""

from typing import Any

import jax
import jax.numpy as jnp
import numpy as np

from spades_ai.expert.kernel.intrinsics import CELLS
from spades_ai.expert.kernel.jit import Records, Weights
from spades_ai.expert.kernel.models.win_chance import SCORE_INPUTS
from spades_ai.expert.kernel.networks import Networks
from spades_ai.expert.weights import SHAPES, aligned

Columns = dict[str, Any]

_NOISE = 0.15


def untrained(seed: int) -> Networks:
    """Most rows start at zero, so that those which nothing selects take no room in a file."""
    rng = np.random.default_rng(seed)

    def tables(name: str) -> Weights:
        weights = np.zeros(SHAPES[name], np.float32)
        weights[:CELLS] = _NOISE * rng.standard_normal(weights.shape[1])
        weights[CELLS : 2 * CELLS] = _NOISE * rng.standard_normal((CELLS, weights.shape[1]))
        return aligned(weights)

    score = 0.4 * rng.standard_normal(SHAPES["score"], np.float32)
    score[SCORE_INPUTS] = 0
    return Networks(**{it: aligned(score) if it == "score" else tables(it) for it in SHAPES})


def columns_of(records: Records) -> Columns:
    kinds = {"i": np.int16, "f": np.float32}
    return {
        it: records[it].astype(kinds[records[it].dtype.kind]) for it in records.dtype.names or ()
    }


def sum_of_rows(weights: Any, rows: Any) -> Any:
    # A table at a time: one gather of them all takes five times as long to differentiate.
    def add(total: Any, column: Any) -> tuple[Any, None]:
        return total + weights.at[column].get(mode="promise_in_bounds"), None

    return jax.lax.scan(add, jnp.zeros((len(rows), weights.shape[1])), rows.T.astype(int))[0]


def output_of(hidden: Any) -> Any:
    return jax.nn.relu(hidden) @ np.repeat(np.array([1, -1], np.float32), hidden.shape[1] // 2)


def network(weights: Any, rows: Any) -> Any:
    return output_of(sum_of_rows(weights, rows))


def score_correction(weights: Any, inputs: Any) -> Any:
    return jax.nn.relu(inputs @ weights[:SCORE_INPUTS]) @ weights[SCORE_INPUTS]


def log_softmax_by(group: Any, logits: Any, weight: Any, groups: int) -> Any:
    """Within each group, over the entries whose weight is not 0."""
    logits = jnp.where(weight > 0, logits, -1e4)
    logits -= jax.lax.stop_gradient(jax.ops.segment_max(logits, group, groups))[group]
    return logits - jnp.log(jax.ops.segment_sum(jnp.exp(logits), group, groups)[group])
