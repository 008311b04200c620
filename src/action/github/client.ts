import { context, getOctokit } from "@actions/github";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";

/** GitHub ends its own work on a request after ten seconds, so a longer silence is a lost connection. */
const REQUEST_TIMEOUT_MS = 20_000;
/** Covers the minute that a secondary limit asks for. A primary one can last an hour, which no verdict should wait. */
const LONGEST_WAIT_SECONDS = 65;
const MOST_WAITS = 2;

export type Client = ReturnType<typeof getOctokit>;

export interface Repository {
  client: Client;
  /** Spread into a request's parameters. */
  at: { owner: string; repo: string };
}

/** The client takes its address from `GITHUB_API_URL`, and so serves Enterprise Server too. */
export function connect(token: string): Repository {
  const worthWaiting = (seconds: number, _request: unknown, _client: unknown, waits: number): boolean =>
    seconds <= LONGEST_WAIT_SECONDS && waits < MOST_WAITS;
  const throttle = { onRateLimit: worthWaiting, onSecondaryRateLimit: worthWaiting };
  return { client: getOctokit(token, { throttle }, deadline, conditional, retry, throttling), at: context.repo };
}

/** The first plugin is the innermost, so each retry gets a deadline of its own. */
function deadline(client: Pick<Client, "hook">): void {
  client.hook.before("request", (options) => {
    options.request.signal = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  });
}

/** Asks whether an answer has changed since last time. One that has not costs none of the rate limit. */
function conditional(client: Pick<Client, "hook" | "request">): void {
  const answers = new Map<string, Awaited<ReturnType<Client["request"]>>>();
  client.hook.wrap("request", async (request, options) => {
    if (options.method !== "GET") return request(options);
    const { url } = client.request.endpoint(options);
    const earlier = answers.get(url);
    if (earlier) options.headers["if-none-match"] = earlier.headers.etag;
    try {
      const answer = await request(options);
      // Copied, because paging rewrites the answer that it is given.
      if (answer.headers.etag) answers.set(url, structuredClone(answer));
      return answer;
    } catch (error) {
      if (earlier && statusOf(error) === 304) return structuredClone(earlier);
      throw error;
    }
  });
}

export function statusOf(error: unknown): number {
  return (error as { status?: number }).status ?? 0;
}
