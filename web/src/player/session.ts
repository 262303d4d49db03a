import { signal } from "@preact/signals";
import { api } from "../api/api";
import type { Me } from "../api/generated";
import { Refusal } from "../api/http";
import { keepToken, token } from "../api/token";
import { backoffMs } from "../link/backoff";

export const me = signal<Me | null>(null);
export const isBanned = signal(false);
export const arrivalProblem = signal<string | null>(null);

/** Finds out who the player is, making a guest of a stranger. Tries until the server answers. */
export async function arrive() {
  for (let failures = 0; !me.value; failures++) {
    try {
      if (!token.value) keepToken((await api.becomeGuest()).token);
      me.value = await api.me();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (error.code === "banned") return noteBan();
      if (error.status === 401) keepToken(null);
      else arrivalProblem.value = error.message;
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)));
    }
  }
}

export function noteBan() {
  isBanned.value = true;
}

/** Loads the page anew, so that nothing of the previous player is left in it. */
export function startAfresh(nextToken: string | null) {
  keepToken(nextToken);
  location.assign("/");
}
