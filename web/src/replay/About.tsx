import { api } from "../api/api";
import type { Replay } from "../api/generated";
import { coachPath } from "../app/route";
import { Icon } from "../art/Icon";
import { saveFile } from "../device/download";
import { Invite } from "../hosting/Invite";
import { Lineup } from "../player/Lineup";
import { ActionButton } from "../ui/ActionButton";
import { gameName } from "../words/games";
import { dayAndTime } from "../words/numbers";

export function About({ replay, seat }: { replay: Replay; seat: number | null }) {
  const { rules } = replay.setup;
  const scores = replay.hands.findLast(({ result }) => result)?.result?.standing.scores;
  return (
    <>
      <div>
        <h2>{gameName(rules)}</h2>
        <small>{dayAndTime(replay.ended_ms)}</small>
      </div>
      <Lineup rules={rules} players={replay.players} seat={seat} scores={scores} />
      {seat !== null && (
        <a class="button" href={coachPath(replay.id)}>
          <Icon name="hint" /> Ask the coach
        </a>
      )}
    </>
  );
}

export function Sharing({ replay, linkKey }: { replay: Replay; linkKey: string | null }) {
  async function download() {
    const record = await api.record(replay.id, linkKey);
    saveFile(`spades-${replay.id}.json`, `${JSON.stringify(record)}\n`, "application/json");
  }
  return (
    <>
      <p class="quiet">
        {replay.setup.private
          ? "This game is private. Sharing the link opens it, with every hand, to whoever has the link."
          : "This game is public. Anyone with the link can step through it."}
      </p>
      <Invite path={replay.replay_path} label="Replay link" title="A game of Spades" />
      <ActionButton action={download}>
        <Icon name="download" /> Download the record
      </ActionButton>
    </>
  );
}
