// The cookies by which a host selects a preview. Crawlers keep no cookies, so only those that the user names are kept.

import { quote } from "../lib/quote.js";
import type { ScanOptions } from "../options/scan-options.js";
import { cookieSecrets } from "../options/secrets.js";

/** Enough names to find the right one among them. */
const MAX_NAMED = 8;

/** The name and value in a `Set-Cookie` line. The value is empty where the line deletes the cookie. */
function cookieOf(line: string, now: number): [name: string, value: string] | undefined {
  const [pair = "", ...attributes] = line.split(";");
  const at = pair.indexOf("=");
  if (at < 1) return undefined;
  const attribute = (name: string): string | undefined =>
    attributes.map((each) => each.split("=")).findLast(([key]) => key?.trim().toLowerCase() === name)?.[1];
  const maxAge = attribute("max-age");
  const expired = maxAge === undefined ? Date.parse(attribute("expires") ?? "") <= now : Number(maxAge) <= 0;
  return [pair.slice(0, at).trim(), expired ? "" : pair.slice(at + 1).trim()];
}

/** What the start URL and its redirects have set. */
export class StartCookies {
  private readonly values = new Map<string, string>();

  constructor(private readonly options: ScanOptions) {}

  /** Takes in `Set-Cookie` lines, and gives the names that they set. Values that are kept join the scan's secrets. */
  take(lines: readonly string[], now: number): string[] {
    const { keepCookies, secrets } = this.options;
    const cookies = lines.map((line) => cookieOf(line, now)).filter((cookie) => cookie !== undefined);
    for (const [name, value] of cookies) {
      this.values.set(name, value);
      if (keepCookies.includes(name)) secrets.push(...cookieSecrets(value).filter((each) => !secrets.includes(each)));
    }
    return cookies.flatMap(([name, value]) => (value ? name : []));
  }

  /** `headers`, with the kept cookies in place of any of their names that it holds. */
  addedTo(headers: Record<string, string>): Record<string, string> {
    const { kept } = this;
    if (!kept.length) return headers;
    const given = headers.cookie?.split(/;\s*/).filter((pair) => !kept.some((name) => pair.startsWith(`${name}=`)));
    const cookie = [...(given ?? []), ...kept.map((name) => `${name}=${this.values.get(name)}`)].join("; ");
    return { ...headers, cookie };
  }

  /**
   * What to tell the user if the pages may not be the preview's. `tradedFor` names the cookies of a redirect that
   * dropped the query, as a host does that moves a preview's id or a token into a cookie.
   */
  advice(tradedFor: readonly string[]): string | undefined {
    const list = (names: readonly string[]): string => [...new Set(names)].slice(0, MAX_NAMED).map(quote).join(", ");
    const { kept } = this;
    const missing = this.options.keepCookies.filter((name) => !kept.includes(name));
    if (missing.length) {
      const set = [...this.values].flatMap(([name, value]) => (value ? name : []));
      return `keep_cookies names ${list(missing)}, which the start URL did not set, so the pages may not be the preview's. It set ${list(set) || "no cookie"}. Check start_url and keep_cookies.`;
    }
    if (kept.length || !tradedFor.length) return undefined;
    return `The start URL's redirect drops its query and sets a cookie (${list(tradedFor)}), which was not sent back. If that selects or unlocks the preview, name it in keep_cookies.`;
  }

  private get kept(): string[] {
    return [...new Set(this.options.keepCookies)].filter((name) => this.values.get(name));
  }
}
