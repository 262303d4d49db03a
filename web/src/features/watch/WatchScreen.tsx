import { useEffect, useLayoutEffect } from "preact/hooks";
import { GameScreen } from "@/features/play";
import type { Problem } from "@/shared/api/schema.generated";
import { myGameId } from "@/shared/live-game/store";
import { redirect } from "@/shared/routing/navigation";
import { gamePath } from "@/shared/routing/routes";
import { socket } from "@/shared/socket/socket";
import { EmptyState, Loading } from "@/shared/ui/loadingAndEmptyStates";
import { stopWatching, watchError } from "./store";

const RETRY_MS = 3000;

const ERROR_TEXTS: Record<string, { title: string; text: string }> = {
  no_such_game: { title: "No game here", text: "The link is not quite right." },
  private_game: { title: "A private game", text: "To watch it, open the table's invite link." },
  seated: { title: "You're in a game", text: "You can watch others once yours is over." },
  unavailable: { title: "That didn't load", text: "This page keeps trying by itself." },
};

export function WatchScreen({ id, invite }: { id: string; invite?: string }) {
  const error = watchError.value;
  const isConnected = socket.state.value === "up";
  const isMine = myGameId.value === id;
  const ask = () => socket.send({ type: "watch", game: id, invite: invite ?? null });

  // A layout effect, because a late clean-up would stop the next game from being watched.
  useLayoutEffect(() => () => stopWatching(id), [id]);
  useEffect(() => (isMine ? redirect(gamePath(id)) : ask()), [id, invite, isConnected, isMine]);
  useEffect(() => {
    if (error?.code !== "unavailable") return;
    const timer = setTimeout(ask, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);

  if (error) return <CannotWatch error={error} />;
  return (
    <GameScreen id={id}>
      <main class="centred-page">
        <Loading label="Finding the table" />
      </main>
    </GameScreen>
  );
}

function CannotWatch({ error }: { error: Problem }) {
  const texts = ERROR_TEXTS[error.code] ?? { title: "Nothing to watch", text: error.message };
  return (
    <main class="centred-page">
      <EmptyState {...texts}>
        <a class="button gold" href={myGameId.value ? gamePath(myGameId.value) : "/watch"}>
          {myGameId.value ? "Go to your game" : "See other games"}
        </a>
      </EmptyState>
    </main>
  );
}
