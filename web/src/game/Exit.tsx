import { api } from "../api/api";
import { Form } from "../ui/Form";
import { figure } from "../words/numbers";
import type { Game } from "./following";
import { hasPartnerLeft, whoForfeited } from "./forfeits";
import { leave } from "./leaving";

interface Props {
  game: Game;
  onStay(): void;
}

export function Forfeit({ game, onStay }: Props) {
  const { entry } = game.setup.terms;
  return (
    <Form submit="Leave and forfeit" tone="danger" action={() => leave(game)}>
      <p>
        Leaving counts as a loss, and you can't come back.
        {entry > 0 && ` Your entry of ${figure(entry)} chips stays in the pot.`}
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

/** In place of a forfeit, once everyone else has made one. */
export function Victory({ game, onStay }: Props) {
  const { payout } = game.setup.terms;
  return (
    <Form submit="End the game" action={() => api.endGame(game.id)}>
      <p>
        {whoForfeited(game)}, so you win, whatever the score.{" "}
        {payout > 0 ? `End the game to take your ${figure(payout)} chips now` : "End the game now"},
        or play on for the fun of it.
      </p>
      <button type="button" class="button" onClick={onStay}>
        Play on
      </button>
    </Form>
  );
}
