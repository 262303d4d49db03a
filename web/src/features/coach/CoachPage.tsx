import { ReplayUnavailable } from "@/features/replay";
import { api, isPermanent } from "@/shared/api/client";
import type { Replay, Review } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { seatAmong } from "@/shared/game/sides";
import { puzzlesPath } from "@/shared/routing/routes";
import { me } from "@/shared/session/session";
import { formatDateTime, plural } from "@/shared/text/format";
import { gameName } from "@/shared/text/gameLabels";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { RemarkCard } from "./RemarkCard";
import { isBusy, useReview } from "./useReview";
import "./coach.css";

export function CoachPage({ id }: { id: string }) {
  const replay = useLoaded(
    () => api.get("/games/{game_id}/replay", { params: { path: { game_id: id } } }),
    [id],
  );
  if (isPermanent(replay.error)) return <ReplayUnavailable id={id} error={replay.error} />;
  return (
    <Loaded from={replay}>
      {(loaded) =>
        seatAmong(loaded.players, me.value?.player.id) === null ? (
          <EmptyState
            title="Not your game"
            text="The coach goes through only your own bids and plays."
          >
            <a class="button gold" href={loaded.replay_path}>
              See the replay
            </a>
          </EmptyState>
        ) : (
          <GameReview replay={loaded} />
        )
      }
    </Loaded>
  );
}

function GameReview({ replay }: { replay: Replay }) {
  const { review, error, retry } = useReview(replay.id);
  return (
    <>
      <div class="row">
        <h1>Coach</h1>
        <a class="button small" href={replay.replay_path}>
          Replay
        </a>
        <p class="muted coach-game">
          {gameName(replay.setup.rules)} · {formatDateTime(replay.ended_ms)}
        </p>
      </div>
      {error && !isBusy(error) ? (
        <EmptyState title="The coach can't go on" text={error.message}>
          <button type="button" class="button" onClick={retry}>
            Try again
          </button>
        </EmptyState>
      ) : review?.done ? (
        <RemarkList review={review} replay={replay} />
      ) : (
        <Progress
          isWaiting={error !== null}
          done={review?.hands_reviewed ?? 0}
          hands={review?.hands ?? replay.hands.length}
        />
      )}
    </>
  );
}

function Progress({ done, hands, isWaiting }: { done: number; hands: number; isWaiting: boolean }) {
  return (
    <section class="panel stack coach-progress">
      <h2>
        <span class="spinner" /> Reviewing
      </h2>
      <progress aria-label="Hands reviewed" value={done} max={hands} />
      <p class="muted" role="status">
        {done} of {plural(hands, "hand")} done.{" "}
        {isWaiting
          ? "The coach is busy just now. This page keeps asking by itself."
          : "The expert bot tries each of your choices, knowing only what you knew."}
      </p>
    </section>
  );
}

function RemarkList({
  review: { remarks, decisions },
  replay,
}: {
  review: Review;
  replay: Replay;
}) {
  if (decisions === 0) {
    return (
      <EmptyState title="Nothing to review" text="You had no real choice to make in this game." />
    );
  }
  if (remarks.length === 0) {
    return (
      <EmptyState
        title="No mistakes to show"
        text={`In your ${plural(decisions, "decision")}, the coach found no clear mistake. Smaller slips may be there, but it can't tell them from luck.`}
      />
    );
  }
  return (
    <>
      <p role="status">
        Of your {plural(decisions, "decision")},{" "}
        {remarks.length === 1 ? "this one" : `these ${remarks.length}`} cost the most. The figure
        beside each is how far it lowered your chance of winning the game, give or take the number
        after ±.
      </p>
      <a class="button gold coach-puzzles" href={puzzlesPath(replay.id)}>
        {remarks.length === 1 ? "Try it again as a puzzle" : "Try them again as puzzles"}
      </a>
      <ol class="listings">
        {remarks.map((remark, index) => (
          <RemarkCard key={index} remark={remark} replay={replay} />
        ))}
      </ol>
      <small>
        The coach is the expert bot, and sees only what you could see at the time. It leaves out any
        slip that it can't tell from luck.
      </small>
    </>
  );
}
