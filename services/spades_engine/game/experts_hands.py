"""Has the expert bot play a daily deal in the player's seat, beside the same bots."""

import asyncio

from spades_ai import Level, standard
from spades_api.setup import Setup
from spades_engine.game.bot_client import BotClient
from spades_engine.store.shared_seeds import SharedSeeds
from spades_rules import Game, deal_key, parse_action, view_of
from spades_runtime.errors import Invalid, Unavailable
from spades_runtime.serialization import to_json


class ExpertsHands:
    def __init__(self, shared_seeds: SharedSeeds, bots: BotClient) -> None:
        self._shared_seeds, self._bots = shared_seeds, bots
        self._playing = asyncio.Lock()

    async def as_json(self, setup: Setup) -> str:
        if not (deal := setup.shared_deal):
            raise Invalid("bad_request", "That game has a deal of its own.")
        async with self._playing:
            shared = await self._shared_seeds.get(deal)
            if shared.experts_hands_json:
                return shared.experts_hands_json
            game = await self._play(setup, deal_key(shared.seed, [""] * setup.rules.players))
            return await self._shared_seeds.keep_experts_hands(deal, to_json(game.results))

    async def _play(self, setup: Setup, key: bytes) -> Game:
        game = Game.from_seed(setup.rules, key)
        while not game.is_over:
            view = view_of(game, game.to_act)
            if game.to_act == 0:
                reply = await self._bots.ask_worker(view, Level.EXPERT)
                # Weaker play would stand as the expert's all day.
                if reply.cut_short or not (action := reply.action):
                    raise Unavailable.of("expert")
            else:
                action = standard.decide(view)
            game = game.act(parse_action(action)).deal_if_due(key)
        return game
