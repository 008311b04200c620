import { stat } from "node:fs/promises";
import type { Transport } from "../crawl/http/transport.js";
import type { FileOption, ScanIo } from "../crawl/scan-io.js";
import { fileProblem } from "../io/file-problem.js";
import { readText } from "../io/read-text.js";
import { groupBy } from "../lib/lists.js";
import { quote } from "../lib/quote.js";
import { schemaCheck } from "../lib/schema.js";
import { invalid, type Source } from "../options/option.js";
import { fromEntry } from "./entry.js";
import { HAR_SCHEMA, type Har } from "./har.js";

/** The file is parsed as one string, and Node's longest is just over this. */
const MAX_FILE_BYTES = 500 * 2 ** 20;
const REMEDY = "Give a file that --record wrote.";
const faultIn = schemaCheck(HAR_SCHEMA);

const keyOf = (url: string, post: string | undefined): string => JSON.stringify([url, post]);

export async function loadRecording(path: string): Promise<Har> {
  const refuse = (problem: string): Error => invalid("--replay", `names ${quote(path)}, which ${problem}`);
  const unreadable = (error: unknown): never => {
    throw refuse(`cannot be read, as ${fileProblem(error)}. ${REMEDY}`);
  };
  if ((await stat(path).catch(unreadable)).size > MAX_FILE_BYTES)
    throw refuse(`is larger than ${MAX_FILE_BYTES / 2 ** 20} MB. Record again with a lower --max-pages.`);
  const text = await readText(path).catch(unreadable);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw refuse(`is not valid JSON, and may have been cut short. ${REMEDY}`);
  }
  const fault = faultIn(value);
  if (fault) throw refuse(`is no recording of a scan: ${quote(`${fault.instancePath} ${fault.message}`)}. ${REMEDY}`);
  return value as Har;
}

/** The recorded options, except where `flags` gives another value. */
export function replayedOptions({ log }: Har, flags: Source): Source {
  const recorded = new Map(Object.entries(log._scan.options));
  // The recording holds the attempt that succeeded, so there is nothing to wait for.
  recorded.delete("wait_seconds");
  // It may come from a stranger, and must not choose a folder to search.
  recorded.delete("source_root");
  return { text: (name) => flags.text(name) || (recorded.get(name) ?? ""), label: flags.label };
}

/**
 * Answers from a recording, with no network. Only the files of the options in `local` are read from the disk: a
 * recording may come from a stranger, and must not choose what is opened.
 */
export function replayIo({ log: { entries, _scan: scan } }: Har, local: readonly FileOption[]): ScanIo {
  const connect = (): Transport => {
    // A URL that was fetched twice is answered in the same order, as the difference is evidence.
    const unused = groupBy(entries.slice(scan.firstEntry), ({ request }) => keyOf(request.url, request.postData?.text));
    return {
      instant: true,
      async send({ origin, path, post }) {
        const entry = unused.get(keyOf(origin + path, post))?.shift();
        return entry ? fromEntry(entry) : (scan.halt ?? "not_recorded");
      },
      restart() {},
      dropAll() {},
      async close() {},
    };
  };
  return {
    now: () => scan.startedAt,
    connect,
    async readFile(option, path) {
      const text = local.includes(option) ? await readText(path) : scan.files[option];
      if (text === undefined) throw Object.assign(new Error("Not in the recording"), { code: "ENOENT" });
      return text;
    },
  };
}
