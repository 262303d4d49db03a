import { useState } from "preact/hooks";
import { StudyPanel, StudyTable } from "@/features/play";
import { CoachAdvice } from "@/features/replay";
import { api } from "@/shared/api/client";
import type { Remark, Seat } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { playSound } from "@/shared/device/sound";
import { seatsOf } from "@/shared/game/sides";
import { coachPath } from "@/shared/routing/routes";
import { CentredPage } from "@/shared/ui/CentredPage";
import { EmptyState, Loading } from "@/shared/ui/loadingAndEmptyStates";
import { standingOf } from "./RemarkCard";
import { isBusy, useReview } from "./useReview";

/** The positions where the coach found a clearly better move, to be tried again. */
export function PuzzleScreen({ id }: { id: string }) {
  const { review, error } = useReview(id);
  const replay = useLoaded(
    () => api.get("/games/{game_id}/replay", { params: { path: { game_id: id } } }),
    [id],
  );
  const [number, setNumber] = useState(0);
  const remarks = review?.done ? review.remarks : null;
  const remark = remarks?.[number];
  const problem = replay.error ?? (error && !isBusy(error) ? error : null);
  if (remark && replay.value) {
    return (
      <Puzzle
        key={number}
        {...{ id, remark }}
        title={`Puzzle ${number + 1} of ${remarks.length}`}
        seats={seatsOf(replay.value.players)}
        onNext={number + 1 < remarks.length ? () => setNumber(number + 1) : null}
      />
    );
  }
  return (
    <CentredPage>
      {problem || remarks?.length === 0 ? (
        <EmptyState
          title="No puzzles here"
          text={problem?.message ?? "The coach found no clear mistake."}
        >
          <a class="button gold" href={problem ? "/" : coachPath(id)}>
            {problem ? "Go to the lobby" : "Back to the coach"}
          </a>
        </EmptyState>
      ) : (
        <Loading label="Setting up the puzzles" />
      )}
    </CentredPage>
  );
}

interface Props {
  id: string;
  title: string;
  remark: Remark;
  seats: Seat[];
  onNext: (() => void) | null;
}

function Puzzle({ id, title, remark, seats, onNext }: Props) {
  const { view, better, chose, as_good = [] } = remark;
  const [tried, setTried] = useState<string[]>([]);
  const last = tried.at(-1);
  const isSolved = last !== undefined && [better, ...as_good].includes(last);
  const isOver = isSolved || tried.length === 2;
  const correction =
    last === chose ? "That is what you did in the game." : "There is a better one.";

  function act(action: string) {
    if (isOver) return;
    if (![better, ...as_good].includes(action)) playSound("rejected");
    setTried([...tried, action]);
  }

  return (
    <StudyTable
      title={title}
      text={
        isOver
          ? ""
          : last
            ? `${correction} Try once more.`
            : `${standingOf(view, seats)}. Find the best move.`
      }
      isCorrection={!!last}
      exit={{ label: "Back to the coach", href: coachPath(id) }}
      {...{ view, seats }}
      onAct={act}
    >
      {isOver && (
        <StudyPanel
          title={isSolved ? "That's it" : "Not this time"}
          text={
            isSolved && last !== better
              ? "Yours is about as good as the coach's. In the game:"
              : "In the game:"
          }
        >
          <CoachAdvice remark={remark} />
          {onNext ? (
            <button type="button" class="button gold" data-first onClick={onNext}>
              Next puzzle
            </button>
          ) : (
            <a class="button gold" data-first href={coachPath(id)}>
              Back to the coach
            </a>
          )}
        </StudyPanel>
      )}
    </StudyTable>
  );
}
