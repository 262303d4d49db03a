import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "./useAction";

interface Props {
  /** For a field that stands outside the form, and names it as its `form`. */
  id?: string;
  submit: string;
  tone?: "gold" | "danger" | "plain";
  /** What to say once `action` has succeeded. */
  done?: string;
  action(field: (name: string) => string, form: HTMLFormElement): Promise<unknown>;
  children?: ComponentChildren;
}

/** A form that calls the server, and shows the answer beside its button. */
export function Form({ id, submit, tone = "gold", done, action, children }: Props) {
  const [answer, setAnswer] = useState<{ problem?: string; done?: string }>({});
  const { busy, attempt } = useAction((problem) => setAnswer({ problem }));

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const fields = new FormData(form);
    void attempt(async () => {
      setAnswer({});
      await action((name) => String(fields.get(name) ?? ""), form);
      setAnswer({ done });
    });
  }

  return (
    <form id={id} class="stack" onSubmit={onSubmit} onInput={() => answer.done && setAnswer({})}>
      {children}
      {answer.problem && (
        <p class="bad" role="alert">
          {answer.problem}
        </p>
      )}
      {answer.done && (
        <p class="good" role="status">
          {answer.done}
        </p>
      )}
      <button type="submit" class={`button ${tone}`} aria-busy={busy}>
        {submit}
      </button>
    </form>
  );
}
