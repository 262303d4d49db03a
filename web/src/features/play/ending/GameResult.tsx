import { useEffect } from "preact/hooks";
import { PlayAgainCountdown } from "@/features/hosted-tables";
import { InvitationBanner } from "@/features/invitations";
import { ProgressAfterGame } from "@/features/tournaments";
import { DealCheck } from "@/features/verify-deals";
import type { Over, Terms } from "@/shared/api/schema.generated";
import { SuitIcon } from "@/shared/cards/SuitIcon";
import { Chips, Gems } from "@/shared/chips/Amounts";
import { playSound } from "@/shared/device/sound";
import { ActionButton } from "@/shared/forms/ActionButton";
import { isDecided, leadersOf, opponentsLeftText } from "@/shared/game/forfeits";
import { type Game, hasSharedDeal, isPractice } from "@/shared/game/reducer";
import { nameOf, type Side, sidesOf, winnersText } from "@/shared/game/sides";
import { Icon } from "@/shared/graphics/Icon";
import { announce } from "@/shared/live-game/soundsAndAnnouncements";
import { AvatarButton } from "@/shared/players/AvatarButton";
import { hasCard } from "@/shared/players/playerCard";
import { coachPath, tablePath, tournamentPath } from "@/shared/routing/routes";
import { formatNumber } from "@/shared/text/format";
import { useFocusOn } from "@/shared/ui/focus";
import { NewBalance, RatingChange } from "./FiguresAfterTheGame";
import { leaveResult, playAgain } from "./leaveOrPlayAgain";
import { PlayTogetherButtons } from "./PlayTogetherButtons";
import "./game-result.css";

const CONFETTI = 28;

interface Props {
  game: Game;
  /** Null until the wallet has paid. */
  over: Over | null;
  onScoresheet(): void;
}

export function GameResult({ game, over, onScoresheet }: Props) {
  const panel = useFocusOn<HTMLElement>(true);
  const { seat } = game.view;
  const isSealed = hasSharedDeal(game.setup);
  const winners = isSealed ? [] : (over?.winners ?? leadersOf(game));
  const won = seat !== null && winners.includes(seat);
  const headline = over?.void ? "Game called off" : headlineOf(game, winners);
  const reason = reasonFor(game, over);
  const { terms, tournament, daily } = game.setup;

  useEffect(() => {
    if (seat !== null && !over?.void && !isSealed) playSound(won ? "win" : "loss");
    announce(headline);
  }, [won, headline]);

  return (
    <div class="overlay">
      {won && <Confetti />}
      <section
        ref={panel}
        class="result panel"
        aria-label="The result"
        data-won={won}
        data-watching={seat === null}
      >
        <div class="result-headline">
          <div class="result-icon">
            <SuitIcon suit="S" />
          </div>
          <h2>{headline}</h2>
          {reason && <p>{reason}</p>}
          {seat !== null && !tournament && !daily && (
            <div role="status">
              {terms.entry > 0 ? (
                <Winnings over={over} seat={seat} terms={terms} />
              ) : (
                <p class="muted">A free table: no chips change hands.</p>
              )}
            </div>
          )}
          {over && !over.void && seat !== null && game.queue && (
            <RatingChange game={game.id} kind={game.view.rules.game} />
          )}
          {over && !over.void && !isSealed && (
            <DealCheck game={game.id} proof={over.proof} view={game.view} />
          )}
        </div>
        <Standings game={game} winners={winners} />
        {game.queue && seat !== null && game.seats.some(({ player }) => hasCard(player)) && (
          <small>Tap a face to add a friend.</small>
        )}
        {tournament && over && <ProgressAfterGame id={tournament.id} />}
        <PlayAgainCountdown />
        <InvitationBanner />
        {seat === null && game.table && (
          <p class="result-note">If this table plays again, you'll be watching.</p>
        )}
        <div class="result-actions">
          {daily ? (
            <a class="button gold" href="/daily">
              See where you rank
            </a>
          ) : tournament ? (
            <a class="button gold" href={tournamentPath(tournament.id)}>
              See the standings
            </a>
          ) : seat === null ? (
            <a class="button gold" href={game.table ? tablePath(game.table) : "/watch"}>
              {game.table ? "See the table" : "Watch another"}
            </a>
          ) : (
            <ActionButton class="button gold" disabled={!over} action={() => playAgain(game)}>
              Play again {terms.entry > 0 && <Chips amount={terms.entry} short />}
            </ActionButton>
          )}
          {over && seat !== null && <PlayTogetherButtons game={game} />}
          {over && !isSealed && (
            <a class="button" href={over.replay_path}>
              <Icon name="undo" /> Replay
            </a>
          )}
          {over && !over.void && !isSealed && seat !== null && (
            <a class="button" href={coachPath(game.id)}>
              <Icon name="hint" /> Coach
            </a>
          )}
          <button type="button" class="button" data-first onClick={onScoresheet}>
            Scoresheet
          </button>
          <button type="button" class="button" onClick={leaveResult}>
            Lobby
          </button>
        </div>
      </section>
    </div>
  );
}

function headlineOf({ view, seats, setup }: Game, winners: number[]): string {
  if (view.seat === null) return winnersText(view, seats, winners);
  // Its score counts only against the other tables' scores.
  if (hasSharedDeal(setup)) return setup.daily ? "Deal played" : "Round played";
  return winners.includes(view.seat) ? "You win!" : "Not this time";
}

/** Why the game ended as it did, where the score does not say. */
function reasonFor(game: Game, over: Over | null): string | null {
  if (over?.void)
    return isPractice(game) ? "A game with bots ends after an hour without a move." : null;
  if (game.takenBack) return "A move was taken back, so this game is not in your record.";
  if (over?.winners.length === 0) return "Every player left.";
  const { rules, standing, winners } = game.view;
  const lowest = rules.losing_score;
  if (winners && lowest && Math.min(...standing.scores) <= lowest && !isDecided(game)) {
    return `A side fell to ${formatNumber(lowest)}, which ends the game.`;
  }
  if (!isDecided(game)) return null;
  return game.view.seat === null ? "Their opponents left the game." : `${opponentsLeftText(game)}.`;
}

function Winnings({ over, seat, terms }: { over: Over | null; seat: number; terms: Terms }) {
  if (!over)
    return (
      <p class="muted">
        <span class="spinner" /> Counting the chips…
      </p>
    );
  const chips = over.payouts[seat] ?? 0;
  return (
    <>
      {over.void ? (
        <p>Your entry of {formatNumber(terms.entry)} is returned.</p>
      ) : chips > 0 ? (
        <p class="result-prize">
          <span class="visually-hidden">You won </span>
          <Chips amount={chips} /> {over.gems > 0 && <Gems amount={over.gems} />}
        </p>
      ) : (
        <p>You lost your entry of {formatNumber(terms.entry)}.</p>
      )}
      <NewBalance />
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
              <AvatarButton key={player.id} player={player} />
            ))}
          <bdi>
            {side.seats
              .map((seat) => nameOf(view, seats, seat) + (seats[seat]?.forfeited ? " (left)" : ""))
              .join(" & ")}
          </bdi>
          {hasWon(side) && <span class="tag urgent">Won</span>}
          <b>{formatNumber(scoreOf(side.index))}</b>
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
          <SuitIcon suit={suits[piece % 4] ?? "S"} />
        </span>
      ))}
    </div>
  );
}
