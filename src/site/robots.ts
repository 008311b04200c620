// robots.txt as RFC 9309 and Google read it. robots-parser alone splits groups at lines that are no rules, confuses
// `[` with `%5B`, lists no rules, and parses a URL for every question; this file closes those gaps around it.
import robotsParserModule from "robots-parser";

// The package's types describe an ES module, but it exports the function itself.
const robotsParser = robotsParserModule as unknown as typeof robotsParserModule.default;

/** What Google reads, and the least that RFC 9309 section 2.5 lets a crawler read. */
const MAX_BYTES = 500 * 1024;
/** robots-parser wants whole URLs. This one is never requested. */
const ORIGIN = "http://site.invalid";
const HTML_START = /^\s*<(?:!doctype\s+html|html|head|body)[\s>]/i;
/** A field, its colon and its value. Google forgives these misspellings, and a missing colon. */
const FIELD =
  /^(?:(user[- ]?agent)|(allow)|(diss?all?ow|dissalow|diasllow|disallaw)|(crawl-delay)|(site-?map))(?:\s*:|\s)/i;
/** Characters that a URL parser escapes in a path or in a query. */
const ESCAPABLE = /[^!-~]+|["'<>`{}^]/g;

interface Rule {
  allow: boolean;
  /** The rule as robots-parser is given it. */
  line: string;
  /** The text before the first wildcard, and the pieces after each. */
  prefix: string;
  pieces: string[];
  anchored: boolean;
}

interface Group {
  named: boolean;
  directives: string[];
  delays: string[];
}

/** The rules that one robots.txt gives one crawler. */
export class Robots {
  /** The `Allow: x` and `Disallow: x` lines of the groups that apply to us. */
  readonly directives: string[];
  readonly disallowed: string[];
  /** In seconds. */
  readonly crawlDelay: number | null;
  readonly sitemaps: string[];
  private readonly matcher: (address: string) => boolean;

  constructor(text: string, userAgent: string) {
    // Some hosts answer every path with the home page.
    const { group, sitemaps } = readGroup(HTML_START.test(text) ? [] : linesOf(text), productToken(userAgent));
    const extras = robotsParser(ORIGIN, ["User-agent: *", ...group.delays, ...sitemaps].join("\n"));
    const delay = extras.getCrawlDelay() ?? 0;
    this.directives = [...new Set(group.directives)];
    this.disallowed = this.directives.filter((line) => line.startsWith("Disallow")).map(patternOf);
    this.crawlDelay = delay > 0 && Number.isFinite(delay) ? delay : null;
    this.sitemaps = [...new Set(extras.getSitemaps())];
    this.matcher = ruleMatcher(this.directives);
  }

  allows(address: string): boolean {
    return address === "/robots.txt" || this.matcher(address);
  }
}

/** Tells whether `Allow: x` and `Disallow: x` lines leave an address open. */
export function ruleMatcher(directives: readonly string[]): (address: string) => boolean {
  const rules = directives.flatMap(rulesOf);
  const disallows = rules.filter((rule) => !rule.allow);
  const allows = rules.filter((rule) => rule.allow);
  // Addresses that fit the same rules get the same answer.
  const weighed = new Map<string, boolean>();
  return (address) => {
    // Nearly every address fits rules of one kind or of none, and then there is nothing to weigh.
    if (!anyFits(disallows, address)) return true;
    if (!anyFits(allows, address)) return false;
    const contenders = rules.filter((rule) => fits(rule, address)).map((rule) => rule.line);
    const text = contenders.join("\n");
    const allowed =
      weighed.get(text) ?? robotsParser(ORIGIN, `User-agent: *\n${text}`).isAllowed(ORIGIN + plain(address));
    weighed.set(text, allowed !== false);
    return allowed !== false;
  };
}

/** Hides what robots-parser would escape, and keeps the length, by which rules take precedence. */
function plain(text: string): string {
  return text.replace(/[^\w/*$]/g, "_");
}

function anyFits(rules: Rule[], address: string): boolean {
  for (const rule of rules) if (fits(rule, address)) return true;
  return false;
}

/** The earliest place for each piece is never worse than a later one, so nothing is tried twice. */
function fits({ prefix, pieces, anchored }: Rule, address: string): boolean {
  if (!address.startsWith(prefix)) return false;
  let end = prefix.length;
  for (const piece of pieces) {
    const start = address.indexOf(piece, end);
    if (start < 0) return false;
    end = start + piece.length;
  }
  if (!anchored) return true;
  const last = pieces.at(-1);
  return last === undefined ? end === address.length : address.endsWith(last);
}

function patternOf(directive: string): string {
  return directive.slice(directive.indexOf(":") + 1).trim();
}

function rulesOf(directive: string): Rule[] {
  const kind = /^\s*(dis)?allow\s*:/i.exec(directive);
  const written = patternOf(directive);
  if (!kind || !written) return [];
  return spellings(written).map((pattern) => {
    const anchored = pattern.endsWith("$");
    const [prefix = "", ...pieces] = (anchored ? pattern.slice(0, -1) : pattern).split("*");
    const line = `${kind[1] ? "Disallow" : "Allow"}: ${plain(pattern)}`;
    return { allow: !kind[1], line, prefix, pieces, anchored };
  });
}

/** A pattern, escaped as addresses are. After a wildcard it may stand in the path or in the query, which differ. */
function spellings(written: string): string[] {
  const pattern = written.replace(/%[0-9a-f]{2}/gi, (code) => code.toUpperCase());
  const queryStarts = pattern.includes("?") ? [pattern.indexOf("?")] : [pattern.length, pattern.indexOf("*")];
  const spell = (queryStart: number): string =>
    pattern.replace(ESCAPABLE, (text, at: number) => {
      const lead = at < queryStart ? `${ORIGIN}/x` : `${ORIGIN}/?`;
      return new URL(`${lead}${text}x`).href.slice(lead.length, -1);
    });
  return [...new Set(queryStarts.filter((start) => start >= 0).map(spell))];
}

function linesOf(text: string): string[] {
  const cut = Buffer.byteLength(text) > MAX_BYTES;
  const lines = (cut ? Buffer.from(text.slice(0, MAX_BYTES)).toString("utf8", 0, MAX_BYTES) : text).split(/\r\n?|\n/);
  // Half a rule would block more than the whole one.
  if (cut) lines.pop();
  return lines.map((line) => (line.split("#", 1)[0] ?? "").trim());
}

/** `Googlebot` of `Mozilla/5.0 (compatible; Googlebot/2.1)`, and otherwise the first word. */
function productToken(userAgent: string): string {
  return (/compatible;\s*([\w-]+)/i.exec(userAgent) ?? /^\s*([\w-]+)/.exec(userAgent))?.[1]?.toLowerCase() ?? "";
}

/** Merges the groups that name `token`, or failing those the groups for `*`. Only a rule ends a list of agents. */
function readGroup(lines: string[], token: string): { group: Group; sitemaps: string[] } {
  const own: Group = { named: false, directives: [], delays: [] };
  const general: Group = { named: false, directives: [], delays: [] };
  const sitemaps: string[] = [];
  const open = new Set<Group>();
  // Google ignores Crawl-delay, and crawlers that obey it apply it to the agents named just above.
  const paced = new Set<Group>();
  let [afterRule, afterAgent] = [false, false];
  for (const line of lines) {
    const [field, agent, allow, disallow, delay] = FIELD.exec(line) ?? [];
    if (!field) continue;
    const value = line.slice(field.length).trim();
    if (agent) {
      if (afterRule) open.clear();
      if (!afterAgent) paced.clear();
      afterRule = false;
      const group = /^\*(\s|$)/.test(value) ? general : token && productToken(value) === token ? own : undefined;
      if (group) {
        group.named = true;
        open.add(group);
        paced.add(group);
      }
    } else if (allow || disallow) {
      afterRule = true;
      if (value) for (const group of open) group.directives.push(`${allow ? "Allow" : "Disallow"}: ${value}`);
    } else if (delay) {
      for (const group of paced) group.delays.push(`Crawl-delay: ${value}`);
    } else {
      sitemaps.push(`Sitemap: ${value}`);
    }
    afterAgent = Boolean(agent);
  }
  return { group: own.named ? own : general, sitemaps };
}
