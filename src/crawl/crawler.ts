// Fetches URLs, and adds the responses to the site in the order in which they were chosen, whatever their latency.
import type { ScanOptions } from "../options/scan-options.js";
import { ruleMatcher } from "../robots/match.js";
import type { LinkPolicy } from "../site/link-policy.js";
import { type ParsedResponse, Site } from "../site/site.js";
import { isTidyRedirect, learnRewrite } from "../site/tidy-redirects.js";
import type { FetchRequest, UrlNode } from "../site/url-node.js";
import type { SessionToken } from "../url/session-token.js";
import { AutoRender } from "./auto-render.js";
import type { Client } from "./client.js";
import { ResponseReader } from "./response-reader.js";
import type { CrawlStart } from "./start.js";

function policyOf(
  options: ScanOptions,
  { robots }: CrawlStart,
  entrances: readonly string[],
  startedAt: number,
): LinkPolicy {
  const outside = (patterns: readonly string[]): ((address: string) => boolean) =>
    ruleMatcher(patterns.map((pattern) => `Disallow: ${pattern}`));
  const mazes = entrances.map((entrance) => ({ entrance, isOutside: outside([entrance]) }));
  return {
    followsHidden: options.linkPolicy === "crawler",
    maxDepth: options.maxDepth,
    startedAt,
    included: outside(options.exclude),
    allowedByRobots: (address) => robots.allows(address),
    knownMazeOf: (address) => mazes.find(({ isOutside }) => !isOutside(address))?.entrance,
  };
}

export class Crawler {
  site: Site;
  /** Set once a request could not be made: the cap is spent, or the client has halted. */
  stopped = false;
  readonly reader: ResponseReader;
  private readonly auto: AutoRender | undefined;

  constructor(
    private readonly client: Client,
    private readonly start: CrawlStart,
    options: ScanOptions,
    mazeEntrances: readonly string[],
  ) {
    this.reader = new ResponseReader(start.scope, options.sourceRoot !== undefined);
    this.auto = options.render === "auto" ? new AutoRender(client, start) : undefined;
    this.site = new Site(start.start, policyOf(options, start, mazeEntrances, client.io.now()));
    this.site.record(this.site.start, this.reader.read(this.site.start, this.auto?.startReply ?? start.reply));
    this.site.listed = start.listed;
    for (const address of start.seeds) this.site.seed(address);
  }

  stripToken(token: SessionToken): void {
    this.site = this.site.without(token);
  }

  /** Fetches a batch, and then the targets of its redirects. */
  async fetch(requested: readonly FetchRequest[]): Promise<void> {
    let batch = requested.filter((request, at) => requested.findIndex(({ node }) => node === request.node) === at);
    while (batch.length && !this.stopped) {
      const responses = await this.request(batch);
      const onward = new Set<UrlNode>();
      for (const [at, { node, refetch }] of batch.entries()) {
        const parsed = responses[at];
        if (!parsed) this.stopped = true;
        else if (parsed === "not_recorded") this.site.markNotRecorded(node);
        else if (refetch) this.site.recordRepeat(node, parsed);
        else {
          this.site.record(node, parsed);
          const target = node.result ? node.result.redirects && node.result.links[0] : node;
          if (target) onward.add(target);
        }
      }
      batch = [...onward].filter((node) => !node.result && !node.blockReason).map((node) => ({ node }));
    }
    const rewrite = requested.some(({ node }) => isTidyRedirect(node.result)) && learnRewrite(this.site.results);
    if (rewrite) this.site = this.site.rewritten(rewrite);
  }

  private async request(batch: readonly FetchRequest[]): Promise<(ParsedResponse | "not_recorded" | undefined)[]> {
    const replies = await this.auto?.get(this.site, batch);
    return Promise.all(
      batch.map(async ({ node }, at) => {
        const reply = replies ? replies[at] : await this.client.get(this.start.scope.url(node.rawAddress));
        return reply?.notRecorded ? "not_recorded" : reply && this.reader.read(node, reply);
      }),
    );
  }
}
