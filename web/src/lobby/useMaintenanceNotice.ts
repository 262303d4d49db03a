import { useEffect } from "preact/hooks";
import { api } from "../api/api";
import { useLoaded } from "../ui/useLoaded";

const ASK_AGAIN_MS = 15_000;

/** Asks again while games are stopped, so that the lobby reopens by itself. */
export function useMaintenanceNotice(): string | null {
  const { refusal, reload } = useLoaded(api.status, []);
  useEffect(() => {
    if (!refusal) return;
    const timer = setTimeout(reload, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [refusal]);
  return refusal?.code === "maintenance" ? refusal.message : null;
}
