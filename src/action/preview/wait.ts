// Waits until a host has announced the preview of a pull request's head commit.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { context } from "@actions/github";
import { ScanError } from "../../lib/scan-error.js";
import { type Repository, statusOf } from "../github/client.js";
import { explain, isDenial, isRateLimit } from "../github/trouble.js";
import { PERMISSIONS, readAnnouncements } from "./announcements.js";
import { buildOf } from "./build.js";
import { type Choice, choose } from "./choice.js";
import { failed, listed, permissionAdvice, progress, several, timedOut } from "./messages.js";

const SHORTEST_PAUSE_MS = 3000;
const LONGEST_PAUSE_MS = 30_000;
/** Hosts announce a build's start within seconds. After this long, it is likely where the token may not look. */
const PATIENCE_WHEN_DENIED_MS = 30_000;

export interface Search {
  commit: string;
  pullNumber: number;
  /** The input `environment`. */
  wanted: string[];
  timeoutSeconds: number;
  signal: AbortSignal;
  note(line: string): void;
  warn(line: string): void;
}

/** The preview, or the reason to skip the scan. */
export type Found = { url: string } | { skip: string };

interface Look {
  choice: Choice;
  /** A sentence on what was seen. */
  seen: string;
  denied: string[];
  skip?: string;
}

/** A tenth of the wait so far. The job's token has 1,000 requests an hour, for the whole repository. */
export function pauseAfter(waitedMs: number): number {
  return Math.min(LONGEST_PAUSE_MS, Math.max(SHORTEST_PAUSE_MS, waitedMs / 10));
}

/** Throws a `ScanError` where there is no one preview to scan. */
export async function waitForPreview(repository: Repository, search: Search): Promise<Found> {
  const { signal } = search;
  try {
    // The client may be sitting out a rate limit, and a cancelled job has only seconds left.
    const found = await Promise.race([poll(repository, search), once(signal, "abort").then(() => undefined)]);
    if (found) return found;
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  throw new ScanError("UNREACHABLE", "The job was cancelled while it waited for the preview. Run it again.");
}

async function poll(repository: Repository, search: Search): Promise<Found> {
  const startedAt = performance.now();
  let previous: Look | undefined;
  for (;;) {
    const current = await look(repository, search);
    const { choice, seen, denied, skip } = current;
    const waited = performance.now() - startedAt;
    const left = search.timeoutSeconds * 1000 - waited;
    const advice = permissionAdvice(denied);
    if (denied.length === PERMISSIONS.length) throw new ScanError("INVALID_INPUT", advice);
    if (denied.length > 0 && !previous?.denied.length) search.warn(advice);
    if (seen !== previous?.seen) search.note(seen);

    if (skip) {
      // A skip passes the gate, so it must be seen twice: a monorepo's next site may not have been announced yet.
      if (previous?.skip || left <= 0) return { skip };
    } else {
      const url = choice.state === "ready" && choice.builds[0]?.url;
      if (url) return { url };
      if (choice.state === "several") throw several(choice);
      if (choice.state === "failed") throw failed(choice);
      const building = choice.builds.some(({ state }) => state === "building");
      const outOfPatience = left <= 0 || waited >= PATIENCE_WHEN_DENIED_MS;
      if (denied.length > 0 && !building && outOfPatience) throw new ScanError("INVALID_INPUT", advice);
      if (left <= 0) throw timedOut(search.timeoutSeconds, seen, choice);
    }
    previous = current;
    await sleep(Math.min(pauseAfter(waited), left), undefined, { signal: search.signal });
  }
}

async function look(repository: Repository, search: Search): Promise<Look> {
  try {
    const { announcements, denied } = await readAnnouncements(repository, search.commit);
    const all = announcements.map((announcement) => buildOf(announcement, context.serverUrl));
    const choice = choose(all, search.wanted);
    const result = { choice, seen: progress(choice, all), denied };
    if (choice.state === "left out") return { ...result, skip: `the host built no preview: ${listed(choice.builds)}` };
    // Most hosts have one address for a pull request, which by now may serve the newer commit.
    return (await hasMovedOn(repository, search)) ? { ...result, skip: "the pull request has a newer commit" } : result;
  } catch (error) {
    if (statusOf(error) === 0) throw error;
    const seen = `GitHub could not be asked for the preview. ${explain(error)}`;
    if (statusOf(error) === 401) throw new ScanError("INVALID_INPUT", seen);
    if (isRateLimit(error)) throw new ScanError("UNREACHABLE", seen);
    // An outage may end before the wait does.
    return { choice: { state: "waiting", builds: [] }, seen, denied: [] };
  }
}

async function hasMovedOn({ client, at }: Repository, { pullNumber, commit }: Search): Promise<boolean> {
  try {
    return (await client.rest.pulls.get({ ...at, pull_number: pullNumber })).data.head.sha !== commit;
  } catch (error) {
    if (!isDenial(error)) throw error;
    return false;
  }
}
