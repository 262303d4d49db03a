import { signal } from "@preact/signals";
import { url } from "@/shared/routing/navigation";
import { Sheet } from "./Sheet";

interface Question {
  title: string;
  text: string;
  yes: string;
  no: string;
  /** Saying yes gives nothing up. */
  isHarmless?: boolean;
}

const asked = signal<(Question & { answer(isYes: boolean): void }) | null>(null);

/** Asks in a sheet. Closing it, or going to another page, means no. */
export function confirm(question: Question): Promise<boolean> {
  asked.value?.answer(false);
  const page = url.peek();
  return new Promise((resolve) => {
    const stopWatching = url.subscribe((now) => now !== page && answer(false));
    function answer(isYes: boolean) {
      stopWatching();
      asked.value = null;
      resolve(isYes);
    }
    asked.value = { ...question, answer };
  });
}

export function ConfirmSheet() {
  if (!asked.value) return null;
  const { title, text, yes, no, isHarmless, answer } = asked.value;
  return (
    <Sheet title={title} onClose={() => answer(false)}>
      <p>{text}</p>
      <button type="button" class="button" onClick={() => answer(false)}>
        {no}
      </button>
      <button
        type="button"
        class={isHarmless ? "button gold" : "button danger"}
        onClick={() => answer(true)}
      >
        {yes}
      </button>
    </Sheet>
  );
}
