import { signal } from "@preact/signals";
import createClient, {
  type Client,
  type ClientPathsWithMethod,
  type MaybeOptionalInit,
  type MethodResponse,
} from "openapi-fetch";
import { API_PREFIX } from "./constants.generated";
import type { Problem, paths } from "./schema.generated";
import { token } from "./token";

export const REQUEST_TIMEOUT_MS = 15_000;

const UNREACHABLE: Problem = {
  code: "unreachable",
  message: "The server can't be reached. Check your connection, and try again.",
};

/** A call that failed. `status` is 0 if the server never answered. */
export class ApiError extends Error {
  readonly code: string;

  constructor(
    readonly status: number,
    problem: Problem,
  ) {
    super(problem.message);
    this.code = problem.code;
  }
}

/** Whether the same call would fail again, so that there is no point in offering a retry. */
export const isPermanent = (error?: ApiError): error is ApiError =>
  [400, 403, 404, 409, 422].includes(error?.status ?? 0);

export const isUnauthorized = (error: unknown) => error instanceof ApiError && error.status === 401;

/** Rises with each 401 reply. */
export const unauthorizedCount = signal(0);

/** The header that sends this token. With none, the server goes by the cookie. */
export const authorization = (bearer: string | null) => ({
  Authorization: bearer && `Bearer ${bearer}`,
});

type Method = "get" | "put" | "post" | "patch" | "delete";
type Gateway = Client<paths>;

function caller<Verb extends Method>(method: Verb) {
  return async <
    Path extends ClientPathsWithMethod<Gateway, Verb>,
    Options extends MaybeOptionalInit<paths[Path], Verb>,
  >(
    path: Path,
    ...[options]: undefined extends MaybeOptionalInit<paths[Path], Verb> ? [Options?] : [Options]
  ) => {
    const client = createClient<paths>({
      baseUrl: location.origin + API_PREFIX,
      headers: authorization(token.peek()),
      signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
    });
    const { data, error, response } = await client
      .request(method, path, ...([options] as never))
      .catch(() => Promise.reject(new ApiError(0, UNREACHABLE)));
    if (response.ok) return data as MethodResponse<Gateway, Verb, Path>;
    if (response.status === 401) unauthorizedCount.value++;
    throw isProblem(error) ? new ApiError(response.status, error) : new ApiError(0, UNREACHABLE);
  };
}

/**
 * The gateway's routes, with the paths, options and types of openapi-fetch. Each call returns the
 * reply's body, or throws an `ApiError`.
 */
export const api = {
  get: caller("get"),
  put: caller("put"),
  post: caller("post"),
  patch: caller("patch"),
  delete: caller("delete"),
};

/** A proxy in front of the gateway may answer with an error page of its own. */
function isProblem(reply: unknown): reply is Problem {
  return reply instanceof Object && "code" in reply && "message" in reply;
}
