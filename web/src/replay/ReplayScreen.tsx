import { api } from "../api/api";
import { isFinal, type Refusal } from "../api/http";
import { watchPath } from "../app/route";
import { Blank, Loaded } from "../ui/Blank";
import { useLoaded } from "../ui/useLoaded";
import { Replaying } from "./Replaying";

const NO_GAME = { title: "No game here", text: "The link is not quite right." };
const EXCUSES: Record<string, typeof NO_GAME> = {
  private_game: {
    title: "A private game",
    text: "Ask someone who played in it to share its link.",
  },
  no_record: { title: "Nothing to replay", text: "This game was called off, and left no record." },
};

interface Props {
  id: string;
  /** What opens a private game to someone who wasn't in it. */
  linkKey: string | null;
  at: string | null;
}

export function ReplayScreen({ id, linkKey, at }: Props) {
  const replay = useLoaded(() => api.replay(id, linkKey), [id, linkKey]);
  if (isFinal(replay.refusal)) return <NoReplay id={id} refusal={replay.refusal} />;
  return (
    <Loaded from={replay}>
      {(loaded) =>
        loaded.hands.length > 0 ? (
          <Replaying replay={loaded} linkKey={linkKey} at={at} />
        ) : (
          <Blank title="No cards were dealt" text="This game ended before it began.">
            <ToLobby />
          </Blank>
        )
      }
    </Loaded>
  );
}

export function NoReplay({ id, refusal }: { id: string; refusal: Refusal }) {
  if (refusal.code === "game_running") {
    return (
      <Blank title="Still being played" text="The hands stay hidden until the game is over.">
        <a class="button gold" href={watchPath(id)}>
          Go to the table
        </a>
      </Blank>
    );
  }
  return (
    <Blank {...(EXCUSES[refusal.code] ?? NO_GAME)}>
      <ToLobby />
    </Blank>
  );
}

function ToLobby() {
  return (
    <a class="button gold" href="/">
      Go to the lobby
    </a>
  );
}
