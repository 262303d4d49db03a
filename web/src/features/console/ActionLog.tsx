import { api } from "@/shared/api/client";
import type { LoggedAction } from "@/shared/api/schema.generated";
import { useLoaded } from "@/shared/api/useLoaded";
import { formatDateTime } from "@/shared/text/format";
import { EmptyState, Loaded } from "@/shared/ui/loadingAndEmptyStates";
import { Pager, usePages } from "@/shared/ui/Pager";
import { Panel } from "@/shared/ui/Panel";

export function ActionLog() {
  const pages = usePages();
  const page = useLoaded(
    () => api.get("/staff/actions", { params: { query: { after: pages.after } } }),
    [pages.after],
  );
  return (
    <Panel title="What the staff have done">
      <Loaded from={page}>
        {({ actions, next }) => (
          <>
            {actions.length === 0 && (
              <EmptyState
                title="Nothing yet"
                text="Every action is listed here, with its reason."
              />
            )}
            <ActionList actions={actions} />
            <Pager pages={pages} next={next} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function ActionList({ actions }: { actions: LoggedAction[] }) {
  if (actions.length === 0) return null;
  return (
    <ul class="console-list">
      {actions.map(({ id, at_ms, operator, change, reason, outcome, report_id }) => (
        <li key={id}>
          <Command words={change.split(" ")} />{" "}
          {outcome !== "done" && (
            <span class="tag absent">
              {outcome === "begun" ? "Outcome unknown" : `Refused: ${outcome}`}
            </span>
          )}
          <p dir="auto">{reason}</p>
          <small>
            {formatDateTime(at_ms)} · <bdi>{operator}</bdi>
            {report_id && (
              <>
                {" · "}
                <a href={`/console/reports/${report_id}`}>report {report_id}</a>
              </>
            )}
          </small>
        </li>
      ))}
    </ul>
  );
}

/** Each id in the command leads to what it names. */
function Command({ words }: { words: string[] }) {
  return (
    <code>
      {words.map((word, at) => (
        <span key={at}>
          {/^[0-9a-f]{24}$/.test(word) ? (
            <a href={`/console/search?for=${word}`}>{word.slice(0, 8)}…</a>
          ) : (
            word
          )}{" "}
        </span>
      ))}
    </code>
  );
}
