// Accepts the traps of generated sites, changes the sites, and lists the changes that the gate judges wrongly.
import { fork } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { times } from "../generator/site/dice.mjs";
import { serveSite } from "../generator/site/server.mjs";
import { CHANGE_KINDS, changesTo, isOfKind } from "./changes.mjs";
import { MODES } from "./hearing.mjs";
import { planSite } from "./plan.mjs";
import { buildSite } from "./site.mjs";
import { tally } from "./tally.mjs";

const CHOICES = ["harmless", "guilty", ...CHANGE_KINDS];
const USAGE = `node test/steadiness/trial.mjs [--from 1] [--to 100] [--mode ${MODES.join("|")}] [--only CHANGE] [--jobs 2]
node test/steadiness/trial.mjs --show SEED
node test/steadiness/trial.mjs --serve SEED [--change N] [--port N]
CHANGE is one of: ${CHOICES.join(", ")}`;

const beside = (name) => fileURLToPath(new URL(name, import.meta.url));

function refuse(message) {
  console.error(`${message}\n${USAGE}`);
  process.exit(2);
}

function readFlags() {
  const names = ["from", "to", "mode", "only", "jobs", "show", "serve", "change", "port"];
  try {
    return parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: "string" }])) }).values;
  } catch (error) {
    return refuse(error.message);
  }
}

const flags = readFlags();
const number = (name, fallback) =>
  /^\d+$/.test(flags[name] ?? fallback) ? Number(flags[name] ?? fallback) : refuse(`--${name} takes a whole number.`);

async function bundleProduct() {
  const folder = mkdtempSync(join(tmpdir(), "steadiness-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const outfile = join(folder, "product.mjs");
  await build({
    entryPoints: [beside("product.ts")],
    outfile,
    bundle: true,
    format: "esm",
    platform: "node",
    // CommonJS libraries call `require` for Node's own modules, and an ES module has none.
    banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  });
  return outfile;
}

/** Has one process hear `seeds`, which other processes take from too, until none is left. */
function work(bundle, seeds, onHearing) {
  const worker = fork(beside("worker.mjs"), [bundle]);
  let seed;
  function next() {
    seed = seeds.shift();
    if (seed === undefined) worker.disconnect();
    else worker.send({ seed, modes: flags.mode ? [flags.mode] : MODES, only: flags.only });
  }
  worker.on("message", (hearing) => {
    onHearing(hearing);
    next();
  });
  next();
  return new Promise((resolve, reject) => {
    worker.on("exit", () => (seed === undefined ? resolve() : reject(new Error(`A worker died on seed ${seed}.`))));
  });
}

async function runTrial() {
  if (flags.mode && !MODES.includes(flags.mode)) refuse(`There is no mode "${flags.mode}".`);
  if (flags.only && !CHOICES.includes(flags.only)) refuse(`There is no change "${flags.only}".`);
  const from = number("from", 1);
  const fits = (seed) => changesTo(planSite(seed)).some((change) => isOfKind(change, flags.only));
  const seeds = times(number("to", 100) - from + 1, (index) => from + index).filter(fits);
  if (!seeds.length) refuse("No seed in that range fits.");
  const jobs = Math.min(Math.max(1, number("jobs", 2)), seeds.length);
  const bundle = await bundleProduct();
  const hearings = [];
  function record(hearing) {
    hearings.push(hearing);
    for (const { wrong } of hearing.answers.filter((answer) => answer.wrong)) {
      console.log(wrong);
      process.exitCode = 1;
    }
  }
  await Promise.all(times(jobs, () => work(bundle, seeds, record)));
  console.log(`\n${tally(hearings)}`);
}

function show(plan) {
  console.log(buildSite(plan).description);
  for (const { number, guilty, label } of changesTo(plan)) {
    console.log(`change ${number}, ${guilty ? "guilty" : "harmless"}: ${label}`);
  }
}

async function serve(before) {
  const plan = flags.change ? changesTo(before)[number("change") - 1]?.plan : before;
  if (!plan) refuse(`There is no change ${flags.change}. --show lists them.`);
  const site = buildSite(plan);
  const { origin } = await serveSite(site, number("port", 0));
  console.log(`${site.description}\n${origin}/`);
}

if (flags.show) show(planSite(number("show")));
else if (flags.serve) await serve(planSite(number("serve")));
else await runTrial();
