import { unescape as percentDecoded } from "node:querystring";
import type { Source } from "./option.js";

/** Masking a shorter value, such as `1` or `en`, would garble every URL in the report. */
const SHORTEST_SECRET = 8;
/** A shorter query value, or one without both letters and digits, is taken for an id or a word. */
const SHORTEST_TOKEN = 16;
/** The pattern that finds a secret of a few thousand characters, such as a session cookie, overflows the stack. */
const LONGEST_PIECE = 1000;

/** The `Authorization` header that a URL's `user:pass@` stands for. */
export function basicAuthorization(url: URL): string | undefined {
  if (!url.username && !url.password) return undefined;
  return `Basic ${Buffer.from(percentDecoded(`${url.username}:${url.password}`)).toString("base64")}`;
}

/** The text that no output may hold. It is taken from the options as typed, so it is known even if they are wrong. */
export function secretsOf({ text }: Source): string[] {
  const urls = ["start_url", "base_url", "robots_file"].map(text);
  return [
    ...secretsIn(text("start_url"), text("headers")),
    ...secretsIn(text("base_url"), text("base_headers")),
    ...new Set(urls.flatMap(tokensIn)),
  ].flatMap(inPieces);
}

/** The query values that look like tokens, as written and decoded. `url` is read as text, so it need not be valid. */
export function tokensIn(url: string): string[] {
  const query = /\?([^#]*)/.exec(url.trim())?.[1] ?? "";
  return query.split("&").flatMap((pair) => {
    const written = pair.slice(pair.indexOf("=") + 1);
    const value = percentDecoded(written);
    const isToken = value.length >= SHORTEST_TOKEN && /[a-z]/i.test(value) && /\d/.test(value);
    // In a query, a plus sign may stand for a space.
    return isToken ? [written, value, percentDecoded(written.replaceAll("+", " "))] : [];
  });
}

/** The spellings in which a site may echo a cookie's value. */
export function cookieSecrets(value: string): string[] {
  const bare = value.replace(/^"(.*)"$/, "$1");
  return [...new Set([bare, percentDecoded(bare)])].filter((each) => each.length >= SHORTEST_SECRET).flatMap(inPieces);
}

/** Of equal length, so that none is short enough to turn up by chance. */
function inPieces(secret: string): string[] {
  const count = Math.ceil(secret.length / LONGEST_PIECE);
  const endOf = (piece: number): number => Math.round((piece * secret.length) / count);
  return Array.from({ length: count }, (_, piece) => secret.slice(endOf(piece), endOf(piece + 1)));
}

function secretsIn(startUrl: string, headers: string): string[] {
  const values = headers.split(/[\r\n]/).map((line) => line.slice(line.indexOf(":") + 1).trim());
  const url = URL.canParse(startUrl) ? new URL(startUrl) : undefined;
  const authorization = url && basicAuthorization(url);
  if (url && authorization) {
    const secret = url.password || url.username;
    values.push(authorization, secret, percentDecoded(secret), `${url.username}:${url.password}`);
  }
  const pieces = values.flatMap((value) => [value, ...credentialsIn(value)]);
  return [...new Set(pieces)].filter((piece) => piece.length >= SHORTEST_SECRET);
}

/** A site may echo the token without its scheme, or one cookie of several. */
function credentialsIn(value: string): string[] {
  const token = /^(?:basic|bearer|token) +(\S+)$/i.exec(value)?.[1];
  if (token && /^basic /i.test(value)) {
    const [user = "", ...password] = Buffer.from(token, "base64").toString().split(":");
    return [token, password.join(":") || user];
  }
  return token ? [token] : value.split(";").flatMap((cookie) => /^\s*[\w.-]+=(.+)$/.exec(cookie)?.[1]?.trim() ?? []);
}
