import { useEffect, useState } from "preact/hooks";
import { Refusal } from "../api/http";

export interface Loadable<Value> {
  value?: Value;
  refusal?: Refusal;
  reload(): void;
}

/** Loads again whenever `inputs` change, showing the old value meanwhile. The newest call wins. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loadable<Value> {
  const [state, setState] = useState<{ value?: Value; refusal?: Refusal }>({});
  const [round, setRound] = useState(0);

  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value }),
      (refusal) => {
        if (!(refusal instanceof Refusal)) throw refusal;
        if (wanted) setState({ refusal });
      },
    );
    return () => {
      wanted = false;
    };
  }, [...inputs, round]);

  return { ...state, reload: () => setRound((before) => before + 1) };
}
