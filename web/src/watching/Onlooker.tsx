import { Icon } from "../art/Icon";
import { caption } from "../game/Decisions";
import { WatchedDraft } from "../game/Draft";
import type { Scene } from "../game/scenes";
import "./onlooker.css";

/** What a spectator has in place of a hand and its decisions. */
export function Onlooker({ scene }: { scene: Scene }) {
  const { view, seats, pause } = scene.game;
  const words = view.phase === "draft" || pause ? "" : caption(scene);
  return (
    <>
      {view.phase === "draft" && <WatchedDraft view={view} seats={seats} />}
      {words && <p class="prompt">{words}</p>}
      <p class="onlooker">
        <Icon name="eye" /> Watching
      </p>
    </>
  );
}
