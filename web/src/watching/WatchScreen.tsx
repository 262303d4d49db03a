import { useEffect, useLayoutEffect } from "preact/hooks";
import type { Problem } from "../api/generated";
import { goInstead } from "../app/navigation";
import { gamePath } from "../app/route";
import { GameScreen } from "../game/GameScreen";
import { myGame } from "../game/store";
import { link } from "../link/connection";
import { Blank, Loading } from "../ui/Blank";
import { stopWatching, watchRefusal } from "./watching";

const ASK_AGAIN_MS = 3000;

const EXCUSES: Record<string, { title: string; text: string }> = {
  no_such_game: { title: "No game here", text: "The link is not quite right." },
  private_game: { title: "A private game", text: "To watch it, open the table's invite link." },
  seated: { title: "You're in a game", text: "You can watch others once yours is over." },
  unavailable: { title: "That didn't load", text: "This page keeps trying by itself." },
};

export function WatchScreen({ id, invite }: { id: string; invite: string | null }) {
  const refusal = watchRefusal.value;
  const isLinked = link.state.value === "up";
  const isMine = myGame.value === id;
  const ask = () => link.send({ type: "watch", game: id, invite });

  // Before any frame can come: a late clean-up would stop the next game from being watched.
  useLayoutEffect(() => () => stopWatching(id), [id]);
  useEffect(() => (isMine ? goInstead(gamePath(id)) : ask()), [id, invite, isLinked, isMine]);
  useEffect(() => {
    if (refusal?.code !== "unavailable") return;
    const timer = setTimeout(ask, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);

  if (refusal) return <Refused refusal={refusal} />;
  return (
    <GameScreen id={id}>
      <main class="alone">
        <Loading label="Finding the table" />
      </main>
    </GameScreen>
  );
}

function Refused({ refusal }: { refusal: Problem }) {
  const excuse = EXCUSES[refusal.code] ?? { title: "Nothing to watch", text: refusal.message };
  return (
    <main class="alone">
      <Blank {...excuse}>
        <a class="button gold" href={myGame.value ? gamePath(myGame.value) : "/watch"}>
          {myGame.value ? "Go to your game" : "See other games"}
        </a>
      </Blank>
    </main>
  );
}
