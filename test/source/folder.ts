import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

/** A temporary folder with these files, which lasts as long as the test. */
export function folderWith(files) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "checkout-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A checkout that is held in memory. A list of paths gives empty files. */
export function checkoutOf(given, base = "") {
  const files = Array.isArray(given) ? Object.fromEntries(given.map((path) => [path, ""])) : given;
  return { base, files: new Set(Object.keys(files)), read: async (path) => files[path] ?? "" };
}
