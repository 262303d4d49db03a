import type { ComponentChildren } from "preact";
import { type ApiError, api, isPermanent } from "@/shared/api/client";
import { useLoaded } from "@/shared/api/useLoaded";
import { watchPath } from "@/shared/routing/routes";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { ReplayViewer } from "./viewer/ReplayViewer";

const NO_GAME = { title: "No game here", text: "The link is not quite right." };
const ERROR_TEXTS: Record<string, typeof NO_GAME> = {
  private_game: {
    title: "A private game",
    text: "Ask someone who played in it to share its link.",
  },
  round_running: { title: "Not yet", text: "Other tables are still playing these deals." },
  day_running: { title: "Not yet", text: "A daily deal's cards are shown when its day is over." },
  no_record: { title: "Nothing to replay", text: "This game was called off, and left no record." },
};

interface Props {
  id: string;
  /** The key from a shared link, which opens a private game to someone who wasn't in it. */
  linkKey?: string;
  at?: string;
  /** Shown while the viewer has a game or a seat of their own to go back to. */
  returnBanner: ComponentChildren;
}

export function ReplayScreen({ id, linkKey, at, returnBanner }: Props) {
  const replay = useLoaded(
    () =>
      api.get("/games/{game_id}/replay", {
        params: { path: { game_id: id }, query: { key: linkKey } },
      }),
    [id, linkKey],
  );
  if (isPermanent(replay.error)) return <ReplayUnavailable id={id} error={replay.error} />;
  return (
    <Loaded from={replay}>
      {(loaded) =>
        loaded.hands.length > 0 ? (
          <ReplayViewer replay={loaded} linkKey={linkKey} at={at} returnBanner={returnBanner} />
        ) : (
          <EmptyState title="No cards were dealt" text="This game ended before it began.">
            <ToLobby />
          </EmptyState>
        )
      }
    </Loaded>
  );
}

export function ReplayUnavailable({ id, error }: { id: string; error: ApiError }) {
  if (error.code === "game_running") {
    return (
      <EmptyState title="Still being played" text="The hands stay hidden until the game is over.">
        <a class="button gold" href={watchPath(id)}>
          Go to the table
        </a>
      </EmptyState>
    );
  }
  return (
    <EmptyState {...(ERROR_TEXTS[error.code] ?? NO_GAME)}>
      <ToLobby />
    </EmptyState>
  );
}

function ToLobby() {
  return (
    <a class="button gold" href="/">
      Go to the lobby
    </a>
  );
}
