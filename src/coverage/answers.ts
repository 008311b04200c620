// Whether a request got the page that its link promised. It goes by status, redirects and likeness, never by wording.

import { identityAmong, ownLinks } from "../detect/evidence/items.js";
import { knownNoise } from "../detect/evidence/noise.js";
import { templateOf } from "../detect/evidence/template.js";
import { distinct, groupBy } from "../lib/lists.js";
import { quote } from "../lib/quote.js";
import { bodyHash, textOnlyIn } from "../page/diff.js";
import type { Site } from "../site/site.js";
import { type FetchResult, isPage, type Page, type UrlNode } from "../site/url-node.js";
import { decode, lastSegmentOf, pathOf, queryOf } from "../url/parts.js";
import { isScript } from "../url/templates.js";

export type RouteState = "checked" | "locked" | "failing" | "empty";

export interface Answer {
  state: RouteState;
  /** As it follows a route's name: "answers 403". Site text stands between backticks. */
  what: string;
  /** The server itself is at fault, which a dead link or a members' area does not show. */
  isBroken?: boolean;
}

const READ: Answer = { state: "checked", what: "was read" };
const LOCKING_STATUSES = [401, 402, 403, 407, 451];
/** Two addresses of one page are an alias. This many with different names show a page that stands in for theirs. */
const MIN_NAMES = 3;
/** A notice or a form has fewer words, and sample text that real pages share has more. */
const NOTICE_WORDS = 40;
/** A request id or a year. More numbers are data. */
const STRAY_NUMBERS = 6;

/** The URL at the end of any redirects. Undefined where they go round in circles. */
export function destinationOf(node: UrlNode): UrlNode | undefined {
  const passed = new Set<UrlNode>();
  let last = node;
  while (last.result?.redirects && last.result.links[0]) {
    if (passed.has(last)) return undefined;
    passed.add(last);
    last = last.result.links[0];
  }
  return last.blockReason === "too_many_redirects" ? undefined : last;
}

/** What a page has beside the site's template and its own heading. */
interface Body {
  /** Equal for two pages that show the same. */
  mark: string;
  words: number;
  isBlank: boolean;
}

function bodyOf(site: Site, page: Page): Body {
  const noise = knownNoise(site, [page, site.start.result as Page]);
  const ignored = { template: templateOf(site, page.language).phrases, noise };
  const { plainWords, numbers, pictures } = textOnlyIn(page.text, undefined, ignored);
  const identityOf = identityAmong([page]);
  const links = ownLinks(site, page, noise).flatMap(({ node }) => identityOf(node) || []);
  return {
    mark: `${bodyHash(page.text, ignored, numbers > STRAY_NUMBERS)} ${links}`,
    words: plainWords,
    isBlank: !plainWords && !numbers && !pictures && !links.length,
  };
}

const nameOf = (node: UrlNode): string => lastSegmentOf(node) + queryOf(node.address);
const hasManyNames = (nodes: readonly UrlNode[]): boolean => distinct(nodes.map(nameOf)).length >= MIN_NAMES;

/** Judges the answers to some URLs, each beside the others. */
export class Answers {
  private readonly bodies = new Map<UrlNode, Body>();
  private readonly byBody: Map<string | undefined, UrlNode[]>;
  private readonly byDestination: Map<string, UrlNode[]>;

  constructor(
    private readonly site: Site,
    nodes: readonly UrlNode[],
  ) {
    for (const node of nodes) if (isPage(node.result)) this.bodies.set(node, bodyOf(site, node.result));
    this.byBody = groupBy(this.bodies.keys(), (node) => this.bodies.get(node)?.mark);
    this.byDestination = groupBy(
      nodes.filter(({ result }) => result?.redirects),
      (node) => Answers.placeOf(destinationOf(node) ?? node),
    );
  }

  private static placeOf({ address, result }: UrlNode): string {
    return `${pathOf(address)} ${result?.text?.heading}`;
  }

  /** Undefined for a file, and for a redirect to a page that is judged by itself. */
  to(node: UrlNode): Answer | undefined {
    const { result } = node;
    if (!result) return undefined;
    if (result.redirects) return this.toRedirect(node);
    if (isPage(result)) return node === this.site.start ? READ : this.toPage(result);
    const { status } = result;
    if (status === 0) return { state: "failing", what: "gives no answer", isBroken: true };
    if (status >= 200 && status < 300) return undefined;
    const state = LOCKING_STATUSES.includes(status) ? "locked" : "failing";
    return { state, what: `answers ${status}`, isBroken: status >= 500 };
  }

  private toRedirect(node: UrlNode): Answer | undefined {
    const end = destinationOf(node);
    if (!end) return { state: "failing", what: "redirects in circles", isBroken: true };
    if (end.result?.leavesFor) return { state: "locked", what: `leaves for ${quote(end.result.leavesFor)}` };
    const [from, to] = [pathOf(node.address), pathOf(end.address)];
    if (lastSegmentOf(end) === lastSegmentOf(node) && from.length <= to.length + 1) return undefined;
    const isSink = hasManyNames(this.byDestination.get(Answers.placeOf(end)) ?? []);
    if (end === this.site.start) return isSink ? { state: "empty", what: "redirects to the start page" } : undefined;
    const promisesReturn = from !== "/" && decode(queryOf(end.address)).includes(decode(from));
    return isSink || promisesReturn || this.isSignIn(end.result)
      ? { state: "locked", what: `redirects to ${quote(to)}` }
      : undefined;
  }

  /** Some sites have a password box on every page. */
  private isSignIn(result: FetchResult | undefined): boolean {
    return Boolean(result?.asksForPassword) && !this.site.start.result?.asksForPassword;
  }

  private toPage(page: Page): Answer | undefined {
    const { node } = page;
    const body = this.bodies.get(node) ?? bodyOf(this.site, page);
    if (!body.isBlank && !this.standsIn(page, body)) return READ;
    if (page.leavesFor) return { state: "locked", what: `leaves for ${quote(page.leavesFor)}` };
    if (page.refreshes && page.links[0] !== node && body.isBlank) return undefined;
    if (this.isSignIn(page)) return { state: "locked", what: "asks for a password" };
    if (page.hasFailedPart) return { state: "failing", what: "fails while it is streamed", isBroken: true };
    const what = body.isBlank ? "shows nothing beyond the site's frame" : "shows one and the same page as others";
    return { state: "empty", what };
  }

  /** Items of one route may share long sample text on a preview, each under a title of its own. Those were read. */
  private standsIn({ node, text }: Page, { mark, words }: Body): boolean {
    const path = pathOf(node.address);
    const isView = (other: UrlNode): boolean => other.address === path && other !== node && !isScript(path);
    const alike = this.byBody.get(mark) ?? [];
    if (!hasManyNames(alike) || alike.some(isView)) return false;
    return (
      words < NOTICE_WORDS ||
      distinct(alike.map(({ family }) => family?.section || family?.route)).length >= MIN_NAMES ||
      hasManyNames(alike.filter(({ result }) => result?.text?.title === text.title))
    );
  }
}
