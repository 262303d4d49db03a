import { useEffect } from "preact/hooks";
import type { Over, Terms } from "../api/generated";
import { goInstead } from "../app/navigation";
import { coachPath } from "../app/route";
import { Avatar } from "../art/Avatar";
import { Icon } from "../art/Icon";
import { SuitMark } from "../cards/SuitMark";
import { sound } from "../device/sound";
import { ProofCheck } from "../fairness/ProofCheck";
import { comment } from "../game/announcing";
import { type Game, isPractice } from "../game/following";
import { isDecided, leadersOf, whoForfeited } from "../game/forfeits";
import { playAgain } from "../game/leaving";
import { nameOf, type Side, sidesOf, victoryOf } from "../game/sides";
import { ActionButton } from "../ui/ActionButton";
import { useFocusOn } from "../ui/focus";
import { Chips, Gems } from "../wallet/Amounts";
import { balance } from "../wallet/wallet";
import { figure } from "../words/numbers";
import { RatingChange } from "./RatingChange";
import "./result.css";

const CONFETTI = 28;

interface Props {
  game: Game;
  /** Null until the wallet has paid. */
  over: Over | null;
  onScoresheet(): void;
}

export function Result({ game, over, onScoresheet }: Props) {
  const panel = useFocusOn<HTMLElement>(true);
  const { seat } = game.view;
  const winners = over?.winners ?? leadersOf(game);
  const won = seat !== null && winners.includes(seat);
  const headline = over?.void ? "Game called off" : headlineOf(game, winners);
  const reason = reasonFor(game, over);
  const { terms } = game.setup;

  useEffect(() => {
    if (seat !== null && !over?.void) sound(won ? "win" : "loss");
    comment(headline);
  }, [won, headline]);

  return (
    <div class="veil">
      {won && <Confetti />}
      <section
        ref={panel}
        class="result panel"
        aria-label="The result"
        data-won={won}
        data-watching={seat === null}
      >
        <div class="result-verdict">
          <div class="result-crest">
            <SuitMark suit="S" />
          </div>
          <h2>{headline}</h2>
          {reason && <p>{reason}</p>}
          {seat !== null && (
            <div role="status">
              {terms.entry > 0 ? (
                <Winnings over={over} seat={seat} terms={terms} />
              ) : (
                <p class="quiet">A free table: no chips change hands.</p>
              )}
            </div>
          )}
          {over && !over.void && seat !== null && game.queue && <RatingChange game={game.id} />}
          {over && !over.void && <ProofCheck over={over} view={game.view} />}
        </div>
        <Standings game={game} winners={winners} />
        <div class="result-actions">
          {seat === null ? (
            <a class="button gold" href="/watch">
              Watch another
            </a>
          ) : (
            <ActionButton class="button gold" disabled={!over} action={() => playAgain(game)}>
              Play again {terms.entry > 0 && <Chips amount={terms.entry} short />}
            </ActionButton>
          )}
          {over && (
            <a class="button" href={over.replay_path}>
              <Icon name="undo" /> Replay
            </a>
          )}
          {over && !over.void && seat !== null && (
            <a class="button" href={coachPath(game.id)}>
              <Icon name="hint" /> Coach
            </a>
          )}
          <button type="button" class="button" data-first onClick={onScoresheet}>
            Scoresheet
          </button>
          <button type="button" class="button" onClick={() => goInstead("/")}>
            Lobby
          </button>
        </div>
      </section>
    </div>
  );
}

function headlineOf({ view, seats }: Game, winners: number[]): string {
  if (view.seat === null) return victoryOf(view, seats, winners);
  return winners.includes(view.seat) ? "You win!" : "Not this time";
}

/** Why the game ended as it did, where the score does not say. */
function reasonFor(game: Game, over: Over | null): string | null {
  if (over?.void)
    return isPractice(game) ? "A game with bots ends after an hour without a move." : null;
  if (over?.winners.length === 0) return "Every player left.";
  if (!isDecided(game)) return null;
  return game.view.seat === null ? "Their opponents left the game." : `${whoForfeited(game)}.`;
}

function Winnings({ over, seat, terms }: { over: Over | null; seat: number; terms: Terms }) {
  if (!over)
    return (
      <p class="quiet">
        <span class="spinner" /> Counting the chips…
      </p>
    );
  const chips = over.payouts[seat] ?? 0;
  return (
    <>
      {over.void ? (
        <p>Your entry of {figure(terms.entry)} is returned.</p>
      ) : chips > 0 ? (
        <p class="result-prize">
          <span class="spoken">You won </span>
          <Chips amount={chips} /> {over.gems > 0 && <Gems amount={over.gems} />}
        </p>
      ) : (
        <p>You lost your entry of {figure(terms.entry)}.</p>
      )}
      {balance.value && <small>You now have {figure(balance.value.chips)} chips.</small>}
    </>
  );
}

function Standings({ game: { view, seats }, winners }: { game: Game; winners: number[] }) {
  const scoreOf = (index: number) => view.standing.scores[index] ?? 0;
  const hasWon = (side: Side) => side.seats.some((seat) => winners.includes(seat));
  const ranked = sidesOf(view, seats).sort(
    (a, b) => Number(hasWon(b)) - Number(hasWon(a)) || scoreOf(b.index) - scoreOf(a.index),
  );
  return (
    <ol class="standings">
      {ranked.map((side) => (
        <li key={side.index} data-side={side.colour}>
          {side.seats
            .flatMap((seat) => seats[seat] ?? [])
            .map(({ player }) => (
              <Avatar key={player.id} player={player} />
            ))}
          <bdi>
            {side.seats
              .map((seat) => nameOf(view, seats, seat) + (seats[seat]?.forfeited ? " (left)" : ""))
              .join(" & ")}
          </bdi>
          {hasWon(side) && <span class="tag urgent">Won</span>}
          <b>{figure(scoreOf(side.index))}</b>
        </li>
      ))}
    </ol>
  );
}

function Confetti() {
  const suits = ["S", "H", "C", "D"] as const;
  return (
    <div class="confetti">
      {Array.from({ length: CONFETTI }, (_, piece) => (
        <span
          key={piece}
          data-side={piece % 4}
          style={{ "--across": (piece * 37) % 100, "--late": (piece * 13) % 17 }}
        >
          <SuitMark suit={suits[piece % 4] ?? "S"} />
        </span>
      ))}
    </div>
  );
}
