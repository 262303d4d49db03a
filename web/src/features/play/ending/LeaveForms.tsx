import { Form } from "@/shared/forms/Form";
import { hasPartnerLeft, opponentsLeftText } from "@/shared/game/forfeits";
import type { Game } from "@/shared/game/reducer";
import { formatNumber } from "@/shared/text/format";
import { leaveGame, takeWin } from "./leaveOrPlayAgain";

interface Props {
  game: Game;
  onStay(): void;
}

export function ForfeitForm({ game, onStay }: Props) {
  const { entry } = game.setup.terms;
  const isLatecomer = game.seats[game.view.seat ?? -1]?.latecomer;
  return (
    <Form submit="Leave and forfeit" tone="danger" action={() => leaveGame(game)}>
      <p>
        {isLatecomer
          ? "The bot plays on, and you can't come back."
          : entry > 0 || game.queue || game.setup.tournament
            ? "Leaving counts as a loss, and you can't come back."
            : "Leaving costs no chips and no rating. It is listed as a loss, and you can't come back."}
        {game.setup.daily && " You have no second try at today's deal."}
        {game.setup.tournament && " You leave the whole tournament, with no prize."}
        {entry > 0 && ` Your entry of ${formatNumber(entry)} chips stays in the pot.`}
      </p>
      {game.queue && (
        <p>
          {hasPartnerLeft(game)
            ? "Your partner left first, so you lose only the entry: there is no wait, and no change of rating."
            : "It is rated as a loss too. From the second quick seat that you leave in a day, you wait before the next: 2 minutes, then 10, then 30."}
        </p>
      )}
      <button type="button" class="button" onClick={onStay}>
        Keep playing
      </button>
    </Form>
  );
}

/** Shown in place of the forfeit form once every opponent has forfeited. */
export function TakeWinForm({ game, onStay }: Props) {
  const { payout } = game.setup.terms;
  if (game.setup.tournament) {
    return (
      <Form submit="End the round here" tone="plain" action={() => takeWin(game)}>
        <p>{opponentsLeftText(game)}. You may stop here, but hands that you play on still score.</p>
        <button type="button" class="button gold" onClick={onStay}>
          Play on
        </button>
      </Form>
    );
  }
  return (
    <Form submit="End the game" action={() => takeWin(game)}>
      <p>
        {opponentsLeftText(game)}, so you win, whatever the score.{" "}
        {payout > 0
          ? `End the game to take your ${formatNumber(payout)} chips now`
          : "End the game now"}
        , or play on for the fun of it.
      </p>
      <button type="button" class="button" onClick={onStay}>
        Play on
      </button>
    </Form>
  );
}
