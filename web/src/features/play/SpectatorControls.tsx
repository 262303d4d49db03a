import { Icon } from "@/shared/graphics/Icon";
import type { AnimationStep } from "@/shared/live-game/animationSteps";
import { TakeOverButton } from "@/shared/seating/TakeOverButton";
import { SpectatorDraftPanel } from "./turn/DraftPanel";
import { statusText } from "./turn/PlayerControls";
import "./spectator-controls.css";

/** What a spectator has in place of a hand and its decisions. */
export function SpectatorControls({ step }: { step: AnimationStep }) {
  const { id, setup, view, seats, pause } = step.game;
  const text = view.phase === "draft" || pause ? "" : statusText(step);
  return (
    <>
      {view.phase === "draft" && <SpectatorDraftPanel view={view} seats={seats} />}
      {text && <p class="prompt">{text}</p>}
      <p class="spectator-badge">
        <Icon name="eye" /> Watching
      </p>
      {view.phase !== "draft" && (
        <TakeOverButton game={id} setup={setup} players={seats.map(({ player }) => player)} />
      )}
    </>
  );
}
