import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { goBack } from "../app/navigation";
import { replayPath } from "../app/route";
import { link } from "../link/connection";
import { preferences } from "../player/preferences";
import { me } from "../player/session";
import { HandSummary } from "../scores/HandSummary";
import { Result } from "../scores/Result";
import { Scoreboard } from "../scores/Scoreboard";
import { Table } from "../table/Table";
import { bubbles } from "../talk/bubbles";
import { Blank, Loading } from "../ui/Blank";
import { IconButton } from "../ui/IconButton";
import { Onlooker } from "../watching/Onlooker";
import { commentary } from "./announcing";
import { Decisions } from "./Decisions";
import { GameSheet, type SheetName } from "./GameSheet";
import { Away, Paused } from "./Interruptions";
import { comeBack, sceneOnScreen } from "./moves";
import { Notes } from "./Notes";
import { OpeningScreen } from "./OpeningScreen";
import type { Scene } from "./scenes";
import { hasWon, isAway, isPlaying, opening, outcome, playback } from "./store";
import { Tools } from "./Tools";
import "./game.css";

const SEARCH_MS = 4000;

/** For a player or a spectator. `children` stand in until something of the game has come. */
export function GameScreen({ id, children }: { id: string; children: ComponentChildren }) {
  const scene = sceneOnScreen.value;
  const opened = useRef<string | null>(null);
  if (opening.value?.game === id) {
    opened.current = id;
    return <OpeningScreen opening={opening.value} me={me.value?.player.id} />;
  }
  if (scene?.game.id !== id) return children;
  return <AtTheTable key={id} scene={scene} sawOpening={opened.current === id} />;
}

function AtTheTable({ scene, sawOpening }: { scene: Scene; sawOpening: boolean }) {
  const { game, moment } = scene;
  const { hand_number, phase } = game.view;
  const [missedDeal] = useState(sawOpening || phase === "blind" ? null : hand_number);
  const [sheet, setSheet] = useState<SheetName | null>(null);
  const isSeated = game.view.seat !== null;
  const isOver = moment === null && (game.view.winners !== null || outcome.value !== null);
  const shown = sheetToShow(sheet);

  useEffect(() => {
    // A sheet that is open may hold a half-written report.
    if (hasWon.value) setSheet((open) => open ?? "won");
  }, [hasWon.value]);

  return (
    <main
      class="room"
      data-felt={preferences.value.felt}
      onPointerUp={comeBack}
      onKeyDown={onKeyDown}
    >
      <h1 class="spoken">At the table</h1>
      <div
        class="room-play"
        inert={isOver}
        data-watching={!isSeated}
        data-missed-deal={hand_number === missedDeal}
      >
        <div class="room-bar">
          {hasWon.value ? (
            <IconButton icon="trophy" label="Take the win" onClick={() => setSheet("won")} />
          ) : isSeated ? (
            <IconButton icon="exit" label="Leave the game" onClick={() => setSheet("exit")} />
          ) : (
            <IconButton icon="exit" label="Stop watching" onClick={() => goBack("/watch")} />
          )}
          <Scoreboard view={game.view} seats={game.seats} onOpen={() => setSheet("scoresheet")} />
          <IconButton icon="gear" label="Settings" onClick={() => setSheet("gear")} />
        </div>
        <Notes game={game} />
        <Table
          view={game.view}
          seats={game.seats}
          clock={game.clock}
          moment={moment}
          bubbles={bubbles.value}
        />
        {isSeated ? <Decisions scene={scene} /> : <Onlooker scene={scene} />}
        <Tools game={game} open={setSheet} />
        {moment === "summary" && (
          <HandSummary view={game.view} seats={game.seats} onDone={() => playback.skip()} />
        )}
        {game.pause ? <Paused game={game} pause={game.pause} /> : isAway.value && <Away />}
      </div>
      {isOver && (
        <Result game={game} over={outcome.value} onScoresheet={() => setSheet("scoresheet")} />
      )}
      {shown && <GameSheet name={shown} game={game} onClose={() => setSheet(null)} />}
      <div class="spoken" role="log">
        {commentary.value.map(({ number, text }) => (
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
  return hasWon.value ? "won" : "exit";
}

function onKeyDown(event: KeyboardEvent) {
  // The focus moves on to each new choice, so a key that is held down would make them all.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  comeBack();
}

/** The view of a game that is the player's follows the welcome; of any other, nothing comes. */
export function Searching({ id }: { id: string }) {
  const [gaveUp, setGaveUp] = useState(false);
  useEffect(() => {
    if (link.state.value !== "up") return;
    const timer = setTimeout(() => setGaveUp(true), SEARCH_MS);
    return () => clearTimeout(timer);
  }, [link.state.value]);

  return (
    <main class="alone">
      {gaveUp ? (
        <Blank title="No seat at this game" text="It has ended, or it belongs to other players.">
          <a class="button gold" href="/">
            Go to the lobby
          </a>
          <a href={replayPath(id)}>Look for its replay</a>
        </Blank>
      ) : (
        <Loading label="Finding your table" />
      )}
    </main>
  );
}
