import { useEffect, useState } from "preact/hooks";
import { ApiError } from "./client";

export interface Loadable<Value> {
  value?: Value;
  error?: ApiError;
  reload(): void;
}

/** Loads again whenever `inputs` change, showing the old value meanwhile. The newest call wins. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loadable<Value> {
  const [state, setState] = useState<{ value?: Value; error?: ApiError }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (error) => {
        if (!(error instanceof ApiError)) throw error;
        if (wanted) setState({ error });
      },
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);

  return { ...state, reload: () => setRound((before) => before + 1) };
}
