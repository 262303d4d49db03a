import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../api/generated";
import { amendAddress, goBack } from "../app/navigation";
import { Whereabouts } from "../app/Whereabouts";
import { Advice } from "../coach/Advice";
import { remarkAt } from "../coach/reviews";
import { seatAmong, seated } from "../game/sides";
import { isPlaying } from "../game/store";
import { preferences } from "../player/preferences";
import { me } from "../player/session";
import { Scoreboard } from "../scores/Scoreboard";
import { Scoresheet } from "../scores/Scoresheet";
import { IconButton } from "../ui/IconButton";
import { Sheet } from "../ui/Sheet";
import { About, Sharing } from "./About";
import { Controls } from "./Controls";
import { captionOf, endingOf } from "./captions";
import { OpenTable } from "./OpenTable";
import { moved, pathTo, placeNamed, type Stride } from "./places";
import { stepsOf } from "./steps";
import "./replay.css";

/** Safari throws if the address changes too often, as it would under a held key. */
const ADDRESS_SETTLES_MS = 300;

const KEYS: Record<string, [Stride, 1 | -1]> = {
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
  linkKey: string | null;
  at: string | null;
}

export function Replaying({ replay, linkKey, at }: Props) {
  const seat = seatAmong(replay.players, me.value?.player.id);
  const hands = useMemo(() => replay.hands.map((_, n) => stepsOf(replay, n, seat)), [replay, seat]);
  const [place, setPlace] = useState(() => placeNamed(at, hands));
  const [sheet, setSheet] = useState<"scoresheet" | "share" | null>(null);
  const move = (stride: Stride, way: 1 | -1) => setPlace((from) => moved(hands, from, stride, way));

  useLayoutEffect(() => {
    const timer = setTimeout(
      () => amendAddress(pathTo(replay.replay_path, place)),
      ADDRESS_SETTLES_MS,
    );
    return () => clearTimeout(timer);
  }, [place]);
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const stride = KEYS[event.key];
      const isTaken = (event.target as Element).closest("input, select, dialog");
      if (!stride || isTaken || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      move(...stride);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, [hands]);

  const [step, last] = [hands[place.hand]?.[place.step], hands.at(-1)?.at(-1)];
  if (!step || !last) return null;
  const seats = seated(replay.players);
  const remark = remarkAt(replay.id, place);
  const close = () => setSheet(null);

  return (
    <div class="room" data-felt={preferences.value.felt}>
      <div class="replay">
        <h1 class="spoken">Replay</h1>
        <div class="replay-bar">
          <IconButton icon="exit" label="Leave the replay" onClick={() => goBack("/")} />
          <Scoreboard view={step.view} seats={seats} onOpen={() => setSheet("scoresheet")} />
          <IconButton icon="share" label="Share or download" onClick={() => setSheet("share")} />
        </div>
        <OpenTable step={step} seats={seats} remark={remark} onTap={() => move("trick", 1)} />
        <div class="replay-about panel stack">
          <About replay={replay} seat={seat} />
        </div>
        <div class="replay-foot">
          {isPlaying.value && <Whereabouts />}
          <div class="replay-caption" role="status">
            {remark ? (
              <Advice remark={remark} />
            ) : (
              <p>{step === last ? endingOf(replay, step, seats) : captionOf(step, seats)}</p>
            )}
          </div>
          <Controls hands={hands} place={place} onPlace={setPlace} onMove={move} />
        </div>
      </div>
      {sheet === "scoresheet" && (
        <Sheet title="Scoresheet" onClose={close}>
          <Scoresheet view={last.view} seats={seats} />
        </Sheet>
      )}
      {sheet === "share" && (
        <Sheet title="Share this game" onClose={close}>
          <Sharing replay={replay} linkKey={linkKey} />
          <About replay={replay} seat={seat} />
        </Sheet>
      )}
    </div>
  );
}
