import { signal } from "@preact/signals";
import type { Problem } from "./generated";
import { token } from "./token";

export const PATIENCE_MS = 15_000;

const UNREACHABLE: Problem = {
  code: "unreachable",
  message: "The server can't be reached. Check your connection, and try again.",
};

/** A call that failed. `status` is 0 if the server never answered. */
export class Refusal extends Error {
  readonly code: string;

  constructor(
    readonly status: number,
    problem: Problem,
  ) {
    super(problem.message);
    this.code = problem.code;
  }
}

/** Whether the call asked for something that isn't there to be had, so that a retry is no use. */
export const isFinal = (refusal?: Refusal): refusal is Refusal =>
  [400, 403, 404, 409, 422].includes(refusal?.status ?? 0);

export const isSignedOut = (error: unknown) => error instanceof Refusal && error.status === 401;

/** Rises with each call that is refused for want of a session. */
export const signedOutReplies = signal(0);

/** With no `bearer`, the server goes by the cookie. */
export async function call<Reply = void>(
  method: string,
  path: string,
  body?: object,
  bearer = token.peek(),
) {
  const headers = new Headers();
  if (bearer) headers.set("Authorization", `Bearer ${bearer}`);
  if (body) headers.set("Content-Type", "application/json");

  let response: Response;
  let reply: unknown;
  try {
    response = await fetch(`/api/v1${path}`, {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const text = await response.text();
    reply = text ? JSON.parse(text) : undefined;
  } catch {
    throw new Refusal(0, UNREACHABLE);
  }
  if (response.ok) return reply as Reply;
  if (response.status === 401) signedOutReplies.value++;
  throw new Refusal(response.status, isProblem(reply) ? reply : UNREACHABLE);
}

/** A proxy in front of the gateway fails in its own words. */
function isProblem(reply: unknown): reply is Problem {
  return reply instanceof Object && "code" in reply && "message" in reply;
}

export function query(fields: Record<string, string | number | null | undefined>): string {
  const given = Object.entries(fields).filter(([, value]) => value != null);
  return `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}
