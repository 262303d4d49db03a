import { useEffect, useMemo, useState } from "preact/hooks";
import { pageIsVisible } from "@/shared/device/pageVisibility";
import { ApiError, isPermanent } from "./client";

export interface Loadable<Value> {
  value?: Value;
  error?: ApiError;
  /** Whether `value` or `error` belongs to earlier inputs. */
  isStale: boolean;
  reload(): void;
}

interface Polling<Value> {
  everyMs: number;
  until?(value: Value): boolean;
}

/** Asks again only until the first answer. */
export const UNTIL_LOADED = { everyMs: 2000, until: () => true };

/**
 * Loads again whenever `inputs` change, showing the old value meanwhile. The newest call wins.
 * With `polling` it also loads again and again, and a failure that may pass keeps the last value.
 */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: unknown[],
  polling?: Polling<Value>,
): Loadable<Value> {
  const question = useMemo(() => ({}), inputs);
  const [answer, setAnswer] = useState<{ to?: object; value?: Value; error?: ApiError }>({});
  const [round, setRound] = useState(0);
  const reload = () => setRound((before) => before + 1);
  const { value, error } = answer;

  useEffect(() => {
    let wanted = true;
    load().then(
      (loaded) => wanted && setAnswer({ to: question, value: loaded }),
      (failure) => {
        if (!(failure instanceof ApiError)) throw failure;
        if (!wanted) return;
        setAnswer((old) => {
          const keepsValue = polling && old.to === question && !isPermanent(failure);
          return { to: question, error: failure, value: keepsValue ? old.value : undefined };
        });
      },
    );
    return () => {
      wanted = false;
    };
  }, [question, round]);

  const isDone = isPermanent(error) || (value !== undefined && polling?.until?.(value));
  const isPolling = polling && answer.to && !isDone && pageIsVisible.value;
  useEffect(() => {
    if (!isPolling) return;
    const timer = setTimeout(reload, polling.everyMs);
    return () => clearTimeout(timer);
  }, [answer, !isPolling]);

  return { value, error, isStale: answer.to !== question, reload };
}
