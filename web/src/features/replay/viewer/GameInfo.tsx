import { DealCheck } from "@/features/verify-deals";
import { api } from "@/shared/api/client";
import type { Replay } from "@/shared/api/schema.generated";
import { UNTIL_LOADED, useLoaded } from "@/shared/api/useLoaded";
import { saveFile } from "@/shared/device/download";
import { ActionButton } from "@/shared/forms/ActionButton";
import { hasSharedDeal } from "@/shared/game/reducer";
import { Icon } from "@/shared/graphics/Icon";
import { Lineup } from "@/shared/players/Lineup";
import { coachPath, tournamentPath } from "@/shared/routing/routes";
import { withoutLength } from "@/shared/rules/differences";
import { RuleDifferences } from "@/shared/rules/RuleDifferences";
import { hasHouseRules } from "@/shared/rules/ruleOptions";
import { formatDateTime, plural } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { ShareLink } from "@/shared/ui/ShareLink";
import type { ReplayStep } from "../replaySteps";

export function GameInfo({ replay, seat }: { replay: Replay; seat: number | null }) {
  const { rules, tournament } = replay.setup;
  const scores = replay.hands.findLast(({ result }) => result)?.result?.standing.scores;
  return (
    <>
      <div>
        <h2>{gameName(rules)}</h2>
        <small>
          {formatDateTime(replay.ended_ms)}
          {!!replay.taken_back && ` · ${plural(replay.taken_back, "move")} taken back`}
        </small>
      </div>
      <Lineup rules={rules} players={replay.players} seat={seat} scores={scores} />
      {hasHouseRules(rules) && (
        <RuleDifferences rules={tournament ? withoutLength(rules) : rules} />
      )}
      {tournament && (
        <a class="button" href={tournamentPath(tournament.id)}>
          <Icon name="trophy" /> The tournament
        </a>
      )}
      {seat !== null && (
        <a class="button" href={coachPath(replay.id)}>
          <Icon name="hint" /> Ask the coach
        </a>
      )}
    </>
  );
}

export function ShareOptions({ replay, linkKey }: { replay: Replay; linkKey?: string }) {
  async function download() {
    const record = await fetchRecord(replay.id, linkKey);
    saveFile(`spades-${replay.id}.json`, `${JSON.stringify(record)}\n`, "application/json");
  }
  return (
    <>
      <p class="muted">
        {replay.setup.private
          ? "This game is private. Sharing the link opens it, with every hand, to whoever has the link."
          : "This game is public. Anyone with the link can step through it."}
      </p>
      <ShareLink path={replay.replay_path} label="Replay link" title="A game of Spades" />
      <ActionButton action={download}>
        <Icon name="download" /> Download the record
      </ActionButton>
    </>
  );
}

/** The proof comes with the game's record, which is fetched only when this is shown. */
export function ReplayDealCheck({
  replay,
  linkKey,
  hands,
}: {
  replay: Replay;
  linkKey?: string;
  hands: ReplayStep[][];
}) {
  const record = useLoaded(() => fetchRecord(replay.id, linkKey), [replay.id], UNTIL_LOADED);
  const views = hands.flatMap((steps) => steps.at(-1)?.view ?? []);
  const last = views.at(-1);
  if (!record.value || !last) return null;
  return (
    <DealCheck
      game={replay.id}
      proof={record.value.proof}
      view={last}
      replayed={views}
      isDuplicate={hasSharedDeal(replay.setup)}
    />
  );
}

const fetchRecord = (game_id: string, key?: string) =>
  api.get("/games/{game_id}/record", { params: { path: { game_id }, query: { key } } });
