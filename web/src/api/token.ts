import { signal } from "@preact/signals";

/** Null once the cookie is seen to work. Where it is blocked, the player lasts as long as this. */
export const token = signal<string | null>(null);
