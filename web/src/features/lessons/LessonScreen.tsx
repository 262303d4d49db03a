import { useEffect, useMemo, useState } from "preact/hooks";
import { startPracticeGame } from "@/features/hosted-tables";
import { StudyPanel, StudyTable } from "@/features/play";
import type { Player } from "@/shared/api/schema.generated";
import { remembered } from "@/shared/device/rememberedValues";
import { playSound } from "@/shared/device/sound";
import { ActionButton } from "@/shared/forms/ActionButton";
import { nameOf, seatsOf } from "@/shared/game/sides";
import { redirect, replaceUrl } from "@/shared/routing/navigation";
import { HandScores } from "@/shared/scores/HandScores";
import { introduction } from "@/shared/session/introduction";
import { me } from "@/shared/session/session";
import { stepsOf } from "./lessonSteps";
import { LESSONS } from "./lessons.generated";
import type { Lesson } from "./lessonTypes";
import "./lessons.css";

const OTHERS: Player[] = [
  { id: "left", name: "Opponent", avatar: "fox", bot: true },
  { id: "partner", name: "Partner", avatar: "owl", bot: true },
  { id: "right", name: "Opponent", avatar: "cat", bot: true },
];

const reached = remembered("lesson", { number: 1 }, "device");

/** `chapter` counts from 1. Without one, the learner goes on from where they were. */
export function LessonScreen({ chapter }: { chapter?: string }) {
  const number = LESSONS[Number(chapter) - 1] ? Number(chapter) : reached.peek().number;
  useEffect(() => {
    reached.value = { number };
  }, [number]);
  const lesson = LESSONS[number - 1];
  return lesson ? <LessonTable key={number} lesson={lesson} number={number} /> : null;
}

function LessonTable({ lesson, number }: { lesson: Lesson; number: number }) {
  const steps = useMemo(() => stepsOf(lesson), [lesson]);
  /** Null until the learner has read the opening. */
  const [at, setAt] = useState<number | null>(null);
  const [correction, setCorrection] = useState<string | null>(null);
  const step = steps[at ?? 0];
  const isOver = at === steps.length - 1;

  useEffect(() => {
    setCorrection(null);
    if (at === null || isOver || !step || step.ask) return;
    const timer = setTimeout(() => setAt(at + 1), step.holdMs);
    return () => clearTimeout(timer);
  }, [at]);
  if (!step || !me.value) return null;

  const { view, moment, ask } = step;
  const seats = seatsOf([{ ...me.value.player, name: "You" }, ...OTHERS]);
  const result = view.results.at(-1);
  const winner = moment && view.tricks.at(-1)?.winner;
  const status = typeof winner === "number" && `${nameOf(view, seats, winner)} took the trick.`;

  function act(action: string) {
    if (action === ask?.action) return setAt((at ?? 0) + 1);
    playSound("rejected");
    setCorrection(ask?.otherwise ?? null);
  }

  return (
    <StudyTable
      title={`${number} of ${LESSONS.length}: ${lesson.title}`}
      text={
        at === null || isOver ? "" : (correction ?? ask?.tip ?? (status || "Watch the others."))
      }
      isCorrection={correction !== null}
      exit={{ label: "Leave the lessons", href: "/" }}
      {...{ view, seats, moment }}
      onAct={act}
    >
      {at === null && (
        <StudyPanel title={lesson.title} text={lesson.opening}>
          <button type="button" class="button gold" data-first onClick={() => setAt(0)}>
            Start
          </button>
          <nav class="lesson-numbers" aria-label="Lessons">
            {LESSONS.map(({ title }, index) => (
              <button
                key={title}
                type="button"
                aria-label={`Lesson ${index + 1}: ${title}`}
                aria-current={index + 1 === number}
                onClick={() => redirect(`/learn/${index + 1}`)}
              >
                {index + 1}
              </button>
            ))}
          </nav>
        </StudyPanel>
      )}
      {isOver && (
        <StudyPanel title="Well played" text={lesson.closing}>
          {result && <HandScores view={view} seats={seats} result={result} />}
          <WayOn number={number} again={() => setAt(null)} />
        </StudyPanel>
      )}
    </StudyTable>
  );
}

function WayOn({ number, again }: { number: number; again(): void }) {
  const isLast = number === LESSONS.length;
  useEffect(() => {
    if (isLast) introduction.value = { isDone: true };
  }, []);
  return (
    <div class="buttons">
      <button type="button" class="button" onClick={again}>
        Again
      </button>
      {isLast ? (
        <ActionButton class="button gold" action={playFirstGame}>
          Play a free game
        </ActionButton>
      ) : (
        <button
          type="button"
          class="button gold"
          data-first
          onClick={() => redirect(`/learn/${number + 1}`)}
        >
          Next lesson
        </button>
      )}
    </div>
  );
}

/** Going back from the game then leads to the lobby, which says that it is still on. */
function playFirstGame() {
  replaceUrl("/");
  return startPracticeGame("easy");
}
