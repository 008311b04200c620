import PQueue from "p-queue";
import type { OnProgress } from "../lib/progress.js";
import { quote } from "../lib/quote.js";
import type { ScanOptions } from "../options/scan-options.js";
import { Scope } from "../url/address.js";
import type { Renderer } from "./browser/renderer.js";
import { StartCookies } from "./cookies.js";
import { ACCEPT_ENCODING } from "./http/compression.js";
import { Pace, retryAfterSeconds } from "./http/pace.js";
import { type PageResponse, pageLimit, pageResponseOf } from "./http/page-response.js";
import {
  type Halt,
  headerOf,
  LONGEST_TIMER_MS,
  type RawResponse,
  type Request,
  type RequestOptions,
  type Transport,
} from "./http/transport.js";
import { LIVE_IO, type ScanIo } from "./scan-io.js";

/** With pauses of 1, 2, 4 and 8 seconds. A host that still says no means it. */
const BUSY_RETRIES = 4;
const PAGE_HEADERS = { accept: "text/html,application/xhtml+xml,*/*;q=0.8" };
const NOT_RECORDED: RawResponse = {
  status: 0,
  problem: "the recording lacks it",
  headers: {},
  body: Buffer.alloc(0),
  cut: false,
  notRecorded: true,
};

/** Every request of a scan goes through here, and so keeps to the pace, the cap and the deadline. */
export class Client {
  /** The origin that is sent the user's headers. It moves with the start page's redirects. */
  scope: Scope;
  /** Sent with those headers. */
  cookies: StartCookies;
  readonly io: ScanIo;
  private readonly notRecorded: string[] = [];
  private allows: (address: string) => boolean = () => true;
  private sent = 0;
  /** Requests that count against `max_pages`, sent or still waiting. */
  private booked = 0;
  private halted: Halt | undefined;
  private closed = false;
  private deadline: NodeJS.Timeout | undefined;
  private renderer: Renderer | undefined;
  private launch: Promise<Renderer> | undefined;
  private readonly queue: PQueue;
  private readonly pace: Pace;
  private readonly transport: Transport;
  private readonly timeUp = (): void => this.stop("partial_timeout");

  constructor(
    private readonly options: ScanOptions,
    private readonly hooks: { signal?: AbortSignal; onProgress?: OnProgress; io?: ScanIo } = {},
  ) {
    this.scope = new Scope(new URL(options.startUrl).origin, options.productionUrl);
    this.cookies = new StartCookies(options);
    this.queue = new PQueue({ concurrency: options.concurrency });
    this.pace = new Pace(options.delayMs);
    this.io = hooks.io ?? LIVE_IO;
    this.transport = this.io.connect(options.requestTimeoutSeconds, () => this.pace.markStart());
    hooks.signal?.addEventListener("abort", this.timeUp);
    this.restart();
  }

  /** The requests made that count against `max_pages`. */
  get requests(): number {
    return this.sent;
  }

  /** Why no more requests will be made, unless it is the cap. */
  get halt(): Halt | undefined {
    return this.halted;
  }

  get signal(): AbortSignal | undefined {
    return this.hooks.signal;
  }

  /** What was asked for and not fetched, as sentences with site text between backticks. */
  get warnings(): string[] {
    const { length, 0: first } = this.notRecorded;
    const lacking = `The recording lacks ${length} of the scan's requests, such as ${quote(first ?? "")}. Their URLs count as not fetched. Record again, with these options.`;
    return [...(length ? [lacking] : []), ...(this.renderer?.warnings ?? [])];
  }

  /** One page, with no redirect followed. Undefined when the cap is spent or the client has halted. */
  async get(
    url: string,
    { once = false, render = this.options.render === true } = {},
  ): Promise<PageResponse | undefined> {
    const answer = await this.fetch(url, { limit: pageLimit, headers: PAGE_HEADERS, once });
    const reply = answer && pageResponseOf(answer);
    return render && reply ? this.render(url, reply) : reply;
  }

  /** A reply as it stands after its scripts have run. Undefined as for `get`. */
  async render(url: string, reply: PageResponse): Promise<PageResponse | undefined> {
    if (reply.html === undefined) return reply;
    const renderer = await this.startBrowser();
    return this.stopped ? undefined : renderer.render(url, reply);
  }

  /** As `get`, for a file that is no page. It is counted before the first await, so `max_pages` cuts in call order. */
  async fetch(url: string, requestOptions: RequestOptions): Promise<RawResponse | undefined> {
    if (!this.book(requestOptions)) return undefined;
    const request = this.requestFor(url, requestOptions);
    return this.queue.add(() => this.persist(request, requestOptions));
  }

  /** Throws a ScanError where the machine has no browser. */
  startBrowser(): Promise<Renderer> {
    this.launch ??= import("./browser/renderer.js").then(async ({ Renderer }) => {
      this.renderer = await Renderer.launch(this.options, {
        scope: () => this.scope,
        allows: (address) => this.allows(address),
        fetch: (url, requestOptions) => this.fetch(url, requestOptions),
      });
      return this.renderer;
    });
    return this.launch;
  }

  /** Takes on the site's `Crawl-delay`, and the rules for what pages' scripts may load. */
  obey(allows: (address: string) => boolean, crawlDelay: number | null): void {
    this.allows = allows;
    this.pace.widenGap((crawlDelay ?? 0) * 1000);
  }

  /** Starts the count and the clock afresh, so that waiting for a deployment uses up neither. */
  restart(): void {
    this.sent = 0;
    this.booked = 0;
    this.halted = this.signal?.aborted ? "partial_timeout" : undefined;
    this.cookies = new StartCookies(this.options);
    this.renderer?.forget();
    this.transport.restart();
    clearTimeout(this.deadline);
    const ms = Math.min(this.options.crawlTimeoutSeconds * 1000, LONGEST_TIMER_MS);
    this.deadline = setTimeout(this.timeUp, ms).unref();
  }

  async close(): Promise<void> {
    clearTimeout(this.deadline);
    this.signal?.removeEventListener("abort", this.timeUp);
    this.closed = true;
    this.pace.dismiss();
    const renderer = await this.launch?.catch(() => undefined);
    await Promise.all([this.transport.close(), renderer?.close()]);
  }

  private get stopped(): boolean {
    return this.closed || this.halted !== undefined;
  }

  private book({ free }: RequestOptions): boolean {
    if (this.stopped || (!free && this.booked >= this.options.maxPages)) return false;
    if (!free) this.booked++;
    return true;
  }

  /** Cut as text, since a URL parser would respell the path. */
  private requestFor(url: string, { limit, headers, post, anonymous }: RequestOptions): Request {
    const slash = url.indexOf("/", url.indexOf("//") + 2);
    const origin = slash < 0 ? url : url.slice(0, slash);
    const own = origin === this.scope.origin && !anonymous ? this.cookies.addedTo(this.options.headers) : undefined;
    return {
      origin,
      path: slash < 0 ? "/" : url.slice(slash),
      headers: { ...headers, "user-agent": this.options.userAgent, "accept-encoding": ACCEPT_ENCODING, ...own },
      post,
      limit,
    };
  }

  private async persist(request: Request, requestOptions: RequestOptions): Promise<RawResponse | undefined> {
    let refusals = 0;
    let failedBefore = false;
    while (!this.stopped) {
      // The page refused most often goes first, so that a busy host is tried with one page and not with five.
      if (!this.transport.instant) await this.pace.turn(refusals);
      if (this.stopped) break;
      if (!requestOptions.free) this.sent++;
      const answer = await this.transport.send(request);
      if (typeof answer === "string") return this.lacking(request, requestOptions, answer);
      if (this.stopped) break;

      if (answer.status === 429 || answer.status === 503) {
        const asked = retryAfterSeconds(headerOf(answer, "retry-after"));
        if (requestOptions.once) {
          if (asked) this.pause(asked, answer.status);
          return answer;
        }
        if (refusals === BUSY_RETRIES) this.stop("partial_rate_limited");
        else this.pause(asked ?? 2 ** refusals, answer.status);
        refusals++;
        if (!this.book(requestOptions)) break;
      } else {
        const failed = answer.status === 0 || answer.status >= 500;
        if (!failed || failedBefore || requestOptions.once || !this.book(requestOptions)) return answer;
        failedBefore = true;
      }
    }
    return undefined;
  }

  /** A request that a recording cannot answer was never made, and so counts against nothing. */
  private lacking({ path }: Request, { free }: RequestOptions, reason: "not_recorded" | Halt): RawResponse | undefined {
    if (!free) [this.sent, this.booked] = [this.sent - 1, this.booked - 1];
    if (reason !== "not_recorded") return void this.stop(reason);
    this.notRecorded.push(path);
    return NOT_RECORDED;
  }

  private pause(seconds: number, status: number): void {
    this.pace.pause(seconds);
    this.hooks.onProgress?.({ kind: "paused", seconds, status });
  }

  private stop(reason: Halt): void {
    this.halted ??= reason;
    this.pace.dismiss();
    this.transport.dropAll(this.halted);
    this.renderer?.dropAll();
  }
}
