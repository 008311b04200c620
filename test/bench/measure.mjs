import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";

export const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Runs `work` while `site` is served. */
export async function withServer(site, work) {
  const child = fork(beside("server.mjs"), [JSON.stringify(site)]);
  const answer = async () => (await once(child, "message"))[0];
  try {
    const start = `${await answer()}/`;
    return await work({ start, fetched: () => child.send("report") && answer() });
  } finally {
    child.disconnect();
  }
}

/** Runs one crawler to its end, in an empty folder and with no proxy variables. */
export async function measure(server, [script, ...args]) {
  const cwd = mkdtempSync(join(tmpdir(), "bench-"));
  const began = performance.now();
  const child = spawn(process.execPath, ["--require", beside("usage.cjs"), script, server.start, ...args], {
    cwd,
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const [[code], stdout, stderr, usage] = await Promise.all([once(child, "close"), ...child.stdio.slice(1).map(text)]);
  const seconds = (performance.now() - began) / 1000;
  rmSync(cwd, { recursive: true });
  const fetched = await server.fetched();
  // Exit status 1 with a report is the gate's verdict on a trap.
  if (code !== 0 && !(code === 1 && stdout)) throw new Error(`${script} exited with ${code}:\n${stderr}${stdout}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { ...fetched, stdout, seconds, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** By name, the run of median processor time. The crawlers take turns, so that a busy spell falls on all alike. */
export async function compare(server, crawlers, rounds) {
  const runs = new Map(Object.keys(crawlers).map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const [name, command] of Object.entries(crawlers)) runs.get(name).push(await measure(server, command));
  }
  const median = (list) => list.sort((a, b) => a.cpuSeconds - b.cpuSeconds)[list.length >> 1];
  return Object.fromEntries([...runs].map(([name, list]) => [name, median(list)]));
}
