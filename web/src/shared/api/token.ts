import { signal } from "@preact/signals";

/** The session's token, held only until the cookie is seen to work, or if cookies are blocked. */
export const token = signal<string | null>(null);
