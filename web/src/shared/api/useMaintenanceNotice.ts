import { useEffect } from "preact/hooks";
import { api } from "./client";
import { useLoaded } from "./useLoaded";

const POLL_MS = 15_000;

/** Asks again while games are stopped, so that the lobby reopens by itself. */
export function useMaintenanceNotice(): string | null {
  const { error, reload } = useLoaded(() => api.get("/status"), []);
  useEffect(() => {
    if (!error) return;
    const timer = setTimeout(reload, POLL_MS);
    return () => clearTimeout(timer);
  }, [error]);
  return error?.code === "maintenance" ? error.message : null;
}
