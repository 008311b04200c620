import { readFile } from "node:fs/promises";

/** Enough of a file to tell UTF-16 from its zero bytes. */
const SNIFFED_BYTES = 512;

/** Reads a file however an editor or a shell saved it. The text has no byte order mark, and its lines end in `\n`. */
export async function readSavedText(path: string): Promise<string> {
  return decode(await readFile(path))
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n");
}

function decode(bytes: Buffer): string {
  const wide = utf16Of(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    // What Windows calls ANSI. Read as UTF-8, its accented letters would be lost when the file is written back.
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** Without a mark, UTF-16 shows by the zero beside each ASCII character, which no other text holds. */
function utf16Of(bytes: Buffer): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const start = bytes.subarray(0, SNIFFED_BYTES);
  const zerosAt = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= start.length / 8) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}
