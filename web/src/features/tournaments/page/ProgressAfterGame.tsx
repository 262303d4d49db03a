import { useTournament } from "../useTournament";
import { ProgressText } from "./ProgressText";
import "./tournament-page.css";

const WINNERS_NAMED = 4;

/** For a game's result. */
export function ProgressAfterGame({ id }: { id: string }) {
  const { value } = useTournament(id, WINNERS_NAMED);
  return <div class="progress-after-game">{value && <ProgressText tournament={value} />}</div>;
}
