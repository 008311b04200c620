// Writes robots.txt rules that might close a trap. They are not yet checked against the site.
import { distinct, groupBy } from "../lib/lists.js";
import { commonStart } from "../url/diff.js";
import { withoutLocale } from "../url/locale.js";
import { partsOf, pathOf, queryOf } from "../url/parts.js";
import { folderOf, templatesOf } from "../url/templates.js";

/** robots.txt lines that stand or fall together. */
export type RuleBlock = string[];
/** One way to close a trap. Those of its blocks that would cost a real page are dropped later. */
export type RuleSet = RuleBlock[];

interface Url {
  address: string;
  /** With any session id. */
  rawAddress: string;
  template: string;
}

/** A template from its first placeholder on. A language says nothing of the section, so it does not count. */
const VARYING = /\{(?!locale).*/;
/** With more sections than this, one rule for all of them is tried first. */
const MAX_SEPARATE_SCOPES = 2;
/** More scopes than this are a list of what the sample happened to see. */
const MAX_NARROW_SCOPES = 8;
const MAX_NAMED_KEYS = 3;
const MAX_SETTINGS = 6;
/** Enough of a trap's URLs to tell how they are spelt. */
export const SURVEYED = 500;
/** A shorter shared start, such as `f_`, is still deliberate; one letter with no separator is not. */
const KEY_PREFIX = /^.+?(\[|%5B|[_.-])/;

/** Site text within a pattern. A `$` stands for itself except at the end, where a wildcard must take its place. */
export const literal = (text: string): string => text.replace(/\$$|[#`\s]/g, "*");

/** RFC 9309 wants every pattern to start with a slash. */
const tidy = (pattern: string): string =>
  pattern
    .replace(/^(?!\/)/, "/")
    .replace(/\*+/g, "*")
    .replace(/\*$/, "");
export const disallow = (pattern: string): string => `Disallow: ${tidy(pattern)}`;
export const allow = (pattern: string): string => `Allow: ${tidy(pattern)}`;

/** A template with its placeholders as wildcards. */
export const patternOf = (template: string): string => literal(template).replace(/\{(n|id|slug|locale)\}/g, "*");

/** Crawlers match `[` and `%5B` separately, and may meet either. */
function bracketVariants(start: string): string[] {
  const escaped = start.replaceAll("[", "%5B").replaceAll("]", "%5D");
  return distinct([start, escaped, escaped.replaceAll("%5B", "[").replaceAll("%5D", "]")]);
}

/** Matches a pair exactly and at any position: `size=` must not catch `pagesize=`, nor `size=1` catch `size=12`. The lead "any" gives that up for one line in place of two. */
function pairRules(scope: string, start: string, leads: readonly string[], ends: readonly string[]): RuleBlock {
  const open = scope.endsWith("*");
  return bracketVariants(literal(start).replaceAll("{n}", "*")).flatMap((rawAddress) =>
    leads.flatMap((lead) => {
      if (lead === "matrix") return [disallow(`${scope}*;${rawAddress}`)];
      if (lead === "any") return ends.map((end) => disallow(`${scope}?*${rawAddress}${end}`));
      const before = lead === "?" || open ? scope : `${scope}?*`;
      return ends.map((end) => disallow(before + lead + rawAddress + end));
    }),
  );
}

/** The characters that stand before a key: `?`, `&`, `;`, or "matrix" within a path. Any query key may come first or later, whatever the sample showed. */
function leadsOf(rawAddresses: readonly string[], key: string): string[] {
  const name = `;${key.split("{")[0]}`;
  if (rawAddresses.some((address) => pathOf(address).includes(name))) return ["matrix"];
  const later = rawAddresses.some((address) => address.includes(";") && /;[^;&]+=/.test(queryOf(address)))
    ? [";"]
    : ["&"];
  return distinct(["?", ...later, ...(rawAddresses.some((address) => address.includes("&")) ? ["&"] : [])]);
}

/** What follows a whole pair, so that `task=print` does not catch `task=printable`. */
function endsOf(rawAddresses: readonly string[], start: string): string[] {
  const ends = /=./.test(start)
    ? rawAddresses.flatMap((address) => /^(?:[&;]|$)/.exec(address.split(start)[1] ?? "-")?.[0] ?? [])
    : [];
  // A pair that was seen last may get others after it.
  return ends.length ? distinct(ends.flatMap((end) => (end ? [end] : ["$", "&"]))) : [""];
}

/** The folders just beneath the one that holds them all. A key may be noise in some, and an address in the next. */
function branchesOf(addresses: readonly string[]): string[] {
  const root = folderOf(commonStart(addresses));
  const branchOf = (path: string): string => root + path.slice(root.length).replace(/\/.*/, "/*");
  return distinct(addresses.map((address) => literal(branchOf(pathOf(address)))));
}

/** The sets of scopes to try: each section by itself, what they share, and the whole site. */
function scopesOf(urls: readonly Url[]): string[][] {
  const addresses = urls.map(({ address }) => address);
  const templates = templatesOf(urls);
  const separate = distinct(templates.map((template) => patternOf(template.replace(VARYING, "{slug}"))));
  const covering = separate.filter(
    (scope) =>
      !separate.some((other) => other !== scope && other.endsWith("*") && scope.startsWith(other.slice(0, -1))),
  );
  const shared = [`${patternOf(folderOf(commonStart(templates).replace(VARYING, "")))}*`];
  const exact = distinct(templates.map(patternOf));
  const byPath = distinct(addresses.map((address) => literal(pathOf(address))));
  const narrow = [branchesOf(addresses), byPath].filter((scopes) => scopes.length <= MAX_NARROW_SCOPES);
  const widening = covering.length > MAX_SEPARATE_SCOPES ? [shared, covering] : [covering, shared];
  return [...widening, exact, covering.map((scope) => `${scope}*`), ["/*"], ...narrow];
}

/** What a rule for each key starts with. Keys that share a prefix share a rule. */
function startsOf(keys: readonly string[], share: boolean): Map<string, string> {
  const groups = groupBy(keys, (key) => (share && KEY_PREFIX.exec(key)?.[0]) || key);
  const starts = [...groups].flatMap(([prefix, group]): [string, string][] => {
    const shared = group.length > 1 || (group[0] !== prefix && /(\[|%5B)$/.test(prefix));
    return shared ? [[prefix, group[0] as string]] : group.map((key) => [`${key}=`, key]);
  });
  return new Map(starts);
}

/** Where a key takes a few words, each by itself: other words of the same key may be real pages or files. */
function byValue(nodes: readonly Url[], keys: readonly string[]): Map<string, string>[] {
  const parts = nodes.slice(0, SURVEYED).flatMap(({ address }) => partsOf(address));
  const starts = keys.flatMap((key): [string, string][] => {
    const pairs = distinct(parts.flatMap((part) => (part.key === key ? [part.raw] : [])));
    const isSetting = pairs.length <= MAX_SETTINGS && pairs.every((pair) => /=\D/.test(pair));
    return isSetting ? pairs.map((pair) => [pair, key]) : [[`${key}=`, key]];
  });
  return starts.some(([start]) => !start.endsWith("=")) ? [new Map(starts)] : [];
}

/** Rule sets that block the URLs of `nodes` by their keys, or failing that with `key=value` pairs in place of theirs. Without `pairs`, the values are data, and no rule names one. */
export function keyRuleSets(nodes: readonly Url[], keys: readonly string[], pairs?: readonly string[]): RuleSet[] {
  const rawAddresses = nodes.slice(0, SURVEYED).map((node) => node.rawAddress);
  const byPair = (pairs ?? []).map((pair): [string, string] => [pair, pair.split("=")[0] as string]);
  const whole = keys.filter((key) => !byPair.some(([, paired]) => paired === key));
  const mixed = byPair.length ? [new Map([...startsOf(whole, false), ...byPair])] : [];
  const choices = [
    ...mixed,
    startsOf(keys, true),
    startsOf(keys, false),
    ...(pairs ? byValue(nodes, keys) : []),
  ].filter((starts) => starts.size);
  const allScopes = scopesOf(nodes);
  const byKey = allScopes.flatMap((scopes) => {
    const ruleSet = (starts: Map<string, string>, isLoose: boolean): RuleSet =>
      [...starts].flatMap(([start, key]) => {
        const [leads, ends] = [leadsOf(rawAddresses, key), endsOf(rawAddresses, start)];
        return scopes.map((scope) => pairRules(scope, start, isLoose && leads.includes("?") ? ["any"] : leads, ends));
      });
    return [false, true].flatMap((isLoose) => choices.map((starts) => ruleSet(starts, isLoose)));
  });
  // With too many keys to name, any query on the route will do, but for the exceptions that its content needs.
  const byRoute = keys.length > MAX_NAMED_KEYS ? allScopes.slice(0, 2) : [];
  return [...byKey, ...byRoute.map((scopes) => patternRuleSet(scopes.map((scope) => `${scope}?`)))];
}

/** Rule sets of one block for each pattern. */
export const patternRuleSet = (patterns: readonly string[]): RuleSet =>
  distinct(patterns).map((pattern) => [disallow(pattern)]);

/** One rule for the folder that holds all of `nodes`, in any language. */
export function folderRuleSet(nodes: readonly Url[]): RuleSet {
  const folder = folderOf(commonStart(nodes.map(({ template }) => template)));
  return withoutLocale(folder) === "/" ? [] : patternRuleSet([patternOf(folder)]);
}
