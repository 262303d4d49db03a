import type { RoundTable } from "@/shared/api/schema.generated";
import { myGameId } from "@/shared/live-game/store";
import { gamePath } from "@/shared/routing/routes";
import { formatNumber } from "@/shared/text/format";
import { includesMe } from "../useTournament";
import { namesOf } from "../wording";

/** One table of a round: who plays there, and how it went. */
export function TableCard({ table, winnerGoesOn }: { table: RoundTable; winnerGoesOn?: boolean }) {
  const { number, finished, sides, game, watch_path, replay_path } = table;
  const isMine = game !== null && game === myGameId.value;
  const [href, label] = isMine
    ? [gamePath(game), "Play"]
    : finished
      ? [replay_path, "Replay"]
      : [watch_path, "Watch"];
  return (
    <li class="table-card">
      <div class="row">
        <small>
          Table {number} · {finished ? "Finished" : game ? "Playing" : "About to start"}
        </small>
        {href && (
          <a href={href} aria-label={`${label} table ${number}`}>
            {label}
          </a>
        )}
      </div>
      {sides.map(({ players, score, won }, position) => (
        <p key={position} data-won={won} data-own={includesMe(players)}>
          <bdi>{namesOf(players)}</bdi>
          {won && <span class="tag">{winnerGoesOn ? "Goes on" : "Won"}</span>}
          {score !== null && <b>{formatNumber(score)}</b>}
        </p>
      ))}
    </li>
  );
}
