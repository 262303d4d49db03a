import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { speechBubbles } from "@/features/table-talk";
import { CardTable } from "@/shared/card-table/CardTable";
import { ignoreTapsBriefly } from "@/shared/device/strayTapGuard";
import type { AnimationStep } from "@/shared/live-game/animationSteps";
import { screenReaderLog } from "@/shared/live-game/soundsAndAnnouncements";
import {
  animations,
  hasWonByForfeit,
  isAway,
  isPlaying,
  opening,
  outcome,
  returnFromAway,
} from "@/shared/live-game/store";
import { goBack } from "@/shared/routing/navigation";
import { replayPath } from "@/shared/routing/routes";
import { Scoreboard } from "@/shared/scores/Scoreboard";
import { preferences } from "@/shared/session/preferences";
import { me } from "@/shared/session/session";
import { socket } from "@/shared/socket/socket";
import { eventName } from "@/shared/text/gameLabels";
import { CentredPage } from "@/shared/ui/CentredPage";
import { IconButton } from "@/shared/ui/IconButton";
import { EmptyState, Loading } from "@/shared/ui/loadingAndEmptyStates";
import { AwayPanel, PausedPanel } from "./AwayAndPaused";
import { DealCountdownScreen } from "./DealCountdownScreen";
import { GameResult } from "./ending/GameResult";
import { GameTags } from "./GameTags";
import { HandSummary } from "./HandSummary";
import { sendReady } from "./pace";
import { SpectatorControls } from "./SpectatorControls";
import { GameDialogs, type SheetName } from "./sheets/GameDialogs";
import { Toolbar } from "./Toolbar";
import { PlayerControls } from "./turn/PlayerControls";
import { stepOnScreen } from "./turn/pendingMove";
import "./game-screen.css";

const SEARCH_MS = 4000;

/** The game, for a player or a spectator. `children` are shown until its first frame arrives. */
export function GameScreen({ id, children }: { id: string; children: ComponentChildren }) {
  const step = stepOnScreen.value;
  const opened = useRef<string | null>(null);
  if (opening.value?.game === id) {
    opened.current = id;
    return <DealCountdownScreen opening={opening.value} me={me.value?.player.id} />;
  }
  if (step?.game.id !== id) return children;
  return <RunningGame key={id} step={step} sawOpening={opened.current === id} />;
}

function RunningGame({ step, sawOpening }: { step: AnimationStep; sawOpening: boolean }) {
  const { game, moment } = step;
  const { hand_number, phase } = game.view;
  const [missedDeal] = useState(sawOpening || phase === "blind" ? null : hand_number);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const isSeated = game.view.seat !== null;
  const isOver = moment === null && (game.view.winners !== null || outcome.value !== null);
  const shown = sheetToShow(sheet);

  useEffect(() => {
    // A sheet that is open may hold a half-written report.
    if (hasWonByForfeit.value) setSheet((open) => open ?? "won");
  }, [hasWonByForfeit.value]);
  useLayoutEffect(() => {
    if (isOver || hasWonByForfeit.value) ignoreTapsBriefly();
  }, [isOver, hasWonByForfeit.value]);

  return (
    <main class="game-screen" data-felt={preferences.value.felt} tabIndex={-1}>
      <h1 class="visually-hidden">At the table</h1>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: any touch or key ends being away */}
      <div
        class="game-area"
        onPointerUp={returnFromAway}
        onKeyDown={returnFromAway}
        inert={isOver}
        data-watching={!isSeated}
        data-missed-deal={hand_number === missedDeal}
      >
        <div class="game-bar">
          {hasWonByForfeit.value ? (
            <IconButton icon="trophy" label="Take the win" onClick={() => setSheet("won")} />
          ) : isSeated ? (
            <IconButton icon="exit" label="Leave the game" onClick={() => setSheet("exit")} />
          ) : (
            <IconButton icon="exit" label="Stop watching" onClick={() => goBack("/watch")} />
          )}
          <Scoreboard
            view={game.view}
            seats={game.seats}
            event={eventName(game.setup)}
            onOpen={() => setSheet("scoresheet")}
          />
          <IconButton icon="gear" label="Settings" onClick={() => setSheet("gear")} />
        </div>
        <GameTags game={game} onRules={() => setSheet("rules")} />
        <CardTable
          view={game.view}
          seats={game.seats}
          clock={game.clock}
          moment={moment}
          bubbles={speechBubbles.value}
        />
        {isSeated ? <PlayerControls step={step} /> : <SpectatorControls step={step} />}
        <Toolbar game={game} open={setSheet} />
        {moment === "summary" && (
          <HandSummary
            view={game.view}
            seats={game.seats}
            onDone={() => {
              sendReady(game.view.results.length);
              animations.skip();
            }}
          />
        )}
        {game.pause ? (
          <PausedPanel game={game} pause={game.pause} />
        ) : (
          isAway.value && <AwayPanel />
        )}
      </div>
      {isOver && (
        <GameResult game={game} over={outcome.value} onScoresheet={() => setSheet("scoresheet")} />
      )}
      {shown && <GameDialogs name={shown} game={game} onClose={() => setSheet(null)} />}
      <div class="visually-hidden" role="log">
        {screenReaderLog.value.map(({ number, text }) => (
          <p key={number}>{text}</p>
        ))}
      </div>
    </main>
  );
}

/** A game that is won can't be forfeited, and one that is over can't be left. */
function sheetToShow(wanted: SheetName | null): SheetName | null {
  if (wanted !== "exit" && wanted !== "won") return wanted;
  if (!isPlaying.value) return null;
  return hasWonByForfeit.value ? "won" : "exit";
}

/** Waits for the game's view. The server sends none if it isn't the player's, so this times out. */
export function FindingGame({ id }: { id: string }) {
  const [gaveUp, setGaveUp] = useState(false);
  useEffect(() => {
    if (socket.state.value !== "up") return;
    const timer = setTimeout(() => setGaveUp(true), SEARCH_MS);
    return () => clearTimeout(timer);
  }, [socket.state.value]);

  return (
    <CentredPage>
      {gaveUp ? (
        <EmptyState
          title="No seat at this game"
          text="It has ended, or it belongs to other players."
        >
          <a class="button gold" href="/">
            Go to the lobby
          </a>
          <a href={replayPath(id)}>Look for its replay</a>
        </EmptyState>
      ) : (
        <Loading label="Finding your table" />
      )}
    </CentredPage>
  );
}
