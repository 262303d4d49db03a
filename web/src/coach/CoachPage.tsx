import { api } from "../api/api";
import type { Replay, Review } from "../api/generated";
import { isFinal } from "../api/http";
import { seatAmong } from "../game/sides";
import { me } from "../player/session";
import { NoReplay } from "../replay/ReplayScreen";
import { Blank, Loaded } from "../ui/Blank";
import { useLoaded } from "../ui/useLoaded";
import { gameName } from "../words/games";
import { counted, dayAndTime } from "../words/numbers";
import { RemarkCard } from "./RemarkCard";
import { isBusy, useReview } from "./reviews";
import "./coach.css";

export function CoachPage({ id }: { id: string }) {
  const replay = useLoaded(() => api.replay(id, null), [id]);
  if (isFinal(replay.refusal)) return <NoReplay id={id} refusal={replay.refusal} />;
  return (
    <Loaded from={replay}>
      {(loaded) =>
        seatAmong(loaded.players, me.value?.player.id) === null ? (
          <Blank title="Not your game" text="The coach goes through only your own bids and plays.">
            <a class="button gold" href={loaded.replay_path}>
              See the replay
            </a>
          </Blank>
        ) : (
          <Reviewing replay={loaded} />
        )
      }
    </Loaded>
  );
}

function Reviewing({ replay }: { replay: Replay }) {
  const { review, refusal, retry } = useReview(replay.id);
  return (
    <>
      <div class="row">
        <h1>Coach</h1>
        <a class="button small" href={replay.replay_path}>
          Replay
        </a>
        <p class="quiet coach-game">
          {gameName(replay.setup.rules)} · {dayAndTime(replay.ended_ms)}
        </p>
      </div>
      {refusal && !isBusy(refusal) ? (
        <Blank title="The coach can't go on" text={refusal.message}>
          <button type="button" class="button" onClick={retry}>
            Try again
          </button>
        </Blank>
      ) : review?.done ? (
        <Findings review={review} replay={replay} />
      ) : (
        <Progress
          isWaiting={refusal !== null}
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
      <p class="quiet" role="status">
        {done} of {counted(hands, "hand")} done.{" "}
        {isWaiting
          ? "The coach is busy just now. This page keeps asking by itself."
          : "The expert bot tries each of your choices, knowing only what you knew."}
      </p>
    </section>
  );
}

function Findings({ review: { remarks, decisions }, replay }: { review: Review; replay: Replay }) {
  if (decisions === 0) {
    return <Blank title="Nothing to review" text="You had no real choice to make in this game." />;
  }
  if (remarks.length === 0) {
    return (
      <Blank
        title="No mistakes to show"
        text={`In your ${counted(decisions, "decision")}, the coach found nothing beyond its own noise. Smaller slips may be there, but it can't tell them from luck.`}
      />
    );
  }
  return (
    <>
      <p role="status">
        Of your {counted(decisions, "decision")},{" "}
        {remarks.length === 1 ? "this one" : `these ${remarks.length}`} cost the most.
      </p>
      <ol class="open-tables">
        {remarks.map((remark, index) => (
          <RemarkCard key={index} remark={remark} replay={replay} />
        ))}
      </ol>
      <small>
        The coach is the expert bot, and sees only what you could see at the time. A cost is its
        estimate of how far your chance of winning the game fell, in percentage points, ± one
        standard error. It leaves out whatever is within its own noise.
      </small>
    </>
  );
}
