import { setImmediate as nextTurn } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { addressOf, locate, onTheWire } from "../generator/site/address.mjs";
import { Dice } from "../generator/site/dice.mjs";
import { changesTo } from "./changes.mjs";
import { planSite } from "./plan.mjs";
import { buildSite } from "./site.mjs";

export const MODES = ["baseline", "base"];
const [PREVIEW, BASE] = ["http://preview.invalid", "http://base.invalid"];
const MOST_BASE_REQUESTS = 150;
// More turns than a scan has requests in flight, so that any answer can overtake any other.
const MOST_TURNS = 8;
const ABSENT_FILE = fileURLToPath(new URL("absent.json", import.meta.url));

/** Scans a plan's site in memory, with an accepted `baseline` or with the plan of a `base`. */
async function scanPlan({ scan, scanOptionsFrom, LIVE_IO }, plan, { baseline, base } = {}) {
  const sites = { [PREVIEW]: buildSite(plan), [BASE]: base && buildSite(base) };
  const lag = plan.data.latency && new Dice(plan.data.latency);
  let baseRequests = 0;
  async function send({ origin, path }) {
    if (origin === BASE) baseRequests++;
    for (let turns = lag ? lag.between(0, MOST_TURNS) : 0; turns > 0; turns--) await nextTurn();
    const { status, headers, body } = sites[origin].reply(onTheWire(path), origin);
    return { status, headers, body: Buffer.from(body), cut: false };
  }
  const io = {
    ...LIVE_IO,
    connect: () => ({ instant: true, send, restart() {}, dropAll() {}, async close() {} }),
    readFile: async (option) => (baseline ? JSON.stringify(baseline) : LIVE_IO.readFile(option, ABSENT_FILE)),
  };
  const options = scanOptionsFrom({ start_url: PREVIEW, wait_seconds: 0, ...(base && { base_url: BASE }) });
  const { report, setting } = await scan(options, { io, creatingBaseline: !baseline && !base });
  const counted = report.traps.filter(({ severity }) => severity === "error");
  return { site: sites[PREVIEW], report, counted, proposed: setting.baseline?.proposed, baseRequests };
}

/** The labels of the declared traps that no finding has an example of. */
function missedBy({ site, counted }) {
  const examples = counted.flatMap((trap) => [trap, ...trap.groups]).map((each) => locate(addressOf(each.example_url)));
  const isFound = (trap) =>
    trap.session ? counted.some(({ id }) => id.startsWith("session:")) : examples.some(trap.owns);
  return site.traps.filter((trap) => !isFound(trap)).map(({ label }) => label);
}

function faultsOf({ guilty }, { report: { gate, error }, baseRequests }) {
  const verdict = error ? `${gate.verdict} (${error.code}: ${error.message})` : gate.verdict;
  return [
    gate.verdict !== (guilty ? "fail" : "pass") && `verdict ${verdict}`,
    !guilty && gate.resolved.length > 0 && `resolved ${gate.resolved.map(({ id }) => id).join(" ")}`,
    baseRequests > MOST_BASE_REQUESTS && `${baseRequests} requests to the base`,
  ].filter(Boolean);
}

const listed = (texts) => texts.join("; ") || "nothing";
const entryText = ({ id, templates, keys }) => `${id} [${templates.join(" ")}] {${keys.join(" ")}}`;
const trapText = ({ id, change, worsened_by }) => [id, change, ...worsened_by].join(" ");

/**
 * Accepts a seed's site, and judges each `wanted` change in each mode. `product` holds `scan`, `scanOptionsFrom` and
 * `LIVE_IO`. An answer that is wrong has a line that says how, as `wrong`.
 */
export async function hear(product, seed, { modes = MODES, wanted = (_change) => true } = {}) {
  const before = planSite(seed);
  const accepting = await scanPlan(product, before);
  const missed = missedBy(accepting);
  const answers = [];
  for (const change of changesTo(before).filter(wanted)) {
    for (const mode of modes) {
      const known = mode === "base" ? { base: before } : { baseline: accepting.proposed };
      const scanned = await scanPlan(product, change.plan, known);
      const faults = faultsOf(change, scanned);
      if (mode === "baseline" && !accepting.proposed) faults.push("the accepting scan proposed no baseline");
      const line = [
        `seed ${seed}, ${mode}, change ${change.number}, ${change.label}: ${faults.join(", ")}`,
        `found: ${listed(scanned.counted.map(trapText))}`,
        `accepted: ${listed(accepting.proposed?.traps.map(entryText) ?? [])}`,
        ...(missed.length ? [`missed when accepting: ${listed(missed)}`] : []),
      ].join(" | ");
      const { kind, guilty } = change;
      answers.push({ mode, kind, guilty, baseRequests: scanned.baseRequests, wrong: faults.length ? line : undefined });
    }
  }
  return { seed, missed, answers };
}
