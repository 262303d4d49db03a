import { useEffect, useLayoutEffect } from "preact/hooks";
import { GameScreen } from "@/features/play";
import { api } from "@/shared/api/client";
import type { Problem } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { liveGame, myGameId, outcome } from "@/shared/live-game/store";
import { readCode } from "@/shared/routing/inviteCodes";
import { redirect } from "@/shared/routing/navigation";
import { gamePath, tablePath, watchPath } from "@/shared/routing/routes";
import { socket } from "@/shared/socket/socket";
import { CentredPage } from "@/shared/ui/CentredPage";
import { EmptyState, Loading } from "@/shared/ui/loadingAndEmptyStates";
import { stopWatching, watchError } from "./watchStatus";

const RETRY_MS = 3000;
const REMATCH_POLL_MS = 2000;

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

  if (error) return <CannotWatch error={error} invite={invite} />;
  const table = outcome.value?.game === id && liveGame.value?.table;
  return (
    <>
      {table && <FollowRematch table={table} ended={id} />}
      <GameScreen id={id}>
        <CentredPage>
          <Loading label="Finding the table" />
        </CentredPage>
      </GameScreen>
    </>
  );
}

/** Moves on to the table's next game. The server tells only the seated of it, so this polls. */
function FollowRematch({ table: code, ended }: { table: string; ended: string }) {
  const { value: table } = useLoaded(
    () => api.get("/tables/{code}", { params: { path: { code } } }),
    [code],
    { everyMs: REMATCH_POLL_MS },
  );
  const next = table?.state === "playing" && table.game !== ended && table.game;
  useEffect(() => {
    if (next) redirect(watchPath(next, table.setup.private ? code : undefined));
  }, [next]);
  return null;
}

function CannotWatch({ error, invite }: { error: Problem; invite?: string }) {
  const [href, label] = myGameId.value
    ? [gamePath(myGameId.value), "Go to your game"]
    : invite
      ? [tablePath(readCode(invite)), "See the table"]
      : ["/watch", "See other games"];
  const texts = ERROR_TEXTS[error.code] ?? { title: "Nothing to watch", text: error.message };
  return (
    <CentredPage>
      <EmptyState {...texts}>
        <a class="button gold" href={href}>
          {label}
        </a>
      </EmptyState>
    </CentredPage>
  );
}
