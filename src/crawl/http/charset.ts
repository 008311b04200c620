import { isUtf8 } from "node:buffer";
import { decodeBuffer, getEncoding } from "encoding-sniffer";

/** Decodes as a browser would: by byte order mark, then `Content-Type`, then `<meta>`. */
export function decodeText(bytes: Buffer, contentType: string): string {
  const defaultEncoding = isUtf8(bytes) ? "utf-8" : "windows-1252";
  const transportLayerEncodingLabel = /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1];
  // Nearly every page is served as UTF-8, which only a byte order mark overrules.
  const head = transportLayerEncodingLabel?.toLowerCase() === "utf-8" ? bytes.subarray(0, 3) : bytes;
  const encoding = getEncoding(head, { transportLayerEncodingLabel, defaultEncoding });
  // Browsers refuse a few charsets, such as ISO-2022-KR. Their markup is ASCII, so the links can still be read.
  const userEncoding = encoding === "replacement" ? defaultEncoding : encoding;
  // The markup has been searched for a charset already.
  return decodeBuffer(bytes, { userEncoding, maxBytes: 0 });
}
