import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "@/shared/api/schema.generated";
import { seatAmong, seatsOf } from "@/shared/game/sides";
import { goBack, replaceUrl } from "@/shared/routing/navigation";
import { replayPathAt } from "@/shared/routing/routes";
import { Scoreboard } from "@/shared/scores/Scoreboard";
import { Scoresheet } from "@/shared/scores/Scoresheet";
import { preferences } from "@/shared/session/preferences";
import { me } from "@/shared/session/session";
import { eventName } from "@/shared/text/gameLabels";
import { IconButton } from "@/shared/ui/IconButton";
import { Sheet } from "@/shared/ui/Sheet";
import { CoachAdvice } from "../CoachAdvice";
import { remarkAt } from "../coachRemarks";
import { type MoveUnit, movePosition, parsePosition } from "../replayPosition";
import { stepsOf } from "../replaySteps";
import { captionOf, endingOf } from "./captions";
import { GameInfo, ReplayDealCheck, ShareOptions } from "./GameInfo";
import { ReplayControls } from "./ReplayControls";
import { ReplayTable } from "./ReplayTable";
import "./replay-viewer.css";

/** Safari throws if the address changes too often, as it would under a held key. */
const URL_DEBOUNCE_MS = 300;

const KEYS: Record<string, [MoveUnit, 1 | -1]> = {
  ArrowRight: ["trick", 1],
  ArrowLeft: ["trick", -1],
  ArrowDown: ["card", 1],
  ArrowUp: ["card", -1],
  PageDown: ["hand", 1],
  PageUp: ["hand", -1],
  End: ["game", 1],
  Home: ["game", -1],
};

interface Props {
  replay: Replay;
  linkKey?: string;
  at?: string;
  returnBanner: ComponentChildren;
}

export function ReplayViewer({ replay, linkKey, at, returnBanner }: Props) {
  const seat = seatAmong(replay.players, me.value?.player.id);
  const hands = useMemo(() => replay.hands.map((_, n) => stepsOf(replay, n, seat)), [replay, seat]);
  const [position, setPosition] = useState(() => parsePosition(at ?? null, hands));
  const [sheet, setSheet] = useState<"scoresheet" | "share" | null>(null);
  const move = (unit: MoveUnit, direction: 1 | -1) =>
    setPosition((from) => movePosition(hands, from, unit, direction));

  useLayoutEffect(() => {
    const timer = setTimeout(
      () => replaceUrl(replayPathAt(replay.replay_path, position)),
      URL_DEBOUNCE_MS,
    );
    return () => clearTimeout(timer);
  }, [position]);
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const unit = KEYS[event.key];
      const isTaken = (event.target as Element).closest("input, select, dialog");
      if (!unit || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(...unit);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [hands]);

  const [step, last] = [hands[position.hand]?.[position.step], hands.at(-1)?.at(-1)];
  if (!step || !last) return null;
  const seats = seatsOf(replay.players);
  const remark = remarkAt(replay.id, position);
  const dealCheck = <ReplayDealCheck replay={replay} linkKey={linkKey} hands={hands} />;
  const close = () => setSheet(null);

  return (
    <div class="game-screen" data-felt={preferences.value.felt}>
      <div class="replay">
        <h1 class="visually-hidden">Replay</h1>
        <div class="replay-bar">
          <IconButton icon="exit" label="Leave the replay" onClick={() => goBack("/")} />
          <Scoreboard
            view={step.view}
            seats={seats}
            event={eventName(replay.setup)}
            onOpen={() => setSheet("scoresheet")}
          />
          <IconButton
            icon="share"
            label="Share, download or verify"
            onClick={() => setSheet("share")}
          />
        </div>
        <ReplayTable step={step} seats={seats} remark={remark} onTap={() => move("trick", 1)} />
        <div class="replay-info panel stack">
          <GameInfo replay={replay} seat={seat} />
        </div>
        <div class="replay-foot">
          {returnBanner}
          <div class="replay-caption" role="status">
            {remark ? (
              <CoachAdvice remark={remark} />
            ) : (
              <p>{step === last ? endingOf(replay, step, seats) : captionOf(step, seats)}</p>
            )}
          </div>
          {step === last && dealCheck}
          <ReplayControls hands={hands} position={position} onSeek={setPosition} onMove={move} />
        </div>
      </div>
      {sheet === "scoresheet" && (
        <Sheet title="Scoresheet" onClose={close}>
          <Scoresheet view={last.view} seats={seats} event={eventName(replay.setup)} />
        </Sheet>
      )}
      {sheet === "share" && (
        <Sheet title="Share this game" onClose={close}>
          <ShareOptions replay={replay} linkKey={linkKey} />
          {dealCheck}
          <GameInfo replay={replay} seat={seat} />
        </Sheet>
      )}
    </div>
  );
}
