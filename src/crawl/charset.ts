import { isUtf8 } from "node:buffer";

const CHARSET = /charset\s*=\s*["']?([\w:.-]+)/i;
/** How far into a page a browser looks for `<meta charset>`. */
const PRESCAN_BYTES = 1024;

/** Decodes as a browser would: by byte order mark, then `Content-Type`, then `<meta>`. */
export async function decodeText(bytes: Buffer, contentType: string): Promise<string> {
  if (bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf) return bytes.toString("utf8", 3);
  const sent = CHARSET.exec(contentType)?.[1];
  const label = sent ?? CHARSET.exec(bytes.toString("latin1", 0, PRESCAN_BYTES))?.[1];
  const utf16Mark = bytes[0] === 0xff || bytes[0] === 0xfe;
  const utf8 = /^utf-?8$/i.test(label ?? "utf-8") && (sent ? !utf16Mark : isUtf8(bytes));
  if (utf8) return bytes.toString("utf8");
  // The one charset of the web that encoding-sniffer does not know.
  if (label?.toLowerCase() === "iso-2022-jp") return new TextDecoder(label).decode(bytes);

  // The tables of legacy charsets are large, and few sites need them.
  const { decodeBuffer } = await import("encoding-sniffer");
  const defaultEncoding = isUtf8(bytes) ? "utf-8" : "windows-1252";
  try {
    return decodeBuffer(bytes, { transportLayerEncodingLabel: sent, defaultEncoding });
  } catch {
    // A charset with no table still spells markup in ASCII.
    return bytes.toString("latin1");
  }
}
