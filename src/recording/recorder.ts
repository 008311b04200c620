import manifest from "../../package.json" with { type: "json" };
import type { Transport } from "../crawl/http/transport.js";
import type { FileOption, ScanIo } from "../crawl/scan-io.js";
import { MASK, masker } from "../lib/redaction.js";
import type { Source } from "../options/option.js";
import type { ScanOptions } from "../options/scan-options.js";
import { SCAN_OPTIONS } from "../options/table.js";
import { type Exchange, type Mask, toEntry } from "./entry.js";
import type { RecordedScan } from "./har.js";

/** The kept cookies, and what a page's scripts sign in with. */
const CREDENTIAL_HEADERS = ["cookie", "authorization"];

/** A cookie that the site sets may be a session, though no option names it. A replay needs its name and its expiry. */
const withoutValue = (setCookie: string): string =>
  setCookie.replace(/^([^=;]*=)?([^;]*)/, (_, name = "", value) => name + (value && MASK));

/** Passes a scan's input through, and keeps a copy to save as HAR. */
export class Recorder implements ScanIo {
  private readonly exchanges: Exchange[] = [];
  private readonly scan: Omit<RecordedScan, "options"> = { files: {}, startedAt: Date.now(), firstEntry: 0 };
  private connections = 0;

  constructor(private readonly io: ScanIo) {}

  now(): number {
    this.scan.startedAt = this.io.now();
    return this.scan.startedAt;
  }

  connect(timeoutSeconds: number, onSent: () => void): Transport {
    const transport = this.io.connect(timeoutSeconds, onSent);
    // A later connection goes to the base, and must not undo what was recorded of the preview.
    const isPreview = this.connections++ === 0;
    return {
      instant: transport.instant,
      send: async (request) => {
        const startedAt = Date.now();
        const response = await transport.send(request);
        // A request that the scan itself dropped says nothing about the site.
        if (typeof response === "object" && !this.scan.halt)
          this.exchanges.push({ request, response, startedAt, milliseconds: Date.now() - startedAt });
        return response;
      },
      restart: () => {
        if (isPreview) Object.assign(this.scan, { firstEntry: this.exchanges.length, halt: undefined });
        transport.restart();
      },
      dropAll: (halt) => {
        if (isPreview) this.scan.halt = halt;
        transport.dropAll(halt);
      },
      close: () => transport.close(),
    };
  }

  async readFile(option: FileOption, path: string): Promise<string> {
    const text = await this.io.readFile(option, path);
    this.scan.files[option] = text;
    return text;
  }

  /** The HAR file in pieces, an entry a line, since a long crawl outgrows the longest string. */
  *har(source: Source, options: ScanOptions): Generator<string> {
    const text = masker(options.secrets);
    const hidden = [...Object.keys({ ...options.headers, ...options.base?.headers }), ...CREDENTIAL_HEADERS];
    const header: Mask["header"] = (name, value) =>
      hidden.includes(name) ? MASK : text(name === "set-cookie" ? withoutValue(value) : value);
    const mask: Mask = { text, header };
    const given = Object.keys(SCAN_OPTIONS).flatMap((name) =>
      !name.endsWith("headers") && source.text(name) ? [[name, source.text(name)]] : [],
    );
    // The parsed URLs, as the typed ones may hold a password.
    const robots = options.robotsFile?.replace(/^(https?:\/\/)[^/]*@/i, `$1${MASK}@`);
    const urls = { start_url: options.startUrl, base_url: options.base?.url, robots_file: robots };
    const scan = { ...this.scan, options: { ...Object.fromEntries(given), ...urls } };
    const creator = JSON.stringify({ name: manifest.name, version: manifest.version });
    const about = JSON.stringify(scan, (_, value) => (typeof value === "string" ? text(value) : value));
    yield `{"log":{"version":"1.2","creator":${creator},"_scan":${about},"entries":[`;
    for (const [at, exchange] of this.exchanges.entries())
      yield `${at ? "," : ""}\n${JSON.stringify(toEntry(exchange, mask))}`;
    yield "\n]}}\n";
  }
}
